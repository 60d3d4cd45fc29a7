#pragma once

#include "editor/document/Document.h"

#include <QPlainTextEdit>
#include <QTextBlock>

namespace mortise::studio {

/// A document's source, with line numbers, folds and its findings.
class CodeEditor : public QPlainTextEdit {
    Q_OBJECT

public:
    CodeEditor(Document& document, const Theme& theme);

    Document& file() const { return m_document; }
    /// Puts the cursor at the start of the range, in the middle of the view unless it can be seen.
    void goTo(const Range& range);
    void toggleComment();
    /// The fold around the cursor, or the one that starts on its line.
    void fold();
    void unfold();
    /// Those that start on the line, the worst first.
    std::vector<const Document::Finding*> findingsOn(const QTextBlock& line) const;
    void setMatches(const QList<QTextCursor>& matches);
    /// Holds back the findings' messages, which a half-typed name only sets off.
    void setQuiet(bool isQuiet);
    /// `filter` sees each key first, and returns true to take it.
    void setKeyFilter(std::function<bool(const QKeyEvent&)> filter) { m_keyFilter = std::move(filter); }

signals:
    /// After the key has had its effect.
    void keyTyped(const QString& text);
    /// Ctrl and a click, at the cursor.
    void linkClicked();
    /// A click on a finding's mark, on the cursor's line.
    void markClicked();

protected:
    void keyPressEvent(QKeyEvent* event) override;
    void mouseReleaseEvent(QMouseEvent* event) override;
    void paintEvent(QPaintEvent* event) override;
    void resizeEvent(QResizeEvent* event) override;
    bool eventFilter(QObject* watched, QEvent* event) override;

private:
    void forEachLineInView(const std::function<void(const QTextBlock&, const QRectF&)>& visit) const;
    void placeGutter();
    void paintGutter();
    void clickGutter(QPoint point);
    void paintLineEnd(QPainter& painter, const QTextBlock& line, const QRectF& rect) const;
    void foldAt(const QTextBlock& line);
    void markText();

    Document& m_document;
    const Theme& m_theme;
    QWidget* m_gutter;
    QList<QTextCursor> m_matches;
    bool m_isQuiet = false;
    std::function<bool(const QKeyEvent&)> m_keyFilter;
};

} // namespace mortise::studio
