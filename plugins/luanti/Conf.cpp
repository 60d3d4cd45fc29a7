#include "Conf.h"

#include "base/Text.h"

namespace mortise::luanti {

Conf::Conf(SourceText source) : m_source(std::move(source))
{
    constexpr std::string_view longQuote = R"(""")";
    const std::vector<std::string_view> lines = splitTrimmed(m_source.text(), "\r\n");
    for (size_t at = 0; at < lines.size(); ++at) {
        const std::string_view line = lines[at];
        const size_t equals = line.find('=');
        if (line.starts_with('#'))
            continue;
        if (equals == std::string_view::npos) {
            m_strayLines.push_back(m_source.spanOf(line));
            continue;
        }
        Span value = m_source.spanOf(trimmed(line.substr(equals + 1)));
        if (m_source.text(value) == longQuote) {
            value.begin = value.end;
            while (++at < lines.size() && lines[at] != longQuote)
                value.end = m_source.spanOf(lines[at]).end;
            value = m_source.spanOf(trimmed(m_source.text(value)));
        }
        m_values.insert_or_assign(trimmed(line.substr(0, equals)), value);
    }
}

std::optional<Span> Conf::find(std::string_view key) const
{
    const auto found = m_values.find(key);
    return found == m_values.end() ? std::nullopt : std::optional(found->second);
}

QString Conf::value(std::string_view key) const
{
    return withLineFeeds(m_source.text(find(key).value_or(Span())));
}

std::vector<Span> Conf::keys() const
{
    std::vector<Span> keys;
    for (const auto& entry : m_values)
        keys.push_back(m_source.spanOf(entry.first));
    return keys;
}

QString withLineFeeds(std::string_view utf8)
{
    return toQString(utf8).replace(u"\r\n"_s, u"\n"_s).replace(u'\r', u'\n');
}

} // namespace mortise::luanti
