#include "manage/install/Incoming.h"

#include "base/Text.h"
#include "base/Tr.h"
#include "manage/install/Installed.h"
#include "platform/Disk.h"
#include "platform/Paths.h"

#include <QRegularExpression>

namespace mortise {
namespace {

/// Without what a download adds, such as "-1.2", "-main" or " (1)". A mod's id may come from its folder's name.
QString withoutDownloadMarks(const QString& name)
{
    static const QRegularExpression marks(uR"((?<=.)([-_ ]v?\d+(\.\d+)+.*|-master|-main)?( \(\d+\))?$)"_s);
    return name.left(marks.match(name).capturedStart());
}

QString folderNameFor(const QFileInfo& source)
{
    static const QRegularExpression ending(uR"((\.tar)?\.\w+$)"_s, QRegularExpression::CaseInsensitiveOption);
    const QString name = source.isDir() ? source.fileName() : source.fileName().remove(ending);
    return isPlainName(name) ? name : u"mod"_s;
}

/// `unpack` keeps links inside the archive. Each mod is installed on its own, so they must stay inside the mod.
Result<> checkLinks(const Incoming& incoming)
{
    const auto items = disk::walk(storedPath(*incoming.mod));
    if (!items)
        return items.failure();
    for (const disk::Item& item : *items) {
        if (item.type != disk::Type::symlink)
            continue;
        const auto target = disk::linkTarget(item.under(disk::native(storedPath(*incoming.mod))));
        if (!target)
            return target.failure();
        if (item.relative.empty() || !linkStaysInside(disk::text(item.relative), disk::text(*target)))
            return linkLeadsOut(disk::text(item.relative), disk::text(*target));
    }
    return {};
}

/// The outermost pack or game around a mod, no further out than `top`.
std::optional<Package> packageAround(const Mod& mod, const QString& top)
{
    const Game* game = gameOf(mod.format);
    std::optional<Package> outermost;
    for (QString folder = parentFolder(mod.folder); game && isWithin(folder, top); folder = parentFolder(folder)) {
        if (auto package = game->packageAt(folder))
            outermost = std::move(package);
    }
    return outermost;
}

} // namespace

Result<std::vector<Incoming>> Unpacker::stage(const QString& source, const UnpackOptions& options)
{
    const QFileInfo file(platform::absolutePath(source));
    const QString top = freshFolder() + u'/' + folderNameFor(file);
    const auto files = unpack(file.filePath(), top, options);
    auto found = files ? find(source, top, *files, options) : files.failure();
    if (!found)
        return found;
    for (Incoming& incoming : *found) {
        incoming.wasLoose = incoming.mod->folder == top && !file.isDir();
        if (auto named = settleName(incoming, !file.isDir()); !named)
            return named.failure();
    }
    return found;
}

/// The package is the archive's top, or else the only folder there.
Result<QString> Unpacker::unpackAsOneFolder(const Download& download, const UnpackOptions& options)
{
    const QString top = freshFolder() + u'/' + download.name;
    if (download.staysPacked) {
        Result<> done = disk::makeFolders(parentFolder(top));
        if (done)
            done = disk::copy(download.archive, top);
        return done ? Result<QString>(top) : done.failure();
    }
    if (const auto files = unpack(download.archive, top, options); !files)
        return Failure{QString(files.error()).replace(download.archive, download.source.package)};
    const QFileInfoList entries = QDir(top).entryInfoList(QDir::AllEntries | QDir::NoDotAndDotDot | QDir::System);
    const bool isWrapped = entries.size() == 1 && disk::typeOf(entries.first().filePath()) == disk::Type::directory;
    auto folder = isWrapped ? move(entries.first().filePath(), download.name) : top;
    // The label must not be written through a link.
    Result<> done = folder ? checkLinks({std::make_shared<Mod>(Mod{.folder = *folder})}) : folder.failure();
    if (done)
        done = download.label(*folder);
    return done ? folder : cannotInstall(download.source.package, done.failure());
}

Result<std::vector<Incoming>> Unpacker::stage(const Download& download, const UnpackOptions& options)
{
    if (!isPlainName(download.name))
        return Failure{Tr::tr("A mod cannot be installed under the name '%1'.").arg(download.name)};
    const auto top = unpackAsOneFolder(download, options);
    const auto items = top ? disk::walk(*top) : top.failure();
    if (!items)
        return items.failure();
    QStringList files;
    for (const disk::Item& item : *items) {
        if (item.type != disk::Type::directory && !item.relative.empty())
            files.append(disk::text(item.relative));
    }
    auto found = find(download.source.package, *top, files, options);
    if (found && (found->size() != 1 || storedPath(*found->front().mod) != *top))
        return Failure{Tr::tr("The archive of %1 does not hold one mod, pack or game.").arg(download.source.package)};
    if (found)
        found->front().download = &download;
    return found;
}

Result<std::vector<Incoming>> Unpacker::find(const QString& source, const QString& top, const QStringList& files,
                                             const UnpackOptions& options) const
{
    const auto found = readMods(top);
    if (!found)
        return found.failure();
    if (found->empty())
        return Failure{
            Tr::tr("There is no mod in %1. A mod is a folder with a manifest, such as a .ulmod file.").arg(source)};

    QMap<QString, Incoming> byFolder;
    for (const ModPtr& mod : *found) {
        Incoming incoming{mod};
        if (const std::optional<Package> package = packageAround(*mod, top)) {
            incoming.mod = std::make_shared<Mod>(asOneMod(*package, *mod->format, mod->origin));
            incoming.package = package->kind;
        }
        byFolder.insert(storedPath(*incoming.mod) + u'/', incoming);
    }
    for (const QString& relative : files) {
        const QString path = top + u'/' + relative;
        auto owner = byFolder.upperBound(path);
        if (owner != byFolder.begin() && path.startsWith((--owner).key()))
            owner->files.append(path.sliced(owner.key().size()));
    }
    for (const Incoming& incoming : byFolder) {
        const QString stored = storedPath(*incoming.mod);
        const bool isZip = disk::typeOf(stored) == disk::Type::regular;
        if (const auto sound = isZip ? verifyArchive(stored, options) : checkLinks(incoming); !sound)
            return cannotInstall(isZip ? source + stored.sliced(top.size()) : source, sound.failure());
    }
    return std::vector(byFolder.cbegin(), byFolder.cend());
}

QString Unpacker::freshFolder()
{
    return m_staging.path() + u'/' + QString::number(m_folders++);
}

Result<std::vector<ModPtr>> Unpacker::readMods(const QString& folder) const
{
    // From the folder above, as a mod that is opened alone is judged more leniently.
    const auto found = openWorkspace({.root = parentFolder(folder), .formats = m_formats});
    return found ? Result<std::vector<ModPtr>>((*found)->mods) : found.failure();
}

/// Into a folder of its own.
Result<QString> Unpacker::move(const QString& folder, const QString& name)
{
    const QString moved = freshFolder() + u'/' + name;
    Result<> done = disk::makeFolders(parentFolder(moved));
    if (done)
        done = disk::move(folder, moved);
    return done ? Result<QString>(moved) : done.failure();
}

/// Gives the folder the name under which it will be installed, and reads the mod again under that name.
Result<> Unpacker::settleName(Incoming& incoming, bool wasDownloaded)
{
    const ModPtr first = incoming.mod;
    if (incoming.package) {
        // A pack that does not name itself has its folder's name as its id.
        const bool isNamed = first->id != fileName(first->folder) && isPlainName(first->id);
        const QString name = isNamed         ? first->id
                             : wasDownloaded ? withoutDownloadMarks(fileName(first->folder))
                                             : fileName(first->folder);
        const auto moved = move(first->folder, name);
        if (moved)
            incoming.mod =
                std::make_shared<Mod>(asOneMod({.id = name, .folder = *moved}, *first->format, first->origin));
        return moved ? Result<>() : moved.failure();
    }
    if (storedPath(*first) != first->folder || QFileInfo(first->folder).isFile())
        return {};
    const bool manifestNamesIt = incoming.wasLoose && first->manifest.endsWith(u".ulmod", platform::nameCase);
    const QString name = fileName(first->folder);
    Result<> done = rename(incoming, manifestNamesIt ? QFileInfo(first->manifest).completeBaseName()
                                     : wasDownloaded ? withoutDownloadMarks(name)
                                                     : name);
    // Some games accept a mod only in a folder that is named after it.
    if (done && (incoming.mod->manifestFault() || (incoming.wasLoose && !manifestNamesIt)))
        done = rename(incoming, incoming.mod->id);
    return done;
}

Result<> Unpacker::rename(Incoming& incoming, const QString& name)
{
    if (!isPlainName(name) || name == fileName(incoming.mod->folder))
        return {};
    const auto folder = move(incoming.mod->folder, name);
    const auto mods = folder ? readMods(*folder) : folder.failure();
    if (!mods)
        return mods.failure();
    if (mods->size() != 1)
        return Failure{Tr::tr("A mod cannot be installed under the name '%1'.").arg(name)};
    incoming.mod = mods->front();
    return {};
}

} // namespace mortise
