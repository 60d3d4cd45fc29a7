#include "edit/TableLayout.h"

namespace mortise {
namespace {

using syntax::Node;

TextEdit insertion(uint32_t at, const QByteArray& text)
{
    return {{}, {at, at}, text};
}

bool endsLine(char character)
{
    return character == '\n' || character == '\r';
}

} // namespace

uint32_t TableLayout::skipBlank(uint32_t at, bool acrossLines) const
{
    const std::string_view text = m_source.text();
    while (at < text.size()) {
        const auto comment = std::ranges::lower_bound(m_comments, at, {}, &Span::begin);
        if (comment != m_comments.end() && comment->begin == at)
            at = comment->end - (text[comment->end - 1] == '\r');
        else if (text[at] == ' ' || text[at] == '\t' || (acrossLines && std::isspace(uint8_t(text[at]))))
            ++at;
        else
            break;
    }
    return at;
}

std::optional<Span> TableLayout::separatorOf(const Node& field) const
{
    const uint32_t at = skipBlank(field.span.end, true);
    const char found = m_source.text()[at];
    return found == ',' || found == ';' ? std::optional(Span{at, at + 1}) : std::nullopt;
}

std::optional<Span> TableLayout::blankTail(uint32_t at) const
{
    const uint32_t end = skipBlank(at, false);
    return endsLine(m_source.text()[end]) ? std::optional(Span{at, end}) : std::nullopt;
}

std::optional<Span> TableLayout::blankTail(const Node& field) const
{
    return blankTail(separatorOf(field).value_or(field.span).end);
}

Span TableLayout::indentAt(uint32_t offset) const
{
    const Span line = m_source.line(m_source.lineAt(offset));
    const size_t width = std::min<size_t>(m_source.text(line).find_first_not_of(" \t"), line.size());
    return {line.begin, line.begin + uint32_t(width)};
}

QByteArray TableLayout::indentUnit() const
{
    for (int line = 1; line <= m_source.lineCount(); ++line) {
        if (const Span indent = indentAt(m_source.line(line).begin); indent.size() > 0)
            return bytes(indent);
    }
    return "  ";
}

TableLayout::Edits TableLayout::insertAfter(const Node& field, const QByteArray& entry) const
{
    const std::optional<Span> tail = blankTail(field);
    if (!tail || !startsLine(field.span.begin))
        return {insertion(field.span.end, ", " + entry)};
    const int above = m_source.lineAt(field.span.begin) - 1;
    const bool isSetApart = above > 0 && bytes(m_source.line(above)).trimmed().isEmpty();
    const QByteArray line = (isSetApart ? "\n\n" : "\n") + bytes(indentAt(field.span.begin)) + entry;
    if (const std::optional<Span> separator = separatorOf(field))
        return {insertion(tail->end, line + bytes(*separator))};
    return {insertion(field.span.end, ","), insertion(tail->end, line)};
}

QByteArray TableLayout::emptyTableAfter(const Node& field) const
{
    const Node& value = field.fieldValue();
    const bool isBlock = value.kind == syntax::Kind::Table && value.first && startsLine(value.first->span.begin);
    return isBlock && startsLine(field.span.begin) ? QByteArray("{\n" + bytes(indentAt(field.span.begin)) + '}') : "{}";
}

TableLayout::Edits TableLayout::insertIntoEmpty(const Node& table, const QByteArray& entry, bool ownLine) const
{
    const Span inside{table.span.begin + 1, table.span.end - 1};
    const QByteArray newLine = '\n' + bytes(indentAt(table.span.begin));
    if (const std::optional<Span> tail = blankTail(inside.begin))
        return {insertion(tail->end, newLine + indentUnit() + entry + ',')};
    const QByteArray text = ownLine ? newLine + indentUnit() + entry + ',' + newLine : ' ' + entry + ' ';
    return {bytes(inside).trimmed().isEmpty() ? TextEdit{{}, inside, text} : insertion(inside.end, text)};
}

TableLayout::Edits TableLayout::remove(const Node& table, const Node& field) const
{
    const auto isBlank = [this](uint32_t begin, uint32_t end) { return bytes({begin, end}).trimmed().isEmpty(); };
    const std::optional<Span> separator = separatorOf(field);
    if (separator && !isBlank(field.span.end, separator->begin))
        return {{{}, field.span, {}}, {{}, *separator, {}}};

    Span gone{field.span.begin, separator.value_or(field.span).end};
    const std::optional<Span> tail = blankTail(field);
    if (table.childCount() == 1 && isBlank(table.span.begin + 1, gone.begin) && isBlank(gone.end, table.span.end - 1)) {
        gone = {table.span.begin + 1, table.span.end - 1};
    } else if (tail && startsLine(gone.begin) && isBlank(tail->begin, tail->end)) {
        gone = {indentAt(gone.begin).begin, m_source.line(m_source.lineAt(tail->end) + 1).begin};
    } else if (separator) {
        gone.end = uint32_t(m_source.text().find_first_not_of(" \t", gone.end));
    } else {
        for (const Node& other : table) {
            const std::optional<Span> before = other.next == &field ? separatorOf(other) : std::nullopt;
            if (before && isBlank(before->end, gone.begin))
                gone.begin = before->begin;
        }
    }
    return {{{}, gone, {}}};
}

TableLayout::Edits TableLayout::swap(const Node& first, const Node& second) const
{
    Edits edits{{{}, first.span, bytes(second.span)}, {{}, second.span, bytes(first.span)}};
    const std::optional<Span> firstTail = blankTail(first);
    const std::optional<Span> secondTail = blankTail(second);
    if (firstTail && secondTail) {
        edits.push_back({{}, *firstTail, bytes(*secondTail)});
        edits.push_back({{}, *secondTail, bytes(*firstTail)});
    }
    return edits;
}

} // namespace mortise
