#pragma once

#include "editor/code/CodeEditor.h"
#include "ide/Completion.h"
#include "markup/Html.h"

#include <QLabel>

class QListWidget;

/// What floats over the code. They are children of the editor, so that it keeps the keyboard.
namespace mortise::studio {

/// A few lines of HTML beside a place in the text.
class Card : public QLabel {
public:
    Card(CodeEditor& editor, const Theme& theme, const QString& name);

    /// Empty text hides it.
    void showAt(const QTextCursor& place, const Html& html, bool prefersAbove);

private:
    CodeEditor& m_editor;
    const Theme& m_theme;
};

class SuggestionList : public QFrame {
    Q_OBJECT

public:
    SuggestionList(CodeEditor& editor, const Theme& theme);

    void showAt(const QTextCursor& place, std::vector<ide::Suggestion> suggestions);
    /// Wraps round at the ends.
    void step(int rows);
    const ide::Suggestion& current() const;

signals:
    void clicked();

private:
    void describeCurrent();

    CodeEditor& m_editor;
    const Theme& m_theme;
    QListWidget* m_list;
    QLabel* m_doc;
    QTextCursor m_place;
    std::vector<ide::Suggestion> m_suggestions;
};

} // namespace mortise::studio
