#include "resolve/ResolveAgain.h"

namespace mortise {

std::optional<std::vector<ModIndex>> modsWithEditedCode(const Workspace& before, const Workspace& after)
{
    if (before.root != after.root || before.mods.size() != after.mods.size())
        return {};
    std::vector<ModIndex> edited;
    for (size_t index = 0; index < after.mods.size(); ++index) {
        if (before.mods[index] == after.mods[index])
            continue;
        if (*before.mods[index] != *after.mods[index])
            return {};
        edited.push_back(ModIndex(index));
    }
    return edited;
}

ResolutionPtr resolveAgain(const Resolution& previous, WorkspacePtr workspace, Profile profile)
{
    const std::optional<std::vector<ModIndex>> edited = modsWithEditedCode(*previous.workspace, *workspace);
    // A refusal points into its mod, so it cannot be carried over to a new reading of that mod.
    const auto isRefused = [&](ModIndex mod) { return previous.state(mod) == ModStatus::State::Refused; };
    if (!edited || profile != previous.profile || std::ranges::any_of(*edited, isRefused))
        return resolve(std::move(workspace), std::move(profile));
    auto resolution = std::make_shared<Resolution>(previous);
    resolution->workspace = std::move(workspace);
    return resolution;
}

} // namespace mortise
