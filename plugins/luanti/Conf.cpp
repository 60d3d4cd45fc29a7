#include "Conf.h"

#include "base/Text.h"

namespace mortise::luanti {

Conf::Conf(SourceText source) : m_source(std::move(source))
{
    constexpr std::string_view longQuote = R"(""")";
    for (int number = 1; number <= m_source.lineCount(); ++number) {
        const std::string_view line = trimmed(m_source.text(m_source.line(number)));
        const size_t equals = line.find('=');
        if (line.starts_with('#') || equals == std::string_view::npos)
            continue;
        Span value = m_source.spanOf(trimmed(line.substr(equals + 1)));
        if (m_source.text(value) == longQuote) {
            value.begin = value.end;
            while (++number <= m_source.lineCount() && trimmed(m_source.text(m_source.line(number))) != longQuote)
                value.end = m_source.line(number).end;
            value = m_source.spanOf(trimmed(m_source.text(value)));
        }
        m_values.insert_or_assign(std::string(trimmed(line.substr(0, equals))), value);
    }
}

std::optional<Span> Conf::find(std::string_view key) const
{
    const auto found = m_values.find(key);
    return found == m_values.end() ? std::nullopt : std::optional(found->second);
}

QString Conf::value(std::string_view key) const
{
    return toQString(m_source.text(find(key).value_or(Span()))).remove(u'\r');
}

} // namespace mortise::luanti
