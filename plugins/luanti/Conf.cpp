#include "Conf.h"

#include "base/Text.h"
#include "base/Tr.h"
#include "model/EncodingWarnings.h"
#include "platform/DiskFiles.h"

namespace mortise::luanti {
namespace {

constexpr std::string_view longQuote = R"(""")";

} // namespace

Conf::Conf(SourceText source) : m_source(std::move(source)), m_unread(m_source.text())
{
    if (m_source.encode("a").contains('\0')) {
        warn({}, Tr::tr("Luanti reads nothing of a file in UTF-16. Save it as UTF-8."));
        return;
    }
    if (m_source.lineEnd() == "\r" && withoutSpaces(m_unread).find('\r') != std::string_view::npos)
        warn({}, Tr::tr("The lines end with CR alone, so Luanti reads them as one. Save the file with LF line ends."));
    while (!m_unread.empty()) {
        std::optional<Entry> entry = readEntry(nextLine());
        if (!entry)
            continue;
        if (m_source.text(entry->value) == "{")
            readGroup(*entry);
        entry->lines.end = m_source.spanOf(m_unread).begin;
        if (isReadAsMeant(*entry))
            m_entries[m_source.text(entry->key)].push_back(*entry);
    }
}

std::string_view Conf::nextLine()
{
    const std::string_view line = m_unread.substr(0, m_unread.find('\n'));
    m_unread.remove_prefix(std::min(line.size() + 1, m_unread.size()));
    return line;
}

std::optional<Conf::Entry> Conf::readEntry(std::string_view line)
{
    const std::string_view text = withoutSpaces(line);
    if (text.empty() || text.starts_with('#'))
        return {};
    const size_t equals = text.find('=');
    if (equals == std::string_view::npos) {
        m_strayLines.push_back(m_source.spanOf(text));
        return {};
    }
    const Span value = m_source.spanOf(withoutSpaces(text.substr(equals + 1)));
    Entry entry{m_source.spanOf(withoutSpaces(text.substr(0, equals))), value, value, m_source.spanOf(line)};
    if (m_source.text(value) == longQuote)
        readLongValue(entry);
    return entry;
}

void Conf::readLongValue(Entry& entry)
{
    entry.value.begin = entry.value.end;
    std::optional<Span> meantEnd;
    bool isClosed = false;
    while (!isClosed && !m_unread.empty()) {
        const std::string_view line = nextLine();
        entry.written.end = m_source.spanOf(line).end;
        isClosed = line == longQuote;
        if (!isClosed)
            entry.value.end = entry.written.end;
        if (!isClosed && !meantEnd && trimmed(line) == longQuote)
            meantEnd = m_source.spanOf(line);
    }
    entry.value = m_source.spanOf(withoutSpaces(m_source.text(entry.value)));
    if (meantEnd)
        warn(*meantEnd,
             Tr::tr("Luanti does not end '%1' here, as this line has spaces or a CRLF line end. It takes what follows "
                    "for part of the value.")
                 .arg(toQString(m_source.text(entry.key))),
             Fix{Tr::tr("Leave only the quotes on this line"), {{m_source.path(), *meantEnd, R"(""")"}}, true});
}

void Conf::readGroup(Entry& entry)
{
    int depth = 1;
    while (depth > 0 && !m_unread.empty()) {
        const std::string_view line = nextLine();
        if (withoutSpaces(line) == "}")
            --depth;
        else if (const auto inner = readEntry(line); inner && m_source.text(inner->written) == "{")
            ++depth;
        entry.written.end = entry.value.end = m_source.spanOf(withoutSpaces(line)).end;
    }
    if (depth > 0)
        warn(entry.key, Tr::tr("A '{' opens a group here, and no line with '}' closes it. Luanti reads no later key."));
}

bool Conf::isReadAsMeant(const Entry& entry)
{
    const std::string_view written = m_source.text(entry.key);
    const std::string_view meant = trimmed(written);
    if (meant.starts_with('#'))
        return false;
    if (entry.lines.begin == 0 && hasByteOrderMark(m_source))
        warn(entry.key,
             Tr::tr("The file starts with a byte order mark, which hides '%1' from Luanti.").arg(toQString(meant)),
             separateByteOrderMark(m_source));
    else if (meant != written)
        warn(
            entry.key,
            Tr::tr("An unusual space, such as a no-break space, hides '%1' from Luanti.").arg(toQString(meant)),
            Fix{Tr::tr("Remove the space"), {{m_source.path(), entry.key, QByteArrayView(meant).toByteArray()}}, true});
    else
        return true;
    return false;
}

void Conf::warn(Span where, const QString& message, std::optional<Fix> fix)
{
    m_misreadings.emplace_back(encoding::warning(m_source.locate(where), message)).fix = std::move(fix);
}

std::optional<Span> Conf::find(std::string_view key) const
{
    const auto found = m_entries.find(key);
    return found == m_entries.end() ? std::nullopt : std::optional(found->second.back().value);
}

QString Conf::value(std::string_view key) const
{
    return withLineFeeds(m_source.text(find(key).value_or(Span())));
}

std::vector<Span> Conf::keys() const
{
    std::vector<Span> keys;
    for (const auto& entry : m_entries)
        keys.push_back(m_source.spanOf(entry.first));
    return keys;
}

std::vector<Conf::Entry> Conf::entries(std::string_view key) const
{
    const auto found = m_entries.find(key);
    return found == m_entries.end() ? std::vector<Entry>() : found->second;
}

Conf confAt(const QString& path)
{
    const auto text = diskFiles()->readText(path);
    return Conf(text ? *text : SourceText());
}

QString plainId(const QString& gameId)
{
    return gameId.endsWith(u"_game") && gameId != u"_game" ? gameId.chopped(5) : gameId;
}

QString withLineFeeds(std::string_view utf8)
{
    return toQString(utf8).replace(u"\r\n"_s, u"\n"_s).replace(u'\r', u'\n');
}

std::string_view withoutSpaces(std::string_view text)
{
    constexpr std::string_view spaces = " \t\n\v\f\r";
    text = text.substr(0, text.find_last_not_of(spaces) + 1);
    return text.empty() ? text : text.substr(text.find_first_not_of(spaces));
}

bool isYes(const QString& value)
{
    return QStringList{u"true"_s, u"yes"_s, u"y"_s}.contains(value.toLower()) ||
           std::strtol(value.toUtf8().constData(), nullptr, 10) != 0;
}

bool hasByteOrderMark(const SourceText& source)
{
    return !source.encode({}).isEmpty();
}

Fix separateByteOrderMark(const SourceText& source)
{
    return {Tr::tr("Start the file with an empty line"), {{source.path(), {}, "\n"}}, true};
}

} // namespace mortise::luanti
