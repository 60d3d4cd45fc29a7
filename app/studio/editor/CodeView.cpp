#include "editor/CodeView.h"

#include "base/Files.h"
#include "base/Text.h"
#include "widgets/Controls.h"

#include <KSyntaxHighlighting/Definition>
#include <KSyntaxHighlighting/Repository>
#include <KSyntaxHighlighting/SyntaxHighlighter>
#include <KSyntaxHighlighting/Theme>

#include <QPainter>
#include <QTextBlock>
#include <QToolTip>

namespace mortise::studio {
namespace {

/// Longer texts are shown plain, as colouring them would stall the window.
constexpr qsizetype mostHighlighted = 400'000;
constexpr size_t mostFindings = 500;
constexpr int gutterPadding = 14;

} // namespace

CodeView::CodeView(const Theme& theme, const KSyntaxHighlighting::Repository& repository)
    : m_theme(theme), m_repository(repository), m_highlighter(new KSyntaxHighlighting::SyntaxHighlighter(document())),
      m_gutter(new QWidget(this))
{
    setFrameShape(QFrame::NoFrame);
    setFont(theme.codeFont());
    setLineWrapMode(NoWrap);
    setTabStopDistance(4 * QFontMetricsF(font()).horizontalAdvance(u' '));
    setTextInteractionFlags(Qt::TextSelectableByMouse | Qt::TextSelectableByKeyboard);
    m_gutter->installEventFilter(this);
    applyTheme();

    connect(this, &QPlainTextEdit::blockCountChanged, this, &CodeView::placeGutter);
    connect(this, &QPlainTextEdit::updateRequest, m_gutter, qOverload<>(&QWidget::update));
    connect(this, &QPlainTextEdit::cursorPositionChanged, this, &CodeView::markLines);
    connect(&theme, &Theme::changed, this, [this] {
        applyTheme();
        m_highlighter->rehighlight();
    });
}

void CodeView::applyTheme()
{
    m_highlighter->setTheme(m_repository.theme(m_theme.isDark() ? u"Atom One Dark"_s : u"GitHub Light"_s));
    markLines();
}

void CodeView::setSource(const QString& path, const QString& text)
{
    const QString name = fileName(path).toLower().replace(u".ulservice"_s, u".lua"_s);
    m_findings.clear();
    clear();
    m_highlighter->setDefinition(text.size() > mostHighlighted ? KSyntaxHighlighting::Definition()
                                                               : m_repository.definitionForFileName(name));
    setPlainText(text);
}

void CodeView::setFindings(std::vector<Diagnostic> findings)
{
    m_findings = std::move(findings);
    m_findings.resize(std::min(m_findings.size(), mostFindings));
    markLines();
    m_gutter->update();
}

QTextCursor CodeView::cursorOver(const Range& range) const
{
    // Columns count characters, and Qt counts halves of surrogate pairs.
    const auto offset = [this](Position position) {
        const QTextBlock block = document()->findBlockByNumber(std::clamp(position.line, 1, blockCount()) - 1);
        const QString text = block.text();
        int at = 0;
        for (int column = 1; column < position.column && at < text.size(); ++column)
            at += text[at].isHighSurrogate() ? 2 : 1;
        return block.position() + at;
    };
    QTextCursor cursor(document());
    cursor.setPosition(offset(range.end));
    cursor.setPosition(offset(range.start), QTextCursor::KeepAnchor);
    return cursor;
}

void CodeView::goTo(const Range& range)
{
    setTextCursor(cursorOver(range));
    centerCursor();
}

void CodeView::markLines()
{
    QTextEdit::ExtraSelection current{textCursor(), {}};
    current.cursor.clearSelection();
    current.format.setBackground(m_theme.wash(Tone::Muted));
    current.format.setProperty(QTextFormat::FullWidthSelection, true);
    QList<QTextEdit::ExtraSelection> marks{current};
    for (const Diagnostic& finding : m_findings) {
        QTextEdit::ExtraSelection mark{cursorOver(finding.location.range), {}};
        mark.format.setUnderlineStyle(QTextCharFormat::WaveUnderline);
        mark.format.setUnderlineColor(m_theme.colour(severityTone(finding.severity)));
        marks += mark;
    }
    setExtraSelections(marks);
}

void CodeView::placeGutter()
{
    const int digits = std::max(3, int(QString::number(blockCount()).size()));
    const int width = digits * fontMetrics().horizontalAdvance(u'0') + 2 * gutterPadding;
    setViewportMargins(width, 0, 0, 0);
    m_gutter->setGeometry(0, 0, width, height());
}

void CodeView::paintGutter()
{
    QPainter painter(m_gutter);
    painter.fillRect(m_gutter->rect(), m_theme.colour(Tone::Surface));
    painter.setFont(font());
    for (QTextBlock block = firstVisibleBlock(); block.isValid(); block = block.next()) {
        const QRect row = blockBoundingGeometry(block).translated(contentOffset()).toRect();
        if (row.top() > viewport()->height())
            break;
        const int line = block.blockNumber() + 1;
        const int height = fontMetrics().height();
        painter.setPen(m_theme.colour(block == textCursor().block() ? Tone::Text : Tone::Faint));
        painter.drawText(0, row.top(), m_gutter->width() - gutterPadding / 2, height, Qt::AlignRight,
                         QString::number(line));
        std::optional<Severity> worst;
        for (const Diagnostic& finding : m_findings) {
            if (finding.location.range.start.line == line)
                worst = std::min(worst.value_or(Severity::Note), finding.severity);
        }
        if (worst)
            m_theme.icon(*worst).paint(&painter, {4, row.top(), height - 1, height - 1});
    }
}

void CodeView::resizeEvent(QResizeEvent* event)
{
    QPlainTextEdit::resizeEvent(event);
    placeGutter();
}

bool CodeView::viewportEvent(QEvent* event)
{
    if (event->type() != QEvent::ToolTip)
        return QPlainTextEdit::viewportEvent(event);
    const auto* help = static_cast<QHelpEvent*>(event);
    const int line = cursorForPosition(help->pos()).blockNumber() + 1;
    QStringList messages;
    for (const Diagnostic& finding : m_findings) {
        if (finding.location.range.start.line == line)
            messages += finding.message;
    }
    QToolTip::showText(help->globalPos(), plainToolTip(messages.join(u'\n')), this);
    return true;
}

bool CodeView::eventFilter(QObject* watched, QEvent* event)
{
    if (watched != m_gutter || event->type() != QEvent::Paint)
        return QPlainTextEdit::eventFilter(watched, event);
    paintGutter();
    return true;
}

} // namespace mortise::studio
