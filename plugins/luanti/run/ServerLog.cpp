#include "run/ServerLog.h"

#include "base/Text.h"

#include <QRegularExpression>

namespace mortise::luanti {
namespace {

constexpr size_t cutLineBytes = 256;
constexpr size_t longestLogLine = size_t(32) << 20;
constexpr qsizetype mostFatalLines = 2000;

bool isRoutine(const QString& text)
{
    // Not translated: the log is in English.
    static const QRegularExpression routine(
        uR"(^(World at \[|Server for gameid=|Server: Shutting down|\*\*\* Server shutting down|)"
        uR"((Mod name conflict detected|Will not load|Overridden by): ))"_s);
    return routine.match(text).hasMatch();
}

} // namespace

void ServerLog::read(std::string_view bytes)
{
    for (size_t end = 0; (end = bytes.find('\n')) != std::string_view::npos; bytes.remove_prefix(end + 1)) {
        readLine(m_unread.empty() ? bytes.substr(0, end) : m_unread.append(bytes.substr(0, end)));
        m_unread.clear();
    }
    if (m_unread.size() < longestLogLine)
        m_unread.append(bytes);
}

void ServerLog::readLine(std::string_view line)
{
    // The engine's banner is written past its log, and may land on either side of a message.
    constexpr std::string_view opening = "<mortise>";
    const size_t begin = line.find(opening);
    if (const size_t end = line.rfind("</mortise>"); begin < end && end != std::string_view::npos) {
        finishEntry();
        const std::string_view json = line.substr(begin + opening.size(), end - begin - opening.size());
        m_message.clear();
        if (m_message.addJson(isUtf8(json) ? json : toView(toQString(json).toUtf8()), {.bytes = longestLogLine}))
            m_listener.probeSays(m_message.view());
        return;
    }

    // Such as "2024-05-01 12:00:00: WARNING[Main]: text".
    constexpr size_t timeBytes = 21;
    const size_t thread = line.find('[', timeBytes);
    const size_t text = line.find("]: ", thread);
    if (text == std::string_view::npos || line.substr(timeBytes - 2, 2) != ": ") {
        if (!trimmed(line).empty() && m_order.isEmpty() && line.find('|') == std::string_view::npos)
            m_lastWords = toQString(line.substr(0, cutLineBytes));
        return;
    }
    const std::string_view level = line.substr(timeBytes, thread - timeBytes);
    if (level != m_level)
        finishEntry();
    m_level = level;
    m_text.append(line.substr(text + 3));
    if (line.size() - text - 3 != cutLineBytes || m_text.size() > longestLogLine)
        finishEntry();
}

void ServerLog::finishEntry()
{
    if (m_text.empty())
        return;
    QString text = toQString(std::exchange(m_text, {}));
    if (text.endsWith(u'\r'))
        text.chop(1);
    if (m_level == "INFO")
        return readInfo(text);
    const bool isError = m_level == "ERROR";
    if (isError && (!m_fatalLines.isEmpty() || text.startsWith(u"ModError: ") || text.startsWith(u"ServerError: "))) {
        if (m_fatalLines.size() < mostFatalLines)
            m_fatalLines.append(text);
    } else if (!isRoutine(text)) {
        m_lastWords = isError ? text : m_lastWords;
        m_listener.engineSays(text, isError);
    }
}

void ServerLog::readInfo(const QString& text)
{
    // Not translated: the log is in English.
    static const QRegularExpression listing(uR"(^Server: Loading mods: (.*))"_s);
    static const QRegularExpression loaded(uR"re(^Mod "(\w+)" loaded after (\d+) ms)re"_s);
    if (const auto list = listing.match(text); list.hasMatch()) {
        m_order = list.captured(1).split(u' ', Qt::SkipEmptyParts);
        m_order.removeAll(u"zzzzzzzz_mortise_probe");
    } else if (const auto mod = loaded.match(text); mod.hasMatch() && mod.captured(1) == loadingMod()) {
        m_listener.modHasLoaded(m_order.takeFirst(), mod.captured(2).toInt());
    } else {
        return;
    }
    if (!m_order.isEmpty())
        m_listener.modStarts(m_order.first());
}

} // namespace mortise::luanti
