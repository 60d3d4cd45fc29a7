#include "DebugLog.h"

#include "base/Text.h"

#include <QFileInfo>
#include <QRegularExpression>

namespace mortise::luanti {
namespace {

struct LogLine {
    QString time;
    QString level;
    QString text;
};

/// Text that was copied from the engine's dialog has no time and level. It counts as an error.
LogLine splitLine(const QString& line)
{
    static const QRegularExpression prefix(
        uR"(^\s*+(\d{4}-\d\d-\d\d \d\d:\d\d:\d\d): (?:([A-Z]+)(?=\[))?\[\w*\]: ?)"_s);
    const QRegularExpressionMatch match = prefix.match(line);
    if (!match.hasMatch())
        return {{}, u"ERROR"_s, line};
    return {match.captured(1), match.captured(2), line.mid(match.capturedEnd())};
}

QDateTime timeOf(const LogLine& line)
{
    return QDateTime::fromString(line.time, u"yyyy-MM-dd HH:mm:ss"_s);
}

/// `lines` has the crash's text, of which the first line has lost its "ModError: " or "ServerError: ".
void readCrash(QStringList lines, LoggedCrash& crash)
{
    static const QRegularExpression script(uR"(^Failed to load and run script from (.*):\s*$)"_s);
    static const QRegularExpression callback(uR"(^.{0,100}? error from mod '([^']*)' in callback [^(]*\(\): ?)"_s);
    static const QRegularExpression enginesOwn(uR"(builtin/(async|common|game|profiler)/\w+\.lua$)"_s);
    if (const auto match = script.match(lines[0]); match.hasMatch()) {
        crash.script = match.captured(1).replace(u'\\', u'/');
        lines.removeFirst();
    }
    // Where one callback ran another, the last one named is the innermost.
    while (!lines.isEmpty()) {
        const auto match = callback.match(lines[0]);
        if (!match.hasMatch())
            break;
        crash.mod = match.captured(1) == u"??" || match.captured(1) == u"*builtin*" ? crash.mod : match.captured(1);
        lines[0].remove(0, match.capturedEnd());
    }
    const qsizetype traceback = lines.indexOf(u"stack traceback:");
    crash.message = lines.mid(0, traceback).join(u'\n').trimmed();
    for (const QString& line : std::as_const(lines))
        addLuaFrame(line, crash.stack);
    std::erase_if(crash.stack, [](const StackFrame& frame) { return enginesOwn.match(frame.file).hasMatch(); });
}

} // namespace

QStringList DebugLog::logFiles(const Workspace& workspace) const
{
    if (!workspace.target || workspace.target->userData.isEmpty())
        return {};
    return {workspace.target->userData + u"/debug.txt"_s};
}

std::vector<LoggedRun> DebugLog::readLog(const QStringList& lines, const QString& world) const
{
    static const QRegularExpression fatal(uR"(^(ModError|ServerError): (?:AsyncErr: )?)"_s);
    const QString realWorld = QFileInfo(world).canonicalFilePath();
    std::vector<LoggedRun> runs;
    // The engine names a world only once its mods have loaded, so a crash before that may be any world's.
    enum : uint8_t { Loading, PlayingHere, PlayingElsewhere } state = Loading;
    for (qsizetype at = 0; at < lines.size(); ++at) {
        const LogLine line = splitLine(lines[at]);
        if (line.text == u"  Separator") {
            state = Loading;
            // Not translated: the log is in English.
        } else if (line.level == u"ACTION" && line.text.startsWith(u"World at [") && line.text.endsWith(u']')) {
            const QString named = line.text.mid(line.text.indexOf(u'[') + 1).chopped(1);
            state =
                world.isEmpty() || QFileInfo(named).canonicalFilePath() == realWorld ? PlayingHere : PlayingElsewhere;
            if (state == PlayingHere)
                runs.push_back({timeOf(line)});
        } else if (const auto match = fatal.match(line.text); line.level == u"ERROR" && match.hasMatch()) {
            QStringList text{line.text.mid(match.capturedEnd())};
            for (; at + 1 < lines.size(); ++at) {
                const LogLine next = splitLine(lines[at + 1]);
                if (next.level != u"ERROR" || next.text.startsWith(u"-----") || fatal.match(next.text).hasMatch())
                    break;
                text.append(next.text);
            }
            // The menu may start one game after another, with no separator between them.
            // Not translated: the log is in English.
            const bool isAtStart = text[0].startsWith(u"Failed to load") || text[0].contains(u"on_mods_loaded()") ||
                                   (!text[0].contains(u" in callback ") && !match.captured().contains(u"AsyncErr"));
            const auto before = std::exchange(state, Loading);
            if (!isAtStart && before == PlayingElsewhere)
                continue;
            if (isAtStart || before != PlayingHere)
                runs.push_back({timeOf(line)});
            LoggedCrash& crash = runs.back().crash.emplace(LoggedCrash{.time = timeOf(line)});
            crash.phase = isAtStart ? LoggedCrash::Phase::Loading : LoggedCrash::Phase::Playing;
            readCrash(text, crash);
        }
    }
    return runs;
}

} // namespace mortise::luanti
