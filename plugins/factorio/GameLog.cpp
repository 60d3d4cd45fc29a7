#include "GameLog.h"

#include "base/Text.h"

#include <QRegularExpression>

namespace mortise::factorio {
namespace {

/// Gives the text of `line` after the place that names a mod, and notes that mod.
QString takeModName(const QString& line, LoggedCrash& crash)
{
    static const QRegularExpression loading(uR"re(Failed to load mod(?: "([^"]*+)"|s): *+)re"_s);
    static const QRegularExpression playing(uR"(Error while running (?:event )?([^:]{1,200})::)"_s);
    if (const auto match = loading.match(line); match.hasMatch()) {
        crash.mod = match.captured(1);
        return line.mid(match.capturedEnd());
    }
    // Where one mod's event raised another's, the last one named is the innermost.
    if (const auto match = playing.match(line); match.hasMatch()) {
        crash.mod = match.captured(1);
        crash.message.clear();
        crash.stack.clear();
    }
    return line;
}

LoggedCrash readCrash(const QStringList& lines)
{
    static const QRegularExpression inMod(uR"((?:^| )__([^/]+?)__/(.*))"_s);
    static const QRegularExpression listedMod(uR"(^• ?(.{1,200}?)(?: \([\d.]+\))?$)"_s);
    LoggedCrash crash;
    // Not translated: the log is in English.
    crash.phase = lines[0].contains(u"Failed to load mod") ? LoggedCrash::Phase::Loading : LoggedCrash::Phase::Playing;
    bool isInMessage = true;
    for (const QString& whole : lines) {
        const QString line = takeModName(whole, crash);
        // Not translated, likewise.
        const bool endsMessage = line.startsWith(u"stack traceback:") || line.startsWith(u"Mods to be disabled:");
        isInMessage = (isInMessage || crash.message.isEmpty()) && !endsMessage;
        if (isInMessage)
            crash.message += line + u'\n';
        if (const auto match = listedMod.match(line); match.hasMatch() && crash.mod.isEmpty())
            crash.mod = match.captured(1);
        addLuaFrame(line, crash.stack);
    }
    crash.message = crash.message.trimmed();
    for (StackFrame& frame : crash.stack) {
        // `core` is the game's own library, and never the one to blame.
        if (const auto match = inMod.match(frame.file); match.hasMatch() && match.captured(1) != u"core") {
            frame.mod = match.captured(1);
            frame.file = match.captured(2);
        }
    }
    return crash;
}

} // namespace

QStringList GameLog::logFiles(const Workspace& workspace) const
{
    const QString folder = workspace.target && !workspace.target->userData.isEmpty() ? workspace.target->userData
                                                                                     : parentFolder(workspace.root);
    return {folder + u"/factorio-previous.log"_s, folder + u"/factorio-current.log"_s};
}

std::vector<LoggedRun> GameLog::readLog(const QStringList& lines, const QString&) const
{
    static const QRegularExpression prefix(uR"(^ *+(\d{1,9}\.\d{3}) (?:(\w++) [\w.]++:\d++: )?)"_s);
    static const QRegularExpression fatal(
        uR"(Failed to load mod[ s]|caused a non-recoverable error|Error while running )"_s);
    LoggedRun run;
    for (qsizetype at = 0; at < lines.size(); ++at) {
        const QRegularExpressionMatch start = prefix.match(lines[at]);
        QStringList text{start.hasMatch() ? lines[at].mid(start.capturedEnd()) : lines[at]};
        if (at == 0)
            run.start = QDateTime::fromString(text[0].section(u';', 0, 0), u"yyyy-MM-dd HH:mm:ss"_s);
        // Text that was copied from the game's dialog has no prefix. What a mod logs is no crash.
        const bool isError = !start.hasMatch() || start.captured(2) == u"Error";
        const bool isCrash = isError && fatal.match(text[0]).hasMatch();
        for (; (isCrash || start.hasMatch()) && at + 1 < lines.size() && !prefix.match(lines[at + 1]).hasMatch(); ++at)
            text.append(lines[at + 1]);
        if (isCrash || (isError && fatal.match(text.join(u'\n')).hasMatch())) {
            run.crash = readCrash(text);
            run.crash->time = run.start.addSecs(qint64(start.captured(1).toDouble()));
        }
    }
    return {run};
}

} // namespace mortise::factorio
