#include "manage/install/Install.h"

#include "base/Text.h"
#include "base/Tr.h"
#include "manage/install/Installed.h"
#include "platform/Disk.h"

namespace mortise {

Result<Intent> removing(const Setup& setup, const std::vector<ModIndex>& mods)
{
    const Workspace& workspace = setup.workspace();
    QSet<const Mod*> toRemove;
    QStringList ids;
    for (const ModIndex index : mods) {
        toRemove.insert(&setup.resolution->mod(index));
        ids.append(setup.resolution->mod(index).id);
    }
    ids.removeDuplicates();
    Intent intent(Tr::tr("Remove %1").arg(namesInTitle(ids)), setup);
    auto next = std::make_shared<Workspace>(workspace);
    std::erase_if(next->mods, [&](const ModPtr& mod) { return toRemove.contains(mod.get()); });

    for (const ModPtr& mod : workspace.mods) {
        if (!toRemove.contains(mod.get()))
            continue;
        const QString path = storedPath(*mod);
        Result<> done = checkRemovable(workspace, *mod);
        if (done)
            done = intent.files.remove(path);
        if (!done)
            return done.failure();
        const bool isLink = disk::typeOf(path) == disk::Type::symlink;
        intent.fileEffects.push_back({Effect::Kind::Remove, mod->id,
                                      (isLink ? Tr::tr("Only the link %1 goes. What it leads to stays.")
                                              : Tr::tr("%1 goes, and is kept for undo."))
                                          .arg(workspace.relativePath(path))});
    }

    StoredProfile profile = setup.profile;
    for (const QString& id : std::as_const(ids)) {
        if (std::ranges::any_of(next->mods, [&](const ModPtr& mod) { return mod->id == id; }))
            continue;
        profile.chosen.remove(id);
        profile.dependencies.remove(id);
        profile.choices.disabled.remove(id);
        profile.choices.copies.remove(id);
        profile.choices.providers.removeIf([&](const auto& entry) { return entry.value() == id; });
        if (const auto removed = intent.files.remove(receiptPath(workspace, id)); !removed)
            return removed.failure();
    }
    intent.alwaysSaves = profile.file.state != StateFile::State::Missing;
    intent.start = Setup::of(next, profile);

    // What loaded and is refused without them gets disabled, so that the rest still loads cleanly.
    const Resolution& without = *intent.start.resolution;
    for (const ModIndex index : without.refused()) {
        if (const QString& id = without.mod(index).id; setup.resolution->loads(setup.resolution->find(id)))
            intent.fallen.append(id);
    }
    intent.request.mayEnable = false;
    return intent;
}

} // namespace mortise
