#include "manage/install/Install.h"

#include "base/Text.h"
#include "base/Tr.h"
#include "games/Installations.h"
#include "manage/install/Installed.h"
#include "manage/profiles/ModPlace.h"
#include "platform/Disk.h"

namespace mortise {
namespace {

/// What goes from the disk in one piece.
struct Removal {
    Mod whole;
    std::vector<const Mod*> mods;
};

Result<std::vector<Removal>> removalsOf(const Workspace& workspace, const QSet<const Mod*>& named,
                                        const QStringList& games)
{
    std::vector<Removal> removals;
    for (const ModPtr& mod : workspace.mods) {
        if (!named.contains(mod.get()))
            continue;
        const bool isOwn = ownerOf(workspace, *mod) == ModOwner::Player;
        const auto package = isOwn && isInPackage(workspace, *mod) ? packageOf(*mod) : std::nullopt;
        if (!package || removals.empty() || removals.back().whole.folder != package->folder)
            removals.push_back({package ? asOneMod(*package, *mod->format, mod->origin) : *mod});
        removals.back().mods.push_back(mod.get());
    }
    for (const Removal& removal : removals) {
        if (std::ranges::any_of(workspace.mods, [&](const ModPtr& mod) {
                return mod->package == removal.whole.folder && !named.contains(mod.get());
            }))
            return Failure{Tr::tr("'%1' is part of the pack '%2'. Remove the whole pack, or turn the mod off.")
                               .arg(removal.mods.front()->id, removal.whole.id)};
    }
    for (const QString& folder : games) {
        const Game* game = workspace.target ? gameOf(workspace.target->format) : nullptr;
        const auto package = game ? game->packageAt(folder) : std::nullopt;
        if (!package)
            return Failure{Tr::tr("There is no game in %1.").arg(folder)};
        if (workspace.isPlayable() && isSameFolder(folder, workspace.target->gameFolder))
            return Failure{Tr::tr("'%1' is this world's game, so it cannot be removed from here.").arg(package->id)};
        removals.push_back({asOneMod(*package, *workspace.target->format, Mod::Origin::Library)});
    }
    return removals;
}

Result<> addRemoval(const Workspace& workspace, const Removal& removal, Intent& intent)
{
    const Mod& whole = removal.whole;
    const QString path = storedPath(whole);
    Result<> done = checkRemovable(workspace, whole);
    if (done)
        done = intent.files.remove(path);
    if (done && whole.folder == whole.package)
        done = intent.files.remove(receiptPath(workspace, whole));
    const bool isLink = disk::typeOf(path) == disk::Type::symlink;
    intent.fileEffects.push_back(
        {Effect::Kind::Remove, whole.id,
         (isLink ? Tr::tr("Only the link %1 goes. What it leads to stays.") : Tr::tr("%1 goes, and is kept for undo."))
             .arg(shownPath(workspace, path))});
    const QStringList users = otherUsers(workspace, removal.mods.empty() ? std::vector{&whole} : removal.mods);
    if (!users.isEmpty())
        intent.fileEffects.push_back({Effect::Kind::Warning, whole.id,
                                      Tr::tr("These worlds use it, and lose it too: %1.").arg(listOfNames(users)),
                                      true});
    return done;
}

} // namespace

Result<Intent> removing(const Setup& setup, const std::vector<ModIndex>& mods, const QStringList& games)
{
    const Workspace& workspace = setup.workspace();
    QSet<const Mod*> toRemove;
    QMap<QString, const Mod*> byId;
    for (const ModIndex index : mods) {
        toRemove.insert(&setup.resolution->mod(index));
        byId.insert(setup.resolution->mod(index).id, &setup.resolution->mod(index));
    }
    const auto removals = removalsOf(workspace, toRemove, games);
    if (!removals)
        return removals.failure();
    QStringList names;
    for (const Removal& removal : *removals)
        names.append(removal.whole.id);
    names.removeDuplicates();
    Intent intent(Tr::tr("Remove %1").arg(namesInTitle(names)), setup);
    for (const Removal& removal : *removals) {
        if (const auto added = addRemoval(workspace, removal, intent); !added)
            return added.failure();
    }
    auto next = std::make_shared<Workspace>(workspace);
    std::erase_if(next->mods, [&](const ModPtr& mod) { return toRemove.contains(mod.get()); });

    StoredProfile profile = setup.profile;
    for (const Mod* gone : std::as_const(byId)) {
        const QString& id = gone->id;
        if (workspace.isPlayable() && toRemove.contains(&setup.resolution->mod(setup.resolution->find(id))))
            profile.choices.copies.remove(id);
        if (std::ranges::any_of(next->mods, [&](const ModPtr& mod) { return mod->id == id; }))
            continue;
        profile.chosen.remove(id);
        profile.dependencies.remove(id);
        profile.choices.disabled.remove(id);
        profile.choices.copies.remove(id);
        profile.choices.providers.removeIf([&](const auto& entry) { return entry.value() == id; });
        if (const auto removed = intent.files.remove(receiptPath(workspace, *gone)); !removed)
            return removed.failure();
    }
    intent.alwaysSaves = workspace.isPlayable() || profile.file.state != StateFile::State::Missing;
    intent.start = Setup::of(next, profile);

    // What loaded and is refused without them gets disabled, so that the rest still loads cleanly.
    const Resolution& without = *intent.start.resolution;
    for (const ModIndex index : without.refused()) {
        const Mod& mod = without.mod(index);
        if (!setup.resolution->loads(setup.resolution->find(mod.id)))
            continue;
        const Refusal& refusal = *without.status[size_t(index)].refusal;
        if (refusal.dependency && refusal.dependency->need == Dependency::Need::Optional && refusal.cause != index)
            continue; // It loads again once the others are off.
        if (mod.isAlwaysOn && workspace.isPlayable())
            return Failure{Tr::tr("The game would not start, as it always loads '%1'. %2").arg(mod.id, refusal.reason)};
        intent.fallen.append(mod.id);
    }
    intent.request.mayEnable = false;
    return intent;
}

} // namespace mortise
