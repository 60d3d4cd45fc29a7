#include "StartFaults.h"

#include "EngineVersion.h"
#include "Manifest.h"
#include "base/Text.h"
#include "base/Tr.h"
#include "model/FolderWalk.h"
#include "resolve/StartRules.h"

#include <QFileInfo>

namespace mortise::luanti {
namespace {

using Role = SearchedFolder::Role;

bool isPack(const QString& folder)
{
    return QFileInfo::exists(folder + u"/modpack.conf"_s) || QFileInfo::exists(folder + u"/modpack.txt"_s);
}

const SearchedFolder* searchedFolderOf(const Target* target, const QString& path)
{
    const SearchedFolder* innermost = nullptr;
    if (!target)
        return nullptr;
    for (const SearchedFolder& folder : target->folders) {
        if (isWithin(path, folder.path) && (!innermost || folder.path.size() > innermost->path.size()))
            innermost = &folder;
    }
    return innermost;
}

/// What world.mt calls a folder below `searched`.
QString listedPath(const SearchedFolder& searched, const QString& path)
{
    return searched.prefix + path.mid(searched.path.size());
}

Conf readConf(const Workspace& workspace, const QString& path)
{
    const Result<SourceText> source = workspace.files->readText(path);
    return Conf(source ? *source : SourceText());
}

/// Before 5.12, the engine takes every folder that is not a pack for a mod, named like the folder.
void findFoldersWithoutCode(const Files& files, const QString& folder, FolderWalk& walk, QStringList& found)
{
    const auto entries = files.list(folder);
    for (const FolderEntry& entry : entries ? *entries : std::vector<FolderEntry>()) {
        const QString path = folder + u'/' + entry.name;
        if (!entry.isFolder || entry.name.startsWith(u'.'))
            continue;
        if (!isPack(path) && !QFileInfo(path + u"/init.lua"_s).isFile())
            found.append(path);
        else if (isPack(path) && walk.enters(path, entry))
            findFoldersWithoutCode(files, path, walk, found);
    }
}

/// Whether an enabled mod of the folder's name is loaded in its place.
bool isOverridden(const Workspace& workspace, const SearchedFolder& searched, const QString& path)
{
    const auto level = [](const SearchedFolder& place, const QString& folder) {
        return std::pair(place.role, parentFolder(folder) == place.path);
    };
    return std::ranges::any_of(workspace.mods, [&](const ModPtr& mod) {
        if (mod->id != fileName(path) || !mod->unsearchedFolder.isEmpty() ||
            workspace.gameList.disabled.contains(mod->id))
            return false;
        const SearchedFolder* const place = searchedFolderOf(workspace.target.get(), mod->folder);
        return place && level(*place, mod->folder) > level(searched, path);
    });
}

void checkFoldersWithoutCode(const Workspace& workspace, const Conf& world, std::vector<Diagnostic>& faults)
{
    for (const SearchedFolder& searched : workspace.target->folders) {
        std::vector<Diagnostic> reportedByDiscovery;
        FolderWalk walk(searched.path, reportedByDiscovery);
        QStringList found;
        findFoldersWithoutCode(*workspace.files, searched.path, walk, found);
        for (const QString& path : std::as_const(found)) {
            const QString line = world.value("load_mod_" + fileName(path).toStdString());
            const bool isOn = searched.role != Role::AddOns || isYes(line) || line == listedPath(searched, path);
            if (isOn && !isOverridden(workspace, searched, path))
                faults.push_back(startFault(
                    {path},
                    Tr::tr("Luanti %1 takes the folder '%2' for a mod, and it has no init.lua. Move it away, or "
                           "add an empty modpack.conf if it holds mods.")
                        .arg(workspace.target->engineVersion, workspace.relativePath(path))));
        }
    }
}

void checkGame(const Workspace& workspace, const Conf& game, std::vector<Diagnostic>& faults)
{
    std::ranges::copy(game.misreadings(), std::back_inserter(faults));
    if (const auto unfit = checkEngineVersion(game, workspace.target.get()))
        faults.push_back(*unfit);
    if (isOlderThan(workspace.target.get(), u"5.9"))
        return;
    for (const char* key : {"first_mod", "last_mod"}) {
        const QString id = game.value(key);
        QStringList ids;
        for (const ModPtr& mod : workspace.mods) {
            if (mod->unsearchedFolder.isEmpty() && !workspace.gameList.disabled.contains(mod->id))
                ids.append(mod->id);
        }
        if (!id.isEmpty() && !ids.contains(id))
            faults.push_back(startFault(
                game.source().locate(*game.find(key)),
                Tr::tr("game.conf names '%1' as its %2, and there is no such mod.").arg(id, QLatin1StringView(key)) +
                    didYouMean(nearMatch(id, ids))));
    }
}

/// From 5.17 on, the engine sees only the first of the copies that share a folder, in the order of the disk.
void checkCopiesInOneFolder(const Workspace& workspace, std::vector<Diagnostic>& faults)
{
    QHash<std::pair<QString, QString>, QString> firstCopies;
    for (const ModPtr& mod : workspace.mods) {
        if (mod->format->traits().id != u"luanti" || workspace.gameList.disabled.contains(mod->id))
            continue;
        if (QString& first = firstCopies[{parentFolder(mod->folder), mod->id}]; first.isEmpty())
            first = mod->folder;
        else
            faults.push_back({u"engine-version"_s, Severity::Warning, mod->id, mod->location(),
                              Tr::tr("'%1' is also in '%2'. Luanti 5.17 and newer may load either, so keep only one.")
                                  .arg(mod->id, workspace.relativePath(first))});
    }
}

Diagnostic clashOfCopies(const Workspace& workspace, const Mod& used, const QStringList& folders)
{
    QStringList shown;
    for (const QString& folder : folders)
        shown.append(workspace.relativePath(folder));
    Diagnostic fault = startFault(
        used.location(), Tr::tr("'%1' is in %2, and no copy wins. Keep one of them.").arg(used.id, listOfNames(shown)));
    const SearchedFolder* const searched = searchedFolderOf(workspace.target.get(), used.folder);
    if (used.isAlwaysOn || !searched)
        return fault;
    const Conf world = readConf(workspace, workspace.target->list);
    if (const std::optional<Span> line = world.find("load_mod_" + used.id.toStdString())) {
        const QString path = listedPath(*searched, used.folder);
        fault.location = world.source().locate(*line);
        fault.message += u' ' + Tr::tr("Or pick one in world.mt: load_mod_%1 = %2").arg(used.id, path);
        fault.fix = Fix{Tr::tr("Use the copy in '%1'").arg(path), {{world.source().path(), *line, path.toUtf8()}}};
    }
    return fault;
}

/// Enabled copies at the level of the copy in use clash with it. Those at lower levels are just passed over.
void checkCopies(const Resolution& resolution, const ModFormat& luanti, std::vector<Diagnostic>& faults)
{
    const Workspace& workspace = *resolution.workspace;
    QMap<ModIndex, QStringList> rivals;
    for (const ModPtr& copy : workspace.mods) {
        const ModIndex inUse = resolution.find(copy->id);
        const Mod& used = resolution.mod(inUse);
        if (&used == copy.get() || copy->format != &luanti || used.format != &luanti || copy->rank != used.rank ||
            !copy->unsearchedFolder.isEmpty() || resolution.state(inUse) == ModStatus::State::Disabled)
            continue;
        if (parentFolder(copy->folder) == parentFolder(used.folder) && !isOlderThan(workspace.target.get(), u"5.17"))
            continue;
        if (used.isAlwaysOn || (workspace.isPlayable() && !resolution.profile.copies.contains(used.id)))
            rivals[inUse].append(copy->folder);
    }
    for (const auto& [inUse, others] : rivals.asKeyValueRange())
        faults.push_back(
            clashOfCopies(workspace, resolution.mod(inUse), QStringList{resolution.mod(inUse).folder} + others));
}

/// Before 5.7, the engine starts without the mods that lack something. It still stops at a bad name.
bool stopsAtRefusal(const Resolution& resolution, ModIndex index)
{
    const Mod& mod = resolution.mod(index);
    if (!mod.unsearchedFolder.isEmpty())
        return false;
    return !isOlderThan(resolution.workspace->target.get(), u"5.7") ||
           (!isModName(mod.id) && resolution.status[size_t(index)].furtherFaults.empty());
}

} // namespace

QString unsearchedFolderAround(const ModFolder& folder)
{
    const SearchedFolder* const searched = searchedFolderOf(folder.target, folder.path);
    if (!searched && folder.target && folder.root == folder.target->path && !folder.target->gameId.isEmpty() &&
        !folder.target->list.isEmpty())
        return parentFolder(folder.path);
    // Where no game is known, a plain folder hides a mod only inside a pack or a game.
    const QString top = searched ? searched->path : folder.root;
    QString plain;
    QString unsearched;
    for (QString above = parentFolder(folder.path); isWithin(above, top) && above != parentFolder(above);
         above = parentFolder(above)) {
        if ((searched && above == top) || isPack(above) ||
            (fileName(above) == u"mods" && QFileInfo::exists(parentFolder(above) + u"/game.conf"_s)))
            unsearched = plain;
        else
            plain = above;
    }
    return unsearched;
}

std::vector<Diagnostic> checkFolders(const Workspace& workspace)
{
    std::vector<Diagnostic> faults;
    const Target* const target = workspace.target.get();
    const QString gameFolder = target && !target->gameFolder.isEmpty() ? target->gameFolder : workspace.root;
    checkGame(workspace, readConf(workspace, gameFolder + u"/game.conf"_s), faults);
    if (!workspace.isPlayable() || fileName(target->list) != u"world.mt")
        return faults;
    const Conf world = readConf(workspace, target->list);
    std::ranges::copy(world.misreadings(), std::back_inserter(faults));
    if (isOlderThan(target, u"5.12"))
        checkFoldersWithoutCode(workspace, world, faults);
    if (!isOlderThan(target, u"5.17"))
        checkCopiesInOneFolder(workspace, faults);
    return faults;
}

std::vector<Diagnostic> startFaults(const Resolution& resolution, const ModFormat& luanti)
{
    std::vector<Diagnostic> faults;
    checkCopies(resolution, luanti, faults);
    std::vector<ModIndex> refused = resolution.refused();
    std::erase_if(refused, [&](ModIndex index) { return !stopsAtRefusal(resolution, index); });
    if (resolution.workspace->isPlayable() && !refused.empty())
        faults.push_back(stoppedByRefusals(resolution, refused));
    return faults;
}

} // namespace mortise::luanti
