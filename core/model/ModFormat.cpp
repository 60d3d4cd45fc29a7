#include "model/ModFormat.h"

#include "base/Text.h"
#include "model/FolderWalk.h"
#include "platform/LibraryFile.h"
#include "platform/Paths.h"

#include <QDir>

namespace mortise {
namespace {

const FolderEntry* findFile(const std::vector<FolderEntry>& entries, QStringView name)
{
    const FolderEntry* found = nullptr;
    for (const FolderEntry& entry : entries) {
        if (!entry.isFolder && entry.name.size() == name.size() &&
            name.compare(entry.name, found ? Qt::CaseSensitive : platform::nameCase) == 0)
            found = &entry;
    }
    return found;
}

void collectFiles(const ModFolder& folder, const QStringList& endings, FolderWalk& walk, QStringList& found,
                  QStringList* others, const QString& below)
{
    for (const FolderEntry& entry : folder.entries) {
        const auto hasEnding = [&](const QString& ending) { return entry.name.endsWith(ending, platform::nameCase); };
        const bool isWanted = !entry.isFolder && std::ranges::any_of(endings, hasEnding);
        if (others && !isWanted && !entry.isFolder)
            others->append(below + entry.name);
        if (!isWanted && !entry.isFolder && !entry.isLink)
            continue;
        const QString path = folder.path + u'/' + entry.name;
        if (isWanted) {
            if (!FolderWalk::skips(entry.name) && !(entry.name == gameStubsName && folder.path == folder.root))
                found.append(path);
        } else if (walk.enters(path, entry)) {
            if (const auto entries = folder.files.list(path))
                collectFiles({folder.files, path, *entries, folder.root}, endings, walk, found, others,
                             below + entry.name + u'/');
            else
                walk.reportUnreadable(path, entries.failure());
        }
    }
}

} // namespace

bool ModFolder::hasFile(QStringView name) const
{
    return findFile(entries, name) != nullptr;
}

QString ModFolder::filePath(QStringView name) const
{
    const FolderEntry* const found = findFile(entries, name);
    return path + u'/' + (found ? found->name : name.toString());
}

QStringList ModFolder::findFiles(const QStringList& endings, Mod& mod) const
{
    QStringList found;
    FolderWalk walk(path, mod.diagnostics);
    // Mortise's runtime loads no assets, and would reload a mod whenever their list changed.
    const bool namesAssets = !mod.format->traits().gameListName.isEmpty();
    collectFiles(*this, endings, walk, found, namesAssets ? &mod.assets : nullptr, {});
    found.sort();
    return found;
}

QString ModFolder::nativeLibrary(const QString& stemOrPath) const
{
    return platform::libraryFile(platform::absolutePath(QString(stemOrPath).replace(u'\\', u'/'), path));
}

} // namespace mortise
