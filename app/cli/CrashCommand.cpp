#include "Changes.h"
#include "Table.h"
#include "WorkspaceOptions.h"
#include "base/Text.h"
#include "base/Tr.h"
#include "manage/crash/Crash.h"

#include <QJsonArray>

namespace mortise::cli {
namespace {

using Style = Terminal::Style;

QString fileOf(const Workspace& workspace, const StackFrame& frame)
{
    return workspace.modAt(frame.file) < 0 ? frame.file : workspace.relativePath(frame.file);
}

QString placeOf(const Workspace& workspace, const StackFrame& frame)
{
    return fileOf(workspace, frame) + u':' + QString::number(frame.line);
}

QStringList relativePaths(const Workspace& workspace, QStringList paths)
{
    for (QString& path : paths)
        path = workspace.relativePath(path);
    return paths;
}

QJsonObject toJson(const Workspace& workspace, const Crash& crash)
{
    QJsonArray stack;
    for (const StackFrame& frame : crash.stack)
        stack.append(
            QJsonObject{{u"mod"_s, frame.mod}, {u"file"_s, fileOf(workspace, frame)}, {u"line"_s, frame.line}});
    QJsonObject changedMods;
    for (const Crash::ChangedMod& mod : crash.changedMods)
        changedMods.insert(mod.id, QJsonArray::fromStringList(relativePaths(workspace, mod.files)));
    const StackFrame place = crash.place.value_or(StackFrame());
    return {{u"phase"_s, crash.phase == Crash::Phase::Loading ? u"loading"_s : u"playing"_s},
            {u"time"_s, crash.time.toString(Qt::ISODate)},
            {u"mod"_s, crash.mod},
            {u"file"_s, fileOf(workspace, place)},
            {u"line"_s, place.line},
            {u"message"_s, crash.message},
            {u"stack"_s, stack},
            {u"mods"_s, QJsonArray::fromStringList(crash.modsOnStack)},
            {u"hasRunSince"_s, crash.hasRunSince},
            {u"lastGoodStart"_s, crash.lastGoodStart.toString(Qt::ISODate)},
            {u"changedMods"_s, changedMods},
            {u"changes"_s, QJsonArray::fromStringList(crash.changes)}};
}

void printText(Terminal& out, const Workspace& workspace, const Crash& crash)
{
    const auto timeText = [](const QDateTime& time) { return time.toString(u"yyyy-MM-dd HH:mm:ss"); };
    out.write(crash.headline(), Style::Red).line(u"  "_s + timeText(crash.time), Style::Dim);
    if (crash.place)
        out.line(placeOf(workspace, *crash.place), Style::Bold);
    out.line(crash.message);
    if (crash.hasRunSince)
        out.line(Tr::tr("The game has run without a crash since then."), Style::Green);
    Table frames;
    for (const StackFrame& frame : crash.stack) {
        if (!frame.mod.isEmpty() || crash.modsOnStack.isEmpty())
            frames.push_back({{frame.mod, Style::Bold}, {placeOf(workspace, frame)}, {frame.function, Style::Dim}});
    }
    if (!frames.empty())
        printTable(out.line().line(Tr::tr("On the stack, innermost first"), Style::Bold), frames);

    if (!crash.lastGoodStart.isValid()) {
        out.line().line(Tr::tr("The log has no earlier good start to compare with."), Style::Dim);
        return;
    }
    Table changes;
    for (const Crash::ChangedMod& mod : crash.changedMods)
        changes.push_back({{mod.id, Style::Bold}, {listOfNames(relativePaths(workspace, mod.files), 3)}});
    out.line().line(Tr::tr("Changed since the last good start, at %1").arg(timeText(crash.lastGoodStart)), Style::Bold);
    for (const QString& title : crash.changes)
        out.line(u"  "_s + title);
    printTable(out, changes);
    if (changes.empty() && crash.changes.isEmpty())
        out.line(u"  "_s + Tr::tr("No enabled mod's files, and nothing through Mortise."));
}

Exit runCrash(const Invocation& call)
{
    const bool asJson = call.choice(u"format"_s, textOrJson()) == u"json";
    const ResolutionPtr resolution = resolveWorkspace(call);
    const QString log = call.arguments.isSet(u"log"_s) ? absolutePath(call.arguments.value(u"log"_s)) : QString();
    const Result<std::optional<Crash>> explained = explainCrash(*resolution, log);
    if (!explained)
        throw Abort{Exit::Usage, explained.error() + (log.isEmpty() ? u' ' + Tr::tr("--log names a log.") : QString())};
    const std::optional<Crash>& crash = *explained;
    if (asJson)
        call.out.writeJson({{u"crash"_s, crash ? toJson(*resolution->workspace, *crash) : QJsonValue()}});
    else if (crash)
        printText(call.out, *resolution->workspace, *crash);
    else
        call.out.line(Tr::tr("The log holds no crash."));
    return Exit::Fine;
}

} // namespace

Command crashCommand()
{
    const QList<QCommandLineOption> options{{u"log"_s, Tr::tr("Read this log in place of the game's own."), u"FILE"_s},
                                            formatOption(textOrJson())};
    return {.name = u"crash"_s,
            .syntax = u"[PATH]"_s,
            .summary = Tr::tr("Explain the last crash in the game's log."),
            .options = options + workspaceOptions(),
            .run = runCrash};
}

} // namespace mortise::cli
