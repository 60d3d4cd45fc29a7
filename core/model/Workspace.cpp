#include "model/Workspace.h"

#include "base/Text.h"
#include "base/Tr.h"
#include "change/History.h"
#include "model/Discovery.h"
#include "model/FolderWalk.h"
#include "model/StoredLibraries.h"

#include <QDir>

namespace mortise {
namespace {

QString absolute(const QString& path)
{
    return QDir::cleanPath(QDir().absoluteFilePath(path));
}

/// A library may hold the workspace, or lie in it, or in another library. The innermost root keeps a mod.
void dropModsFoundTwice(Workspace& workspace)
{
    const auto isInInnerLibrary = [&](const Mod& mod) {
        return std::ranges::any_of(workspace.libraries, [&](const QString& library) {
            return isWithin(mod.folder, library) && !isWithin(workspace.root, library);
        });
    };
    QHash<QString, const Mod*> kept;
    for (const ModPtr& mod : workspace.mods) {
        const Mod*& first = kept[mod->folder];
        if (!first || isInInnerLibrary(*mod))
            first = mod.get();
    }
    std::erase_if(workspace.mods, [&](const ModPtr& mod) { return kept.value(mod->folder) != mod.get(); });
}

void readGameLists(Workspace& workspace)
{
    for (const ModFormat* format : workspace.formats) {
        if ((!workspace.target || workspace.target->format != format) &&
            std::ranges::none_of(workspace.mods, [&](const ModPtr& mod) { return mod->format == format; }))
            continue;
        if (const auto read = format->readGameList(workspace, workspace.gameList); !read)
            workspace.diagnostics.push_back({u"unreadable"_s, Severity::Error, {}, {workspace.root}, read.error()});
        std::ranges::move(format->checkFolders(workspace), std::back_inserter(workspace.diagnostics));
    }
}

/// Leaves out a folder that is missing, or that is reached already.
void addLibrary(Workspace& workspace, const QString& folder)
{
    const QString real = QFileInfo(folder).canonicalFilePath();
    const auto holdsIt = [&](const QString& other) { return isWithin(real, QFileInfo(other).canonicalFilePath()); };
    if (QFileInfo(real).isDir() && !holdsIt(workspace.root) && std::ranges::none_of(workspace.libraries, holdsIt))
        workspace.libraries.append(folder);
}

void addStoredLibraries(Workspace& workspace)
{
    const auto warn = [&](const QString& message) {
        workspace.diagnostics.push_back(
            {u"unreadable"_s, Severity::Warning, {}, {stateFolder(workspace.root)}, message});
    };
    const auto stored = storedLibraries(workspace.root);
    if (!stored)
        return warn(stored.error());
    for (const QString& library : *stored) {
        if (!QFileInfo(library).isDir())
            warn(Tr::tr("The library folder %1 is gone. `mortise libraries remove` forgets it.").arg(library));
        else if (!workspace.libraries.contains(library))
            workspace.libraries.append(library);
    }
}

void addTarget(Workspace& workspace)
{
    workspace.target = nullptr;
    for (const ModFormat* format : workspace.formats) {
        std::optional<Target> target = format->findTarget(workspace.root, workspace.libraries);
        if (!target)
            continue;
        for (const SearchedFolder& folder : target->folders)
            addLibrary(workspace, folder.path);
        if (!target->fault.isEmpty())
            workspace.diagnostics.push_back({u"no-start"_s, Severity::Error, {}, {target->list}, target->fault});
        workspace.target = std::make_shared<Target>(std::move(*target));
        return;
    }
}

Result<std::shared_ptr<Workspace>> discover(WorkspaceSource source, const Cancellation& cancellation)
{
    auto workspace = std::make_shared<Workspace>(Workspace{std::move(source)});
    workspace->givenLibraries = workspace->libraries;
    if (!workspace->readsOnlyFiles) {
        addStoredLibraries(*workspace);
        addTarget(*workspace);
    }
    if (const auto found = discoverMods(*workspace, workspace->root, Mod::Origin::Workspace, cancellation); !found)
        return found.failure();
    if (workspace->mods.empty() && !workspace->target)
        workspace->diagnostics.push_back(
            {u"no-mods"_s,
             Severity::Warning,
             {},
             {workspace->root},
             Tr::tr("There are no mods in '%1'. A mod is a folder with a manifest, such as a .ulmod file.")
                 .arg(workspace->root)});
    for (const QString& library : std::as_const(workspace->libraries)) {
        if (const auto found = discoverMods(*workspace, library, Mod::Origin::Library, cancellation); !found)
            return found.failure();
    }
    if (!workspace->bundled.isEmpty()) {
        if (const auto found = discoverMods(*workspace, workspace->bundled, Mod::Origin::Bundled, cancellation); !found)
            return found.failure();
    }
    if (!workspace->libraries.isEmpty())
        dropModsFoundTwice(*workspace);
    if (const QString stubs = workspace->root + u'/' + gameStubsName.toString();
        workspace->readsOnlyFiles ? bool(workspace->files->read(stubs)) : QFileInfo::exists(stubs))
        workspace->gameStubs = stubs;
    readGameLists(*workspace);
    return workspace;
}

/// A game that is being played writes such files all the time, and none of them bears on its mods.
bool isSavedGame(const Workspace& workspace, const QString& path)
{
    return workspace.isPlayable() && parentFolder(path) == workspace.root && path != workspace.target->list &&
           (path.contains(u".sqlite") || path.endsWith(u".txt")) && !QFileInfo(path).isDir();
}

/// Reads only the mods that hold the paths. Null when that is not enough, as mods may have come or gone.
WorkspacePtr refreshInPlace(const Workspace& old, const QStringList& changedPaths, const FilesPtr& files)
{
    auto workspace = std::make_shared<Workspace>(old);
    workspace->files = files;
    for (const QString& path : changedPaths) {
        if (isSavedGame(old, path))
            continue;
        const int index = old.modAt(path);
        if (index < 0 || path == storedLibrariesPath(old.root))
            return {};
        const ModPtr& before = old.mods[size_t(index)];
        ModPtr& mod = workspace->mods[size_t(index)];
        if (mod == before)
            mod = readAgain(*workspace, *before);
        if (!mod || mod->id != before->id || fileName(path) == gameStubsName)
            return {};
    }
    return workspace;
}

} // namespace

QString Workspace::relativePath(const QString& path) const
{
    if (path.size() > root.size() + 1 && isWithin(path, root))
        return path.sliced(root.size() + 1);
    return QDir(root).relativeFilePath(path);
}

int Workspace::modAt(const QString& path) const
{
    const auto found = std::ranges::find_if(mods, [&](const ModPtr& mod) { return isWithin(path, mod->folder); });
    return found == mods.end() ? -1 : int(found - mods.begin());
}

Result<WorkspacePtr> openWorkspace(WorkspaceSource source, const Cancellation& cancellation)
{
    source.root = absolute(source.root);
    std::ranges::transform(source.libraries, source.libraries.begin(), absolute);
    const auto workspace = discover(std::move(source), cancellation);
    if (!workspace)
        return workspace.failure();
    return WorkspacePtr(*workspace);
}

Result<WorkspacePtr> refreshWorkspace(const Workspace& old, const QStringList& changedPaths, FilesPtr files)
{
    WorkspaceSource source = static_cast<const WorkspaceSource&>(old);
    source.libraries = old.givenLibraries;
    if (files)
        source.files = std::move(files);
    // Past a few paths, looking each one up costs more than reading everything on all cores.
    constexpr qsizetype fewPaths = 200;
    if (changedPaths.size() <= fewPaths) {
        if (WorkspacePtr workspace = refreshInPlace(old, changedPaths, source.files))
            return workspace;
    }

    const auto workspace = discover(std::move(source), {});
    if (!workspace)
        return workspace.failure();
    const QSet<QString> changed(changedPaths.begin(), changedPaths.end());
    QSet<QString> holdsAChange;
    for (QString path : changedPaths) {
        for (; !holdsAChange.contains(path); path = parentFolder(path))
            holdsAChange.insert(path);
    }
    const auto isTouched = [&](const QString& folder) {
        for (QString above = folder; above != parentFolder(above); above = parentFolder(above)) {
            if (changed.contains(above))
                return true;
        }
        return holdsAChange.contains(folder);
    };
    QHash<QString, ModPtr> untouched;
    for (const ModPtr& mod : old.mods) {
        if (!isTouched(mod->folder))
            untouched.insert(mod->folder, mod);
    }
    for (ModPtr& mod : (*workspace)->mods) {
        if (const ModPtr before = untouched.value(mod->folder); before && *before == *mod)
            mod = before;
    }
    return WorkspacePtr(*workspace);
}

} // namespace mortise
