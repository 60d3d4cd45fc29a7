#include "refactor/rename/ProfileRenaming.h"

#include "base/Tr.h"
#include "manage/profiles/Profiles.h"

namespace mortise::refactor {
namespace {

void renameKey(QMap<QString, QString>& map, const QString& from, const QString& to)
{
    // What is left of an earlier thing with the new name must not apply to this one.
    map.remove(to);
    if (map.contains(from))
        map.insert(to, map.take(from));
}

Result<> updateProfiles(const Workspace& workspace, const Workspace& afterwards, Refactoring& refactoring,
                        const std::function<void(StoredProfile&)>& update)
{
    const Profiles profiles(workspace);
    for (const QString& name : profiles.names()) {
        Result<StoredProfile> profile = profiles.load(name);
        if (!profile || !profile->damage.isEmpty()) {
            refactoring.left.push_back(leftAlone({}, {stateFolder(workspace.root)},
                                                 Tr::tr("The profile '%1' keeps the old name. %2")
                                                     .arg(name, profile ? profile->damage : profile.error())));
            continue;
        }
        const QByteArray before = profile->toBytes(workspace);
        update(*profile);
        if (profile->file.state == StateFile::State::Missing || profile->toBytes(afterwards) == before)
            continue;
        if (Result<> saved = Profiles(afterwards).save(*profile, refactoring.change); !saved)
            return saved;
    }
    return {};
}

} // namespace

Result<> renameServiceInProfiles(const Workspace& workspace, const QString& from, const QString& to,
                                 Refactoring& refactoring)
{
    return updateProfiles(workspace, workspace, refactoring,
                          [&](StoredProfile& profile) { renameKey(profile.choices.providers, from, to); });
}

Result<> renameModInProfiles(const Workspace& workspace, const QString& from, const QString& to,
                             const QMap<QString, QString>& folders, Refactoring& refactoring)
{
    // A saved profile names every mod of the workspace.
    Workspace afterwards = workspace;
    for (ModPtr& mod : afterwards.mods) {
        if (mod->id != from)
            continue;
        auto renamed = std::make_shared<Mod>(*mod);
        renamed->id = to;
        mod = std::move(renamed);
    }
    return updateProfiles(workspace, afterwards, refactoring, [&](StoredProfile& profile) {
        for (QSet<QString>* ids : {&profile.chosen, &profile.dependencies, &profile.choices.disabled}) {
            ids->remove(to);
            if (ids->remove(from))
                ids->insert(to);
        }
        std::ranges::replace(profile.choices.providers, from, to);
        renameKey(profile.choices.copies, from, to);
        for (QString& folder : profile.choices.copies)
            folder = folders.value(folder, folder);
    });
}

} // namespace mortise::refactor
