#include "RecordText.h"

#include "base/Text.h"
#include "runtime/RecordFormat.h"

namespace mortise::cli {
namespace {

using Kind = Record::Kind;
using Style = Terminal::Style;

Style styleOf(const Record& record)
{
    if (record.kind == Kind::Stop || record.kind == Kind::Refused)
        return Style::Red;
    if (record.kind == Kind::Error || !record.ok)
        return Style::Yellow;
    if (record.kind == Kind::Start || record.kind == Kind::Reload)
        return Style::Green;
    return record.kind == Kind::Print || record.kind == Kind::Reply ? Style::Blue : Style::Dim;
}

} // namespace

void RecordText::write(const Record& record)
{
    const bool isFault = record.kind >= Kind::Refused && record.kind <= Kind::Error;
    QString text = toQString(record.text);
    if (!isFault && record.kind != Kind::Print)
        text = record.kind == Kind::Reply ? recordSummary(record, std::string::npos) : recordSummary(record);
    QString detail = toQString(record.traceback);
    const QString file = toQString(record.source.file);
    if (isFault && detail.isEmpty() && !text.contains(file))
        detail = record.source.line ? u"%1:%2"_s.arg(file, QString::number(record.source.line)) : file;
    m_waiting.push_back({QString::number(record.frame), toQString(record.mod), toQString(recordKindId(record.kind)),
                         text, detail, styleOf(record)});
}

void RecordText::flush()
{
    constexpr qsizetype frameWidth = 5;
    constexpr qsizetype kindWidth = 9;
    const QString indent(frameWidth + 2 + m_modWidth + 2 + kindWidth, u' ');
    for (Line& line : m_waiting) {
        m_terminal.write(line.frame.rightJustified(frameWidth) + u"  "_s, Style::Dim)
            .write(line.mod.leftJustified(m_modWidth) + u"  "_s, Style::Bold)
            .write(line.kind.leftJustified(line.text.isEmpty() ? 0 : kindWidth), line.style)
            .line(line.text.replace(u'\n', u'\n' + indent), line.style == Style::Dim ? Style::Dim : Style::Plain);
        if (!line.detail.isEmpty())
            m_terminal.line(indent + line.detail.replace(u'\t', u"  "_s).replace(u'\n', u'\n' + indent), Style::Dim);
    }
    m_waiting.clear();
    m_terminal.flush();
}

} // namespace mortise::cli
