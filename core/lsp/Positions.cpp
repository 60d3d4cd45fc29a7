#include "lsp/Positions.h"

#include "base/Value.h"

#include <bit>

namespace mortise::lsp {
namespace {

uint32_t characterSize(char first)
{
    return uint32_t(std::max(1, std::countl_one(uint8_t(first))));
}

} // namespace

Positions::Positions(SourceText source, Encoding encoding) : m_source(std::move(source))
{
    const std::string_view text = m_source.text();
    m_countsBytes = encoding == Encoding::Utf8 || !isUtf8(text);
    for (uint32_t at = 0; !m_countsBytes && at < text.size(); ++at) {
        if (characterSize(text[at]) == 4)
            m_wideCharacters.push_back(at);
    }
}

QJsonObject Positions::position(uint32_t offset) const
{
    offset = std::min(offset, uint32_t(m_source.text().size()));
    const int line = m_source.lineAt(offset);
    const uint32_t start = m_source.line(line).begin;
    const auto wide =
        std::ranges::lower_bound(m_wideCharacters, offset) - std::ranges::lower_bound(m_wideCharacters, start);
    const int character = m_countsBytes ? int(offset - start) : m_source.position(offset).column - 1 + int(wide);
    return {{"line", line - 1}, {"character", character}};
}

QJsonObject Positions::range(Span span) const
{
    return {{"start", position(span.begin)}, {"end", position(span.end)}};
}

uint32_t Positions::offset(const QJsonValue& position) const
{
    const qint64 number = std::max<qint64>(position[u"line"].toInteger(), 0);
    if (number >= m_source.lineCount())
        return uint32_t(m_source.text().size());
    const Span line = m_source.line(int(number) + 1);
    uint32_t at = line.begin;
    for (qint64 left = position[u"character"].toInteger(); left > 0 && at < line.end;) {
        const uint32_t size = m_countsBytes ? 1 : characterSize(m_source.text()[at]);
        left -= size == 4 ? 2 : 1;
        at += size;
    }
    return at;
}

Span Positions::span(const QJsonValue& range) const
{
    const uint32_t begin = offset(range[u"start"]);
    return {begin, std::max(begin, offset(range[u"end"]))};
}

} // namespace mortise::lsp
