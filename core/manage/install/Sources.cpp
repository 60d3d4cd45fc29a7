#include "manage/install/Sources.h"

#include "base/Text.h"
#include "manage/install/Installed.h"
#include "manage/profiles/ModPlace.h"
#include "manage/profiles/StoredProfile.h"
#include "model/GameInterface.h"
#include "platform/Disk.h"

namespace mortise {
namespace {

std::optional<InstalledPackage> asInstalled(const Mod& whole)
{
    const auto* sources = dynamic_cast<const PackageSources*>(whole.format);
    const auto source = sources ? sources->sourceOf(whole) : std::nullopt;
    const QString path = storedPath(whole);
    if (!source || disk::typeOf(path) == disk::Type::symlink || QFileInfo::exists(path + u"/.git"_s))
        return {};
    return InstalledPackage{*source, whole.id, path, whole.version.text()};
}

void addGames(const Workspace& workspace, std::vector<InstalledPackage>& found)
{
    const Game* game = workspace.target ? gameOf(workspace.target->format) : nullptr;
    if (!game || workspace.target->gamesFolder.isEmpty())
        return;
    for (const QFileInfo& folder :
         QDir(workspace.target->gamesFolder).entryInfoList(QDir::Dirs | QDir::NoDotAndDotDot)) {
        const auto package = game->packageAt(folder.filePath());
        auto one =
            package ? asInstalled(asOneMod(*package, *workspace.target->format, Mod::Origin::Library)) : std::nullopt;
        if (!one)
            continue;
        one->isGame = true;
        for (ModIndex index = 0; index < ModIndex(workspace.mods.size()); ++index) {
            if (isWithin(workspace.mods[size_t(index)]->folder, one->path))
                one->mods.push_back(index);
        }
        found.push_back(std::move(*one));
    }
}

} // namespace

std::vector<InstalledPackage> installedPackages(const Workspace& workspace)
{
    std::vector<InstalledPackage> found;
    QSet<QString> seenPacks;
    for (ModIndex index = 0; index < ModIndex(workspace.mods.size()); ++index) {
        const Mod& mod = *workspace.mods[size_t(index)];
        if (ownerOf(workspace, mod) != ModOwner::Player || mod.folder == workspace.root)
            continue;
        const bool isMember = isInPackage(workspace, mod);
        std::optional<InstalledPackage> fresh;
        if (!isMember) {
            fresh = asInstalled(mod);
        } else if (!seenPacks.contains(mod.package)) {
            seenPacks.insert(mod.package);
            if (const auto package = packageOf(mod))
                fresh = asInstalled(asOneMod(*package, *mod.format, mod.origin));
        }
        if (fresh)
            found.push_back(*fresh);
        if (fresh || (isMember && !found.empty() && found.back().path == mod.package))
            found.back().mods.push_back(index);
    }
    addGames(workspace, found);
    return found;
}

void namePackages(StoredProfile& profile, const Workspace& workspace)
{
    const auto* sources = gameInterface<PackageSources>(workspace);
    if (!sources)
        return;
    const QStringList absent = profile.missingFrom(workspace);
    QJsonObject packages;
    const QJsonObject stored = profile.file.json[u"packages"].toObject();
    for (auto entry = stored.begin(); entry != stored.end(); ++entry) {
        if (std::ranges::any_of(toStringList(entry.value()[u"mods"]),
                                [&](const QString& id) { return absent.contains(id); }))
            packages.insert(entry.key(), entry.value());
    }
    const ResolutionPtr resolution = resolve(std::make_shared<Workspace>(workspace), profile.choices);
    for (const InstalledPackage& package : installedPackages(workspace)) {
        QStringList inUse;
        for (const ModIndex index : package.mods) {
            if (!resolution->mod(index).isAlwaysOn &&
                (resolution->loads(index) || resolution->state(index) == ModStatus::State::Refused))
                inUse.append(resolution->mod(index).id);
        }
        if (!inUse.isEmpty())
            packages.insert(package.source.package, QJsonObject{{u"source"_s, sources->catalogueId()},
                                                                {u"release"_s, package.source.release},
                                                                {u"mods"_s, QJsonArray::fromStringList(inUse)}});
    }
    profile.file.json.insert(u"packages", packages.isEmpty() ? QJsonValue(QJsonValue::Undefined) : packages);
}

std::vector<PackageSource> sharedPackages(const StoredProfile& profile, const QString& catalogueId)
{
    std::vector<PackageSource> found;
    const QJsonObject stored = profile.file.json[u"packages"].toObject();
    for (auto entry = stored.begin(); entry != stored.end(); ++entry) {
        if (const QJsonValue value = entry.value(); value[u"source"].toString() == catalogueId)
            found.push_back({entry.key(), value[u"release"].toVariant().toString()});
    }
    return found;
}

} // namespace mortise
