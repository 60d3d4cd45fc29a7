#include "manage/pack/PackagePlan.h"

#include "base/Limits.h"
#include "base/Text.h"
#include "base/Tr.h"
#include "change/History.h"
#include "model/FolderWalk.h"
#include "model/GameInterface.h"
#include "platform/Disk.h"
#include "platform/ScratchFolder.h"
#include "platform/ZipWriter.h"

#include <QFileInfo>
#include <QRegularExpression>

namespace mortise {
namespace {

/// What version control, editors, file managers and Mortise leave behind, and archives of earlier releases.
bool isClutter(const QString& name)
{
    static const QRegularExpression clutter(
        uR"((~|\.(bak|orig|rej|swp|zip))$|^(Thumbs\.db|desktop\.ini|mortise-baseline\.json)$)"_s,
        QRegularExpression::CaseInsensitiveOption);
    return FolderWalk::skips(name) || clutter.match(name).hasMatch();
}

Result<> addFolder(const PackageLayout& layout, const QString& folder, const QString& outFolder, PackagePlan& package)
{
    const auto entries = diskFiles()->list(folder);
    if (!entries)
        return entries.failure();
    for (const FolderEntry& entry : *entries) {
        const QString path = folder + u'/' + entry.name;
        const QString relative = path.mid(layout.folder.size() + 1);
        if ((isClutter(entry.name) && !layout.keptNames.contains(relative)) || path == outFolder) {
            package.leftOut.append(relative);
            continue;
        }
        const QString real = QFileInfo(path).canonicalFilePath();
        // The archive is published, so a link must not carry other files into it.
        if (entry.isLink && (entry.isFolder || !isWithin(real, QFileInfo(layout.folder).canonicalFilePath())))
            return Failure{
                Tr::tr("'%1' is a link to a folder, or leads out of what is packed. Put a copy in its place.")
                    .arg(path)};
        if (relative.count(u'/') > limits::folderDepth || !(entry.isFolder || QFileInfo(real).isFile()))
            return Failure{Tr::tr("'%1' is not a regular file, or lies too deep to be packed.").arg(path)};
        if (!entry.isFolder)
            package.files.insert(layout.topFolder + u'/' + relative, real);
        else if (const Result<> added = addFolder(layout, path, outFolder, package); !added)
            return added;
    }
    return {};
}

} // namespace

Result<PackagePlan> planPackage(const Workspace& workspace, const Mod* mod, const QString& outFolder)
{
    if (const int index = workspace.modAt(workspace.root); !mod && index >= 0)
        mod = workspace.mods[size_t(index)].get();
    const auto* const game =
        mod ? dynamic_cast<const PackageFormat*>(mod->format) : gameInterface<PackageFormat>(workspace);
    if (!game)
        return Failure{Tr::tr("'%1' is not for a game that has a catalogue.").arg(mod ? mod->id : workspace.root)};
    if (mod && !QFileInfo(mod->folder).isDir())
        return Failure{Tr::tr("'%1' has no folder of its own to pack.").arg(mod->id)};
    const Result<PackageLayout> layout = game->packageLayout(workspace, mod);
    if (!layout)
        return layout.failure();
    for (const ModPtr& member : workspace.mods) {
        if (const Diagnostic* fault = member->manifestFault(); fault && isWithin(member->folder, layout->folder))
            return Failure{Tr::tr("The game would refuse '%1'. %2").arg(member->id, fault->message)};
    }
    if (!isPlainName(layout->fileName) || !isPlainName(layout->topFolder))
        return Failure{Tr::tr("'%1' cannot be the name of an archive.").arg(layout->fileName)};
    PackagePlan package{layout->fileName};
    if (const Result<> added = addFolder(*layout, layout->folder, outFolder, package); !added)
        return added.failure();
    return package;
}

Result<> writePackage(const Workspace& workspace, const PackagePlan& package, const QString& outFolder)
{
    const QString path = outFolder + u'/' + package.fileName;
    if (QFileInfo(path).isDir())
        return Failure{Tr::tr("'%1' is a folder, so the archive cannot go there.").arg(path)};
    const auto scratch = ScratchFolder::make();
    if (!scratch)
        return scratch.failure();
    Change change(Tr::tr("Pack %1").arg(package.fileName));
    Result<> done = writeZip((*scratch)->filePath(package.fileName), package.files);
    for (const QString& file : package.files)
        disk::restrictLike((*scratch)->filePath(package.fileName), file);
    if (done)
        done = change.place(path, (*scratch)->filePath(package.fileName));
    return done ? History(workspace.root).apply(change, *diskFiles(), History::Undo::Skip) : done;
}

} // namespace mortise
