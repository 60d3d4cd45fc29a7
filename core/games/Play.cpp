#include "games/Play.h"

#include "base/Text.h"
#include "base/Tr.h"
#include "change/History.h"
#include "model/Workspace.h"

#include <QProcess>

namespace mortise {

Result<PlayCommand> playCommandFor(const Workspace& workspace)
{
    if (!workspace.isPlayable())
        return Failure{
            Tr::tr("%1 is not a world, nor a game's mods folder. `mortise games` lists those.").arg(workspace.root)};
    const Target& target = *workspace.target;
    const Game* game = gameOf(target.format);
    if (!game)
        return Failure{Tr::tr("Mortise cannot start %1. Start it yourself.").arg(target.format->traits().name)};
    if (!target.fault.isEmpty())
        return Failure{target.fault};
    const QString trial = trialFolder(workspace.root);
    const bool isSearching = QFileInfo::exists(stateFolder(workspace.root) + u"/bisect.json"_s);
    return game->playCommand(target, isSearching && QFileInfo(trial).isDir() ? trial : target.path);
}

void prepare(QProcess& process, const PlayCommand& command)
{
    QProcessEnvironment environment = QProcessEnvironment::systemEnvironment();
    for (const auto& [name, value] : command.environment.asKeyValueRange())
        environment.insert(name, value);
    process.setProcessEnvironment(environment);
    process.setProgram(command.program);
    process.setArguments(command.arguments);
    // The current folder may be a workspace, whose files must not be loaded as the program's.
    process.setWorkingDirectory(parentFolder(command.program));
}

QString trialFolder(const QString& root)
{
    return stateFolder(root) + u"/trial"_s;
}

} // namespace mortise
