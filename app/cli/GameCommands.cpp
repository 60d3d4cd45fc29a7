#include "Changes.h"
#include "DiagnosticText.h"
#include "Table.h"
#include "WorkspaceOptions.h"
#include "base/Text.h"
#include "base/Tr.h"
#include "games/Installations.h"
#include "games/Play.h"
#include "model/StoredLibraries.h"

#include <QProcess>

namespace mortise::cli {
namespace {

using Style = Terminal::Style;

QString programOf(const GameInstallation& installation)
{
    return installation.command.value(0, installation.server);
}

QJsonObject describe(const InstalledGame& game)
{
    const GameInstallation& installation = game.installation;
    QJsonArray targets;
    for (const TargetSummary& target : game.targets)
        targets.append(QJsonObject{{u"name"_s, target.name}, {u"path"_s, target.path}, {u"game"_s, target.gameId}});
    const int source = int(installation.source);
    return {{u"engine"_s, installation.format->traits().id},
            {u"version"_s, installation.version},
            // Not translated: scripts read it.
            {u"source"_s, u"system flatpak snap steam added"_s.section(u' ', source, source)},
            {u"program"_s, programOf(installation)},
            {u"userData"_s, installation.userData},
            {u"targets"_s, targets}};
}

void print(Terminal& out, const InstalledGame& game)
{
    const GameInstallation& installation = game.installation;
    out.write(u"%1 %2"_s.arg(installation.format->traits().name, installation.version).trimmed(), Style::Bold);
    const QString program = programOf(installation);
    out.line(u"  %1  %2"_s.arg(sourceName(installation.source), program.isEmpty() ? installation.userData : program),
             Style::Dim);
    Table rows;
    for (const TargetSummary& target : game.targets)
        rows.push_back({{target.name, Style::Bold}, {target.gameTitle}, {target.path, Style::Dim}});
    printTable(out, rows);
    if (rows.empty())
        out.line(u"  "_s + Tr::tr("Nothing has been played in %1 yet.").arg(installation.userData), Style::Dim);
}

Exit games(const Invocation& call)
{
    const bool asJson = call.choice(u"format"_s, textOrJson()) == u"json";
    const std::vector<const ModFormat*> known = call.extensions.all<ModFormat>();
    const QStringList words = call.arguments.positionalArguments();
    if (words.size() == 2 && words.first() == u"add")
        orAbort(addGameFolder(words.last(), known));
    else if (words.size() == 2 && words.first() == u"remove")
        orAbort(forgetGameFolder(words.last()));
    else if (!words.isEmpty())
        throw Abort{Exit::Usage, Tr::tr("Give nothing, or `add FOLDER`, or `remove FOLDER`.")};

    if (const auto readable = checkAddedGameFolders(); !readable)
        call.err.line(readable.error(), Style::Yellow);
    QJsonArray list;
    for (const InstalledGame& game : findInstalledGames(known)) {
        if (!asJson)
            print(list.isEmpty() ? call.out : call.out.line(), game);
        list.append(describe(game));
    }
    if (asJson)
        call.out.writeJson({{u"installations"_s, list}});
    else if (list.isEmpty())
        call.out.line(Tr::tr("No game was found. `mortise games add FOLDER` names one that lies elsewhere."));
    return Exit::Fine;
}

Exit play(const Invocation& call)
{
    const WorkspacePtr workspace = readWorkspace(call, call.arguments.positionalArguments().value(0, u"."_s));
    const PlayCommand command = orAbort(playCommandFor(*workspace));
    printDiagnostics(call.err, *workspace,
                     resolve(workspace, withBisect(call, *workspace, workspace->gameList))->startFaults);
    call.out.line((QStringList{command.program} + command.arguments).join(u' '), Style::Dim).flush();
    if (call.arguments.isSet(u"dry-run"_s))
        return Exit::Fine;
    QProcess game;
    prepare(game, command);
    game.setProcessChannelMode(QProcess::ForwardedChannels);
    game.setInputChannelMode(QProcess::ForwardedInputChannel);
    game.start();
    if (!game.waitForStarted(-1))
        throw Abort{Exit::Faults, Tr::tr("%1 cannot be started: %2.").arg(command.program, game.errorString())};
    game.waitForFinished(-1);
    if (game.exitStatus() != QProcess::NormalExit || game.exitCode() != 0)
        throw Abort{Exit::Faults, Tr::tr("The game ended badly. `mortise crash` explains its log.")};
    return Exit::Fine;
}

Exit libraries(const Invocation& call)
{
    const QString root = inFolder(call);
    recoverWorkspace(call, root);
    QStringList stored = orAbort(storedLibraries(root));
    const QStringList words = call.arguments.positionalArguments();
    if (words.isEmpty()) {
        const WorkspacePtr workspace = readWorkspace(call, root);
        for (const QString& library : workspace->libraries)
            call.out.line(library, stored.contains(library) ? Style::Plain : Style::Dim);
        return Exit::Fine;
    }
    const QStringList named = words.mid(1) + givenLibraries(call);
    if (named.isEmpty() || (words.first() != u"add" && words.first() != u"remove"))
        throw Abort{Exit::Usage, Tr::tr("Give nothing, or `add` or `remove` with folders or `--game ID`.")};
    for (const QString& name : named) {
        const QString folder = absolutePath(name);
        if (words.first() == u"remove" && stored.removeAll(folder) == 0)
            throw Abort{Exit::Faults, Tr::tr("%1 is not among the stored library folders.").arg(name)};
        if (words.first() == u"add" && !QFileInfo(folder).isDir())
            throw Abort{Exit::Usage, Tr::tr("%1 is not a folder.").arg(name)};
        if (words.first() == u"add" && !stored.contains(folder))
            stored.append(folder);
    }
    const Change change = orAbort(storingLibraries(root, stored));
    call.out.line(change.isEmpty() ? Tr::tr("There is nothing to change.") : change.title());
    carryOut(call, root, change, Preview::None);
    return Exit::Fine;
}

} // namespace

Command gamesCommand()
{
    return {.name = u"games"_s,
            .syntax = u"[add|remove FOLDER]"_s,
            .summary = Tr::tr("List the installed games and their worlds, or name a game's folder."),
            .options = {formatOption(textOrJson())},
            .mostArguments = 2,
            .run = games};
}

Command playCommand()
{
    return {.name = u"play"_s,
            .syntax = u"[PATH]"_s,
            .summary = Tr::tr("Start the installed game on a world or a mods folder."),
            .options = {{u"dry-run"_s, Tr::tr("Show the command, and start nothing.")}},
            .run = play};
}

Command librariesCommand()
{
    return {.name = u"libraries"_s,
            .syntax = u"[add|remove DIR...]"_s,
            .summary = Tr::tr("List the workspace's library folders, or store some with it."),
            .options = {inOption(), gameOption(), dryRunOption()},
            .mostArguments = -1,
            .run = libraries};
}

} // namespace mortise::cli
