#include "manage/crash/Crash.h"

#include "base/Limits.h"
#include "base/Text.h"
#include "base/Tr.h"
#include "change/History.h"
#include "model/GameInterface.h"
#include "model/ModFiles.h"

#include <QFileInfo>
#include <QRegularExpression>

namespace mortise {
namespace {

Result<QStringList> lastLines(const QString& path)
{
    QFile file(path);
    if (!QFileInfo(path).isFile() || !file.open(QIODevice::ReadOnly))
        return Failure{Tr::tr("The log '%1' is not a file that can be read.").arg(path)};
    file.seek(std::max<qint64>(0, file.size() - limits::textFileBytes));
    const Result<SourceText> text = decodeText(path, file.read(limits::textFileBytes));
    if (!text)
        return text.failure();
    // A log that was copied from a terminal or a web page has colour codes and no-break spaces.
    static const QRegularExpression colour(uR"(\x1B\[[\d;]*+m)"_s);
    QString plain = toQString(text->text()).remove(colour).replace(QChar::Nbsp, u' ');
    QStringList lines = plain.replace(u"\r\n"_s, u"\n"_s).replace(u'\r', u'\n').split(u'\n');
    for (QString& line : lines) {
        while (line.endsWith(u' '))
            line.chop(1);
    }
    return lines;
}

void findMods(const Resolution& resolution, Crash& crash)
{
    const FileFinder finder(resolution);
    if (crash.mod.isEmpty()) {
        StackFrame script{.file = crash.script};
        finder.locate(script, {});
        crash.mod = script.mod;
    }
    for (StackFrame& frame : crash.stack) {
        finder.locate(frame, crash.mod);
        if (!frame.mod.isEmpty() && !crash.modsOnStack.contains(frame.mod))
            crash.modsOnStack.append(frame.mod);
    }
    // The innermost frame is often a library's, which was only given a bad value. So the game's word counts first.
    if (!crash.modsOnStack.contains(crash.mod))
        crash.mod = crash.modsOnStack.value(0, crash.mod);
    const auto place = std::ranges::find(crash.stack, crash.mod, &StackFrame::mod);
    if (!crash.mod.isEmpty() && place != crash.stack.end())
        crash.place = *place;
}

void findChanges(const Resolution& resolution, Crash& crash)
{
    // Logs count whole seconds.
    const QDateTime since = crash.lastGoodStart.addSecs(1);
    const auto isNewer = [&](QString path) {
        // A file in a zip is as new as the zip. Unpacking keeps a file's time of writing, but not that of its metadata.
        while (!QFileInfo::exists(path) && path != parentFolder(path))
            path = parentFolder(path);
        return QFileInfo(path).metadataChangeTime() >= since;
    };
    for (ModIndex index = 0; index < ModIndex(resolution.status.size()); ++index) {
        const Mod& mod = resolution.mod(index);
        const bool isEnabled = resolution.loads(index) || resolution.state(index) == ModStatus::State::Refused;
        if (!isEnabled || mod.origin == Mod::Origin::Bundled)
            continue;
        QStringList files = filesOf(mod);
        files.removeIf(std::not_fn(isNewer));
        if (!files.isEmpty())
            crash.changedMods.push_back({mod.id, files});
    }
    std::ranges::stable_partition(crash.changedMods,
                                  [&](const Crash::ChangedMod& mod) { return crash.modsOnStack.contains(mod.id); });
    if (const auto entries = History(resolution.workspace->root).entries()) {
        for (const History::Entry& entry : *entries) {
            if (entry.time >= since)
                crash.changes.append(entry.title);
        }
    }
}

} // namespace

QString Crash::headline() const
{
    if (mod.isEmpty())
        return phase == Phase::Loading ? Tr::tr("The game stopped while it loaded its mods.")
                                       : Tr::tr("The game crashed during play.");
    return (phase == Phase::Loading ? Tr::tr("'%1' stopped the game from loading.")
                                    : Tr::tr("'%1' crashed the game during play."))
        .arg(mod);
}

Result<std::optional<Crash>> explainCrash(const Resolution& resolution, const QString& log)
{
    const Workspace& workspace = *resolution.workspace;
    const auto* const game = gameInterface<CrashLogs>(workspace);
    if (!game)
        return Failure{Tr::tr("'%1' holds no mods of a game whose log Mortise reads.").arg(workspace.root)};
    QStringList logs{log};
    if (log.isEmpty()) {
        logs = game->logFiles(workspace);
        const QString usual = logs.value(logs.size() - 1);
        logs.removeIf([](const QString& path) { return !QFileInfo::exists(path); });
        if (logs.isEmpty())
            return Failure{usual.isEmpty() ? Tr::tr("It is not known where the game keeps its log for this folder.")
                                           : Tr::tr("The game has written no log at '%1'.").arg(usual)};
    }

    std::optional<Crash> last;
    QDateTime lastGoodStart;
    for (const QString& path : std::as_const(logs)) {
        const Result<QStringList> lines = lastLines(path);
        if (!lines)
            return lines.failure();
        // A log that the user names may come from anywhere.
        for (LoggedRun& run : game->readLog(*lines, log.isEmpty() && workspace.target ? workspace.root : QString())) {
            if (run.crash) {
                last = Crash{std::move(*run.crash), path};
                last->lastGoodStart = lastGoodStart;
                continue;
            }
            lastGoodStart = run.start;
            if (last)
                last->hasRunSince = true;
        }
    }
    if (last)
        findMods(resolution, *last);
    if (last && last->lastGoodStart.isValid())
        findChanges(resolution, *last);
    return last;
}

} // namespace mortise
