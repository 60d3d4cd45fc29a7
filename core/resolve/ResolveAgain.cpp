#include "resolve/ResolveAgain.h"

#include "resolve/StartRules.h"

namespace mortise {
namespace {

bool declaresAlike(const Mod& before, const Mod& after)
{
    const auto ofMod = [](const Mod& mod) {
        return std::tie(mod.id, mod.version.text(), mod.format, mod.origin, mod.folder, mod.rank, mod.placement,
                        mod.unsearchedFolder, mod.gameBounds);
    };
    const auto ofNeed = [](const Dependency& one) { return std::tuple(one.target, one.need, one.text(), one.orders); };
    const auto ofContract = [](const Contract& one) { return std::tie(one.id, one.version.text(), one.usable); };
    return ofMod(before) == ofMod(after) && !before.manifestFault() == !after.manifestFault() &&
           std::ranges::equal(before.provides, after.provides, {}, &ProvidedService::name, &ProvidedService::name) &&
           std::ranges::equal(before.dependencies, after.dependencies, {}, ofNeed, ofNeed) &&
           std::ranges::equal(before.contracts, after.contracts, {}, ofContract, ofContract);
}

/// A refusal and a cycle point into the mod's files, so they cannot be carried over to a new reading of them.
bool pointsInto(const Resolution& resolution, ModIndex mod)
{
    return resolution.state(mod) == ModStatus::State::Refused ||
           std::ranges::any_of(resolution.cycles, [mod](const Cycle& cycle) { return cycle.ring.front() == mod; });
}

} // namespace

bool resolvesAlike(const Resolution& previous, const Workspace& workspace, const Profile& profile)
{
    const Workspace& old = *previous.workspace;
    if (old.root != workspace.root || old.mods.size() != workspace.mods.size() || profile != previous.profile)
        return false;
    const auto ofTarget = [](const TargetPtr& target) {
        return target ? std::pair(target->engineVersion, target->listed) : std::pair<QString, QSet<QString>>();
    };
    if (ofTarget(old.target) != ofTarget(workspace.target))
        return false;
    for (size_t index = 0; index < old.mods.size(); ++index) {
        const ModPtr &before = old.mods[index], &after = workspace.mods[index];
        if (before != after && (!declaresAlike(*before, *after) || pointsInto(previous, ModIndex(index))))
            return false;
    }
    return true;
}

ResolutionPtr resolveAgain(const Resolution& previous, WorkspacePtr workspace, Profile profile)
{
    if (!resolvesAlike(previous, *workspace, profile))
        return resolve(std::move(workspace), std::move(profile));
    auto resolution = std::make_shared<Resolution>(previous);
    resolution->workspace = std::move(workspace);
    resolution->startFaults = findStartFaults(*resolution);
    return resolution;
}

} // namespace mortise
