#include "model/Discovery.h"

#include "base/Tr.h"
#include "model/EncodingWarnings.h"
#include "model/FolderWalk.h"
#include "platform/Paths.h"

namespace mortise {
namespace {

/// A folder to look at, and then what was there.
struct Visit {
    QString path;
    /// The zip file that it is, or lies in.
    QString archive;
    ModPtr mod;
    Result<std::vector<FolderEntry>> entries;
};

bool isArchiveName(const QString& name)
{
    return name.endsWith(u".zip", platform::nameCase) && !FolderWalk::skips(name);
}

void look(const WorkspaceSource& source, const QString& root, Mod::Origin origin, Visit& visit)
{
    visit.entries = source.files->list(visit.path);
    if (!visit.entries)
        return;
    const ModFolder folder{*source.files, visit.path, *visit.entries, root, source.target.get()};
    // In a game's own folders, a file that another game would know means nothing.
    const bool isTargets = source.target && origin != Mod::Origin::Bundled && source.target->format->recognises(folder);
    for (const ModFormat* format : source.formats) {
        if (isTargets && format != source.target->format)
            continue;
        if ((!visit.archive.isEmpty() && !format->traits().readsArchives) || !format->recognises(folder))
            continue;
        auto mod = std::make_shared<Mod>();
        mod->format = format;
        mod->origin = origin;
        mod->folder = visit.path;
        mod->pack = parentFolder(visit.archive.isEmpty() ? visit.path : visit.archive).mid(root.size() + 1);
        format->read(folder, *mod);
        encoding::checkEncoding(*mod);
        for (Diagnostic& diagnostic : mod->diagnostics)
            diagnostic.mod = mod->id;
        visit.mod = std::move(mod);
        visit.entries = {};
        return;
    }
}

/// An archive holds its mod at the top or in one folder, so nothing deeper is looked at.
void addSubfolders(const Visit& visit, FolderWalk& walk, std::vector<Visit>& next)
{
    if (!visit.archive.isEmpty() && visit.archive != visit.path)
        return;
    for (const FolderEntry& entry : *visit.entries) {
        const QString path = visit.path + u'/' + entry.name;
        if (walk.enters(path, entry))
            next.push_back({path, visit.archive});
        else if (visit.archive.isEmpty() && !entry.isFolder && isArchiveName(entry.name))
            next.push_back({path, path});
    }
}

} // namespace

Result<> discoverMods(Workspace& workspace, const QString& root, Mod::Origin origin, const Cancellation& cancellation)
{
    const auto firstMod = ptrdiff_t(workspace.mods.size());
    FolderWalk walk(root, workspace.diagnostics);
    for (std::vector<Visit> level{{root}}; !level.empty();) {
        parallelFor(level.size(), [&](size_t index) {
            if (!cancellation.requested())
                look(workspace, root, origin, level[index]);
        });
        if (cancellation.requested())
            return Failure{Tr::tr("Opening was cancelled.")};
        std::vector<Visit> next;
        for (const Visit& visit : level) {
            if (visit.mod)
                workspace.mods.push_back(visit.mod);
            else if (visit.entries)
                addSubfolders(visit, walk, next);
            else if (visit.path == root)
                return visit.entries.failure();
            else
                walk.reportUnreadable(visit.path, visit.entries.failure());
        }
        level = std::move(next);
    }
    std::sort(workspace.mods.begin() + firstMod, workspace.mods.end(),
              [](const ModPtr& a, const ModPtr& b) { return a->folder < b->folder; });
    return {};
}

ModPtr readAgain(const WorkspaceSource& source, const Mod& mod)
{
    const QStringList roots = mod.origin == Mod::Origin::Workspace ? QStringList{source.root}
                              : mod.origin == Mod::Origin::Library ? source.libraries
                                                                   : QStringList{source.bundled};
    const auto root = std::ranges::find_if(roots, [&](const QString& one) { return isWithin(mod.folder, one); });
    Visit visit{mod.folder};
    look(source, *root, mod.origin, visit);
    return visit.mod;
}

} // namespace mortise
