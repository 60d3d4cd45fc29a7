#include "run/Engine.h"

#include "base/Text.h"
#include "base/Tr.h"
#include "games/Installations.h"

namespace mortise::luanti {

Result<Engine> findEngine(const Game& game, const Workspace& workspace)
{
    const Target* const target = workspace.target.get();
    std::vector<GameInstallation> all = game.installations();
    // A packaged program cannot see the scratch world, nor be ended from outside.
    const size_t confined = std::erase_if(all, [](const GameInstallation& one) {
        return one.source == GameInstallation::Source::Flatpak || one.source == GameInstallation::Source::Snap;
    });
    std::erase_if(all, [](const GameInstallation& one) { return one.server.isEmpty() && one.command.isEmpty(); });
    const GameInstallation* const found = installationFor(all, target ? target->userData : QString());
    if (!found) {
        const QString advice = Tr::tr("Install the package luanti-server or minetest-server, or name the folder of a "
                                      "download with `mortise games add`.");
        return Failure{(confined > 0 ? Tr::tr("Mortise cannot run mods in Luanti's Flatpak or Snap. %1")
                                     : Tr::tr("Running these mods needs Luanti, which was not found. %1"))
                           .arg(advice)};
    }
    if (target && !target->fault.isEmpty())
        return Failure{target->fault};
    return Engine{.server = found->server.isEmpty() ? found->command + QStringList{u"--server"_s}
                                                    : QStringList{found->server},
                  .client = found->command.value(0),
                  .version = found->version,
                  .settingsFile = (target ? target->userData : found->userData) + u"/minetest.conf"_s};
}

} // namespace mortise::luanti
