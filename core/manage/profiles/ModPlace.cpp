#include "manage/profiles/ModPlace.h"

#include "base/Tr.h"
#include "platform/Paths.h"

namespace mortise {
namespace {

using Role = SearchedFolder::Role;

bool liesIn(const Workspace& workspace, const Mod& mod, Role role)
{
    return workspace.target && std::ranges::any_of(workspace.target->folders, [&](const SearchedFolder& folder) {
               return folder.role == role && isWithin(mod.folder, folder.path);
           });
}

} // namespace

ModOwner ownerOf(const Workspace& workspace, const Mod& mod)
{
    if (mod.origin == Mod::Origin::Bundled)
        return ModOwner::StandIn;
    if (liesIn(workspace, mod, Role::Game) || (mod.origin == Mod::Origin::Library && mod.isAlwaysOn))
        return ModOwner::Game;
    const bool isAddOn = workspace.target && isWithin(mod.folder, workspace.target->addOnFolder);
    return mod.origin == Mod::Origin::Workspace || isAddOn ? ModOwner::Player : ModOwner::Library;
}

QString whyNotSwitchable(const Workspace& workspace, const Mod& mod)
{
    if (mod.isAlwaysOn && ownerOf(workspace, mod) == ModOwner::Game)
        return Tr::tr("It is part of the game, which always loads it.");
    if (mod.isAlwaysOn && liesIn(workspace, mod, Role::Own))
        return Tr::tr("It lies in the world's own folder of mods, so it always loads. Remove it to be rid of it.");
    if (workspace.isPlayable() && mod.format == workspace.target->format &&
        std::ranges::count(workspace.target->folders, Role::AddOns, &SearchedFolder::role) == 0)
        return Tr::tr("This world has a game of its own, and so loads no add-ons.");
    return {};
}

std::optional<Package> packageOf(const Mod& mod)
{
    const Game* game = gameOf(mod.format);
    return game && !mod.package.isEmpty() ? game->packageAt(mod.package) : std::nullopt;
}

bool isInPackage(const Workspace& workspace, const Mod& mod)
{
    return !mod.package.isEmpty() && !isWithin(workspace.root, mod.package);
}

std::vector<ModIndex> packMembers(const Workspace& workspace, const QString& name)
{
    QMap<QString, std::vector<ModIndex>> packs;
    for (ModIndex index = 0; index < ModIndex(workspace.mods.size()); ++index) {
        if (const Mod& mod = *workspace.mods[size_t(index)]; isInPackage(workspace, mod))
            packs[mod.package].push_back(index);
    }
    std::vector<ModIndex> best;
    for (const auto& [folder, members] : packs.asKeyValueRange()) {
        if (folder == platform::absolutePath(name, workspace.root) || folder == platform::absolutePath(name))
            return members;
        const Mod& first = *workspace.mods[size_t(members.front())];
        const bool isNamed = fileName(folder) == name || packageOf(first).value_or(Package()).id == name;
        if (isNamed && (best.empty() || ownerOf(workspace, first) == ModOwner::Player))
            best = members;
    }
    return best;
}

} // namespace mortise
