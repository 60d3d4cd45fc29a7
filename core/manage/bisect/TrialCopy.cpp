#include "manage/bisect/TrialCopy.h"

#include "base/Text.h"
#include "base/Tr.h"
#include "change/History.h"
#include "games/Installations.h"
#include "games/Play.h"
#include "manage/apply/Apply.h"
#include "platform/Disk.h"
#include "platform/Paths.h"

namespace mortise {
namespace {

/// Mods are only read, so the copy can share them.
bool holdsMods(const Target& target, const QString& path)
{
    return std::ranges::any_of(target.folders, [&](const SearchedFolder& folder) {
        const bool isMod = folder.path == target.path && (QFileInfo(path).isDir() || path.endsWith(u".zip"));
        return isMod || isWithin(folder.path, path);
    });
}

/// Copies what links lead to, as the game would write through them.
Result<> copyThroughLinks(const QString& from, const QString& to, const QStringList& above = {})
{
    const QString real = QFileInfo(from).canonicalFilePath();
    if (real.isEmpty() || above.contains(real))
        return {};
    if (!QFileInfo(real).isDir())
        return disk::copy(real, to);
    const auto entries = diskFiles()->list(real);
    Result<> done = entries ? disk::makeFolders(to) : entries.failure();
    for (size_t i = 0; done && i < entries->size(); ++i) {
        if (const QString& name = (*entries)[i].name; real + u'/' + name != stateFolder(real))
            done = copyThroughLinks(real + u'/' + name, to + u'/' + name, above + QStringList{real});
    }
    return done;
}

} // namespace

std::optional<Target> targetToCopy(const Workspace& workspace, const QString& path)
{
    const QString given = path.isEmpty() ? workspace.root : platform::absolutePath(path);
    const QString folder = QFileInfo(given).isFile() ? parentFolder(given) : given;
    if (isSameFolder(folder, workspace.root))
        return workspace.isPlayable() && gameOf(workspace.target->format) ? std::optional(*workspace.target)
                                                                          : std::nullopt;
    for (const ModFormat* format : workspace.formats) {
        if (auto target = gameOf(format) ? format->findTarget(folder, {}) : std::nullopt;
            target && !target->list.isEmpty())
            return target;
    }
    return {};
}

Result<> copyForTrial(const Target& target, const Resolution& trial)
{
    const QString& root = trial.workspace->root;
    const QString copy = trialFolder(root);
    Result<> done = gameOf(target.format)->checkCopyable(target);
    if (done)
        done = removeTrialCopy(root);
    // Its list may hold a password.
    if (done)
        done = disk::makePrivateFolder(copy);
    const auto entries = done ? diskFiles()->list(target.path) : done.failure();
    if (!entries)
        return entries.failure();
    for (const FolderEntry& entry : *entries) {
        const QString from = target.path + u'/' + entry.name;
        const QString to = copy + u'/' + entry.name;
        if (done && from != target.list && from != stateFolder(target.path))
            done = holdsMods(target, from) && disk::canMakeLinks(copy)
                       ? disk::makeLink(disk::native(to), disk::native(from))
                       : copyThroughLinks(from, to);
    }

    const auto list = QFileInfo::exists(target.list) ? diskFiles()->readText(target.list) : SourceText(target.list, {});
    std::deque<Mod> builtIns;
    const auto text =
        list ? target.format->writeGameList(*list, listedMods(trial, *target.format, builtIns)) : list.failure();
    if (done)
        done =
            text ? disk::createFile(copy + u'/' + fileName(target.list), list->encode(toView(*text))) : text.failure();
    return done;
}

Result<> removeTrialCopy(const QString& root)
{
    if (disk::typeOf(stateFolder(root)) == disk::Type::symlink)
        return Failure{
            Tr::tr("%1 is a link. Mortise keeps its own files only in real files and folders.").arg(stateFolder(root))};
    return disk::remove(trialFolder(root));
}

} // namespace mortise
