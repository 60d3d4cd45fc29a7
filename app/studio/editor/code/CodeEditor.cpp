#include "editor/code/CodeEditor.h"

#include "editor/code/Indentation.h"
#include "editor/code/Typing.h"

#include <KSyntaxHighlighting/Definition>

#include <QApplication>
#include <QPainter>
#include <QScrollBar>

#include <ranges>

namespace mortise::studio {
namespace {

/// The gutter's columns, on either side of the numbers.
constexpr int markWidth = 22;
constexpr int breakpointWidth = 14;
constexpr int foldWidth = 18;
constexpr int iconSize = 13;

void paintIcon(QPainter& painter, const QIcon& icon, int centreX, const QRectF& line)
{
    icon.paint(&painter, centreX - iconSize / 2, qRound(line.center().y() - iconSize / 2.0), iconSize, iconSize);
}

} // namespace

CodeEditor::CodeEditor(Document& document, const Theme& theme)
    : m_document(document), m_theme(theme), m_gutter(new QWidget(this))
{
    setObjectName(u"code"_s);
    setAccessibleName(Tr::tr("Source code"));
    setFrameShape(QFrame::NoFrame);
    setFont(document.text().defaultFont());
    setDocument(&document.text());
    setLineWrapMode(NoWrap);
    setTabStopDistance(4 * QFontMetricsF(font()).horizontalAdvance(u' '));
    if (document.isReadOnly())
        setTextInteractionFlags(Qt::TextSelectableByMouse | Qt::TextSelectableByKeyboard);
    m_gutter->setObjectName(u"gutter"_s);
    m_gutter->setMouseTracking(true);
    m_gutter->installEventFilter(this);

    connect(this, &QPlainTextEdit::blockCountChanged, this, &CodeEditor::placeGutter);
    connect(this, &QPlainTextEdit::updateRequest, m_gutter, qOverload<>(&QWidget::update));
    connect(this, &QPlainTextEdit::cursorPositionChanged, this, [this] {
        unfoldAround(textCursor().block());
        markText();
    });
    connect(&theme, &Theme::changed, this, &CodeEditor::markText);
    connect(&document, &Document::findingsChanged, this, [this] {
        markText();
        viewport()->update();
        m_gutter->update();
    });
    markText();
}

void CodeEditor::goTo(const Range& range)
{
    const QTextCursor target = m_document.cursorOver({{}, range.start, range.start});
    const int scrolled = verticalScrollBar()->value();
    setTextCursor(target);
    if (verticalScrollBar()->value() != scrolled)
        centerCursor();
}

void CodeEditor::toggleComment()
{
    const QString marker = m_document.highlighter().definition().singleLineCommentMarker();
    if (!isReadOnly() && !marker.isEmpty())
        studio::toggleComment(textCursor(), marker);
}

void CodeEditor::fold()
{
    foldAt(foldAround(textCursor().block()));
}

void CodeEditor::unfold()
{
    setFolded(textCursor().block(), false);
}

void CodeEditor::foldAt(const QTextBlock& line)
{
    if (!line.isValid())
        return;
    setFolded(line, true);
    if (!textCursor().block().isVisible()) {
        QTextCursor cursor(line);
        cursor.movePosition(QTextCursor::EndOfBlock);
        setTextCursor(cursor);
    }
}

std::vector<const Document::Finding*> CodeEditor::findingsOn(const QTextBlock& line) const
{
    const int begin = line.position();
    const int end = begin + line.length();
    std::vector<const Document::Finding*> found;
    for (const Document::Finding& finding : m_document.findings()) {
        if (finding.place.selectionStart() >= begin && finding.place.selectionStart() < end)
            found.push_back(&finding);
    }
    return found;
}

void CodeEditor::setMatches(const QList<QTextCursor>& matches)
{
    m_matches = matches;
    markText();
}

void CodeEditor::setLineMarks(const std::vector<LineMark>& marks)
{
    if (std::exchange(m_lineMarks, marks) == marks)
        return;
    placeGutter();
    markText();
    viewport()->update();
    m_gutter->update();
}

void CodeEditor::setTakesBreakpoints(bool takesBreakpoints)
{
    m_takesBreakpoints = takesBreakpoints;
    placeGutter();
}

void CodeEditor::setQuiet(bool isQuiet)
{
    if (std::exchange(m_isQuiet, isQuiet) != isQuiet)
        viewport()->update();
}

void CodeEditor::markText()
{
    QList<QTextEdit::ExtraSelection> marks;
    const auto fill = [&](const QTextCursor& place, const QColor& colour) -> QTextCharFormat& {
        marks.append({place, {}});
        marks.last().format.setBackground(colour);
        return marks.last().format;
    };
    const QTextCursor cursor = textCursor();
    if (!cursor.hasSelection()) {
        QColor faint = m_theme.colour(Tone::Hover);
        faint.setAlphaF(0.55F);
        fill(cursor, faint).setProperty(QTextFormat::FullWidthSelection, true);
    }
    for (const LineMark& mark : m_lineMarks) {
        if (const QTextBlock line = document()->findBlockByNumber(mark.line - 1); mark.tintsLine && line.isValid())
            fill(QTextCursor(line), m_theme.wash(mark.tone)).setProperty(QTextFormat::FullWidthSelection, true);
    }
    for (const QTextCursor& match : std::as_const(m_matches))
        fill(match, m_theme.wash(Tone::Warning));
    for (const int own : {cursor.position() - 1, cursor.position()}) {
        const int other = matchingBracket(*document(), own);
        for (const int position : other < 0 ? QList<int>() : QList<int>{own, other}) {
            QTextCursor bracket(document());
            bracket.setPosition(position);
            bracket.movePosition(QTextCursor::NextCharacter, QTextCursor::KeepAnchor);
            fill(bracket, m_theme.colour(Tone::Selected));
        }
    }
    // The worst comes last, to be drawn on top.
    for (const Document::Finding& finding : std::views::reverse(m_document.findings())) {
        const Severity severity = finding.diagnostic.severity;
        marks.append({finding.place, {}});
        marks.last().format.setUnderlineStyle(severity == Severity::Note ? QTextCharFormat::DotLine
                                                                         : QTextCharFormat::WaveUnderline);
        marks.last().format.setUnderlineColor(m_theme.colour(severityTone(severity)));
    }
    setExtraSelections(marks);
}

void CodeEditor::keyPressEvent(QKeyEvent* event)
{
    if (isReadOnly())
        return QPlainTextEdit::keyPressEvent(event);
    if (m_keyFilter && m_keyFilter(*event))
        return;
    // An edit to a fold's first line could leave its lines hidden with nothing to open them by.
    if (!event->text().isEmpty() && !(event->modifiers() & Qt::ControlModifier) && isFolded(textCursor().block()))
        unfold();
    if (QTextCursor cursor = textCursor(); typeInCode(cursor, *event))
        setTextCursor(cursor);
    else
        QPlainTextEdit::keyPressEvent(event);
    emit keyTyped(event->text());
}

void CodeEditor::mouseReleaseEvent(QMouseEvent* event)
{
    QPlainTextEdit::mouseReleaseEvent(event);
    if (event->button() == Qt::LeftButton && event->modifiers() == Qt::ControlModifier && !textCursor().hasSelection())
        emit linkClicked();
}

void CodeEditor::forEachLineInView(const std::function<void(const QTextBlock&, const QRectF&)>& visit) const
{
    QTextBlock line = firstVisibleBlock();
    for (double top = blockBoundingGeometry(line).translated(contentOffset()).top(); line.isValid() && top < height();
         line = line.next()) {
        if (!line.isVisible())
            continue;
        const double step = blockBoundingRect(line).height();
        const QTextLine text = line.layout()->lineAt(0);
        visit(line, {contentOffset().x() + text.x(), top, text.naturalTextWidth(), text.height()});
        top += step;
    }
}

void CodeEditor::paintEvent(QPaintEvent* event)
{
    QPlainTextEdit::paintEvent(event);
    QPainter painter(viewport());
    painter.setRenderHint(QPainter::Antialiasing);
    QFont small = QApplication::font();
    small.setPointSizeF(font().pointSizeF() - 1);
    painter.setFont(small);
    forEachLineInView([&](const QTextBlock& line, const QRectF& rect) { paintLineEnd(painter, line, rect); });
}

/// The dots of a fold, the marks' notes, and the worst finding's message.
void CodeEditor::paintLineEnd(QPainter& painter, const QTextBlock& line, const QRectF& rect) const
{
    double left = rect.right() + 8;
    const auto pill = [&](const QString& whole, Tone tone) {
        const QString text =
            painter.fontMetrics().elidedText(whole, Qt::ElideRight, viewport()->width() - int(left) - 18);
        const QRectF box(left, rect.top() + 0.5, painter.fontMetrics().horizontalAdvance(text) + 12, rect.height() - 1);
        if (text.isEmpty())
            return;
        painter.setPen(Qt::NoPen);
        painter.setBrush(m_theme.wash(tone));
        painter.drawRoundedRect(box, 4, 4);
        painter.setPen(m_theme.colour(tone));
        painter.drawText(box, Qt::AlignCenter, text);
        left = box.right() + 8;
    };
    if (isFolded(line))
        pill(u"···"_s, Tone::Muted);
    left += 12;
    for (const LineMark& mark : m_lineMarks) {
        if (mark.line == line.blockNumber() + 1)
            pill(mark.note.left(500).simplified(), mark.tone);
    }
    if (const auto findings = findingsOn(line); !findings.empty() && !m_isQuiet)
        pill(findings.front()->diagnostic.message.simplified(), severityTone(findings.front()->diagnostic.severity));
}

void CodeEditor::resizeEvent(QResizeEvent* event)
{
    QPlainTextEdit::resizeEvent(event);
    placeGutter();
}

void CodeEditor::placeGutter()
{
    const int numbers = fontMetrics().horizontalAdvance(QString::number(std::max(blockCount(), 99)));
    const bool hasMarks = m_takesBreakpoints || !m_lineMarks.empty();
    const int width = markWidth + (hasMarks ? breakpointWidth : 0) + numbers + foldWidth;
    if (viewportMargins().left() != width)
        setViewportMargins(width, 0, 0, 0);
    m_gutter->setGeometry(contentsRect().left(), contentsRect().top(), width, contentsRect().height());
}

bool CodeEditor::eventFilter(QObject* watched, QEvent* event)
{
    const QEvent::Type type = watched == m_gutter ? event->type() : QEvent::None;
    if (type == QEvent::Paint) {
        paintGutter();
    } else if (type == QEvent::MouseButtonPress || type == QEvent::MouseButtonDblClick) {
        clickGutter(*static_cast<QMouseEvent*>(event));
    } else if (type == QEvent::MouseMove || type == QEvent::Leave) {
        const int line = type == QEvent::Leave ? 0 : breakpointLineAt(static_cast<QMouseEvent*>(event)->pos());
        if (std::exchange(m_pointedLine, line) != line)
            m_gutter->update();
    } else if (type == QEvent::ContextMenu) {
        const auto* request = static_cast<QContextMenuEvent*>(event);
        if (const int line = breakpointLineAt(request->pos()))
            emit breakpointMenuRequested(line, request->globalPos());
    } else {
        return QPlainTextEdit::eventFilter(watched, event);
    }
    return true;
}

void CodeEditor::paintGutter()
{
    QPainter painter(m_gutter);
    painter.fillRect(m_gutter->rect(), m_theme.colour(Tone::Surface));
    painter.setFont(font());
    const int numbersEnd = m_gutter->width() - foldWidth;
    forEachLineInView([&](const QTextBlock& line, const QRectF& rect) {
        const bool isCurrent = line == textCursor().block();
        painter.setPen(m_theme.colour(isCurrent ? Tone::Text : Tone::Faint));
        painter.drawText(QRectF(0, rect.top(), numbersEnd, rect.height()), Qt::AlignRight | Qt::AlignVCenter,
                         QString::number(line.blockNumber() + 1));
        if (const auto findings = findingsOn(line); !findings.empty()) {
            const Severity worst = findings.front()->diagnostic.severity;
            const bool isFixable =
                std::ranges::any_of(findings, [](const auto* one) { return one->diagnostic.fix.has_value(); });
            paintIcon(painter, isFixable ? m_theme.icon(u"wrench"_s, severityTone(worst)) : m_theme.icon(worst),
                      markWidth / 2, rect);
        }
        const int breakpointCentre = markWidth + breakpointWidth / 2 - 2;
        if (m_pointedLine == line.blockNumber() + 1 && !std::ranges::count(m_lineMarks, m_pointedLine, &LineMark::line))
            paintIcon(painter, m_theme.icon(u"breakpoint-off"_s, Tone::Faint), breakpointCentre, rect);
        for (const LineMark& mark : m_lineMarks) {
            if (mark.line == line.blockNumber() + 1 && !mark.icon.isEmpty())
                paintIcon(painter, m_theme.icon(mark.icon, mark.tone), breakpointCentre, rect);
        }
        if (isFolded(line) || canFold(line))
            paintIcon(painter,
                      isFolded(line) ? m_theme.icon(u"chevron-right"_s) : m_theme.icon(u"chevron-down"_s, Tone::Faint),
                      numbersEnd + foldWidth / 2 + 1, rect);
    });
}

int CodeEditor::breakpointLineAt(QPoint point) const
{
    const QTextCursor place = cursorForPosition({0, point.y()});
    const bool isTaken =
        point.x() >= m_gutter->width() - foldWidth || (point.x() < markWidth && !findingsOn(place.block()).empty());
    return m_takesBreakpoints && !isTaken && point.y() <= cursorRect(place).bottom() + 2 ? place.blockNumber() + 1 : 0;
}

void CodeEditor::clickGutter(const QMouseEvent& click)
{
    const QPoint point = click.pos();
    const QTextBlock line = cursorForPosition({0, point.y()}).block();
    setFocus();
    if (click.button() != Qt::LeftButton)
        return;
    if (const int number = breakpointLineAt(point))
        return emit breakpointClicked(number);
    if (point.x() >= m_gutter->width() - foldWidth)
        return isFolded(line) ? setFolded(line, false) : foldAt(line);
    setTextCursor(QTextCursor(line));
    if (point.x() < markWidth && !findingsOn(line).empty())
        emit markClicked();
}

} // namespace mortise::studio
