#include "editor/document/Highlighter.h"

#include <KSyntaxHighlighting/Definition>
#include <KSyntaxHighlighting/Format>
#include <KSyntaxHighlighting/State>
#include <KSyntaxHighlighting/Theme>

#include <QDeadlineTimer>
#include <QScopedValueRollback>
#include <QTextBlock>
#include <QTextDocument>

namespace mortise::studio {
namespace {

using KSyntaxHighlighting::State;
using Style = KSyntaxHighlighting::Theme;

constexpr std::chrono::milliseconds sliceTime(5);
constexpr int longestLine = 4000;

struct LineState : QTextBlockUserData {
    State atEnd;
};

std::optional<Tone> toneOf(Style::TextStyle style)
{
    // clang-format off
    switch (style) {
    case Style::Keyword: case Style::ControlFlow: case Style::Import: case Style::Preprocessor:
        return Tone::Topic;
    case Style::Function: case Style::BuiltIn: case Style::Extension: case Style::Attribute:
        return Tone::Accent;
    case Style::Char: case Style::String: case Style::VerbatimString: case Style::SpecialString:
        return Tone::Success;
    case Style::DecVal: case Style::BaseN: case Style::Float: case Style::Constant: case Style::SpecialChar: case Style::Alert:
        return Tone::Warning;
    case Style::DataType: case Style::Annotation: case Style::CommentVar:
        return Tone::Service;
    case Style::Comment: case Style::Documentation: case Style::RegionMarker:
        return Tone::Muted;
    default:
        return {};
    }
    // clang-format on
}

} // namespace

Highlighter::Highlighter(QTextDocument& text, const KSyntaxHighlighting::Definition& definition, const Theme& theme)
    : m_text(text), m_theme(theme), m_staleFrom(&text), m_staleTo(&text)
{
    setDefinition(definition);
    m_next.setSingleShot(true);
    connect(&m_next, &QTimer::timeout, this, &Highlighter::runSlice);
    connect(&theme, &Theme::changed, this, [this] { noteEdit(0, m_text.characterCount()); });
}

void Highlighter::noteEdit(int begin, int end)
{
    if (!definition().isValid())
        return;
    end = std::min(end, m_text.characterCount() - 1);
    m_staleFrom.setPosition(isDone() ? begin : std::min(begin, m_staleFrom.position()));
    m_staleTo.setPosition(isDone() ? end : std::max(end, m_staleTo.position()));
    runSlice();
}

void Highlighter::applyFormat(int offset, int length, const KSyntaxHighlighting::Format& format)
{
    if (const std::optional<Tone> tone = toneOf(format.textStyle()); tone && length > 0) {
        QTextCharFormat look;
        look.setForeground(m_theme.colour(*tone));
        m_formats.append({offset, length, look});
    }
}

void Highlighter::runSlice()
{
    const QScopedValueRollback applying(m_applying, true);
    const QDeadlineTimer deadline(sliceTime, Qt::PreciseTimer);
    QTextBlock block = m_staleFrom.block();
    const auto* before = static_cast<const LineState*>(block.previous().userData());
    State state = before ? before->atEnd : State();
    bool goesOn = true;
    do {
        m_formats.clear();
        if (block.length() <= longestLine)
            state = highlightLine(block.text(), state);
        if (m_formats != block.layout()->formats()) {
            block.layout()->setFormats(m_formats);
            m_text.markContentsDirty(block.position(), block.length());
        }
        const bool isNew = !block.userData();
        if (isNew)
            block.setUserData(new LineState);
        const bool differs = std::exchange(static_cast<LineState*>(block.userData())->atEnd, state) != state;
        block = block.next();
        goesOn = block.isValid() && (isNew || differs || block.position() <= m_staleTo.position());
    } while (goesOn && !deadline.hasExpired());

    if (!goesOn)
        return m_next.stop();
    m_staleFrom.setPosition(block.position());
    m_staleTo.setPosition(std::max(block.position(), m_staleTo.position()));
    m_next.start(1);
}

} // namespace mortise::studio
