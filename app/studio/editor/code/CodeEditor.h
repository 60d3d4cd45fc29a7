#pragma once

#include "editor/document/Document.h"

#include <QPlainTextEdit>
#include <QTextBlock>

namespace mortise::studio {

/// A document's source, with line numbers, folds and its findings.
class CodeEditor : public QPlainTextEdit {
    Q_OBJECT

public:
    /// A breakpoint, or where a run stands or has failed.
    struct LineMark {
        /// Counts from 1.
        int line = 0;
        /// A name in icons/, for the gutter. A line's later marks are drawn over its earlier ones.
        QString icon;
        Tone tone = Tone::Error;
        /// Shown after the line's text.
        QString note;
        bool tintsLine = false;

        bool operator==(const LineMark&) const = default;
    };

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
    void setLineMarks(const std::vector<LineMark>& marks);
    const std::vector<LineMark>& lineMarks() const { return m_lineMarks; }
    /// Whether a click in the gutter stands for a breakpoint.
    void setTakesBreakpoints(bool takesBreakpoints);
    bool takesBreakpoints() const { return m_takesBreakpoints; }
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
    void breakpointClicked(int line);
    void breakpointMenuRequested(int line, const QPoint& globalPosition);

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
    void clickGutter(const QMouseEvent& click);
    int breakpointLineAt(QPoint point) const;
    void paintLineEnd(QPainter& painter, const QTextBlock& line, const QRectF& rect) const;
    void foldAt(const QTextBlock& line);
    void markText();

    Document& m_document;
    const Theme& m_theme;
    QWidget* m_gutter;
    QList<QTextCursor> m_matches;
    std::vector<LineMark> m_lineMarks;
    bool m_takesBreakpoints = false;
    /// Where a click would set a breakpoint, or 0.
    int m_pointedLine = 0;
    bool m_isQuiet = false;
    std::function<bool(const QKeyEvent&)> m_keyFilter;
};

} // namespace mortise::studio
