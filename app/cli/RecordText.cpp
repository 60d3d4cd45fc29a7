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

bool isFault(const Record& record)
{
    return record.kind >= Kind::Refused && record.kind <= Kind::Error;
}

QString textOf(const Record& record)
{
    if (isFault(record) || record.kind == Kind::Print)
        return toQString(record.text);
    return record.kind == Kind::Reply ? recordSummary(record, std::string::npos) : recordSummary(record);
}

/// Where a fault happened, unless its message says so.
QString placeOf(const Record& fault)
{
    if (!fault.traceback.empty() || fault.text.find(fault.source.file) != std::string_view::npos)
        return toQString(fault.traceback);
    const QString file = toQString(fault.source.file);
    return fault.source.line ? u"%1:%2"_s.arg(file, QString::number(fault.source.line)) : file;
}

} // namespace

void RecordText::addColumn(QStringView text, qsizetype width, Style style)
{
    m_terminal.append(m_waiting, text, style);
    m_waiting.resize(m_waiting.size() + std::max<qsizetype>(width - text.size(), 0), u' ');
}

void RecordText::write(const Record& record)
{
    constexpr qsizetype frameWidth = 5;
    constexpr qsizetype kindWidth = 9;
    constexpr qsizetype gap = 2;
    const auto newLine = [&] { return u'\n' + QString(frameWidth + gap + m_modWidth + gap + kindWidth, u' '); };
    const QString frame = QString::number(record.frame);
    const QString mod = toQString(record.mod);
    const Style style = styleOf(record);
    QString text = textOf(record);
    QString detail = isFault(record) ? placeOf(record) : QString();
    if (text.contains(u'\n'))
        text.replace(u'\n', newLine());

    addColumn({}, frameWidth - frame.size(), Style::Plain);
    addColumn(frame, frame.size() + gap, Style::Dim);
    addColumn(mod, std::max(m_modWidth, mod.size()) + gap, Style::Bold);
    addColumn(toQString(recordKindId(record.kind)), text.isEmpty() ? 0 : kindWidth, style);
    m_terminal.append(m_waiting, text, style == Style::Dim ? Style::Dim : Style::Plain);
    if (!detail.isEmpty())
        m_terminal.append(m_waiting, newLine() + detail.replace(u'\t', u"  "_s).replace(u'\n', newLine()), Style::Dim);
    m_waiting += u'\n';
}

void RecordText::flush()
{
    m_terminal.writeBytes(toView(m_waiting.toUtf8()));
    m_terminal.flush();
    m_waiting.resize(0);
}

} // namespace mortise::cli
