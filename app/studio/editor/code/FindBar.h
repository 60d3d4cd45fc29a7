#pragma once

#include "editor/code/CodeEditor.h"

#include <QRegularExpression>

class QLabel;
class QLineEdit;
class QToolButton;

namespace mortise::studio {

/// Find and replace in one editor. It is hidden until it is opened.
class FindBar : public QFrame {
public:
    FindBar(CodeEditor& editor, const Theme& theme);

    /// Starts from the selection, if that lies on one line.
    void open(bool withReplace);
    void findNext(bool backwards = false);
    void dismiss();

protected:
    void keyPressEvent(QKeyEvent* event) override;

private:
    struct Match {
        int begin = 0;
        int end = 0;
    };

    QToolButton* option(const QString& text, const QString& name);
    QRegularExpression pattern() const;
    void search();
    void select(int from, bool backwards);
    void showMatches();
    QTextCursor cursorOver(const Match& match) const;
    QString replacementFor(const QRegularExpression& pattern, const Match& match) const;
    void replaceOne();
    void replaceAll();

    CodeEditor& m_editor;
    QLineEdit* m_find;
    QLineEdit* m_replace;
    QWidget* m_replaceRow;
    QLabel* m_count;
    QToolButton* m_case = option(u"Aa"_s, Tr::tr("Match case"));
    QToolButton* m_words = option(u"\\b"_s, Tr::tr("Whole words"));
    QToolButton* m_regex = option(u".*"_s, Tr::tr("Regular expression"));
    /// The text that the matches lie in.
    QString m_searched;
    std::vector<Match> m_matches;
};

} // namespace mortise::studio
