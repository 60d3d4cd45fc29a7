#include "editor/FileModel.h"

#include "ide/Symbol.h"
#include "model/FolderWalk.h"
#include "platform/Reading.h"

#include <QDir>

namespace mortise::studio {
namespace {

constexpr int isFileRole = Qt::UserRole;
constexpr int isReadRole = Qt::UserRole + 1;

/// Folders first, then by name.
std::vector<FolderEntry> shownEntries(const QString& folder)
{
    auto listed = platform::listFolder(folder);
    std::vector<FolderEntry> entries = listed ? std::move(*listed) : std::vector<FolderEntry>();
    std::erase_if(entries, [](const FolderEntry& entry) { return FolderWalk::skips(entry.name); });
    std::ranges::sort(entries, [](const FolderEntry& a, const FolderEntry& b) {
        if (a.isFolder != b.isFolder)
            return a.isFolder;
        const int order = a.name.compare(b.name, Qt::CaseInsensitive);
        return order != 0 ? order < 0 : a.name < b.name;
    });
    return entries;
}

QStandardItem* childNamed(const QStandardItem& folder, const QString& name)
{
    for (int row = 0; row < folder.rowCount(); ++row) {
        if (folder.child(row)->text() == name)
            return folder.child(row);
    }
    return nullptr;
}

} // namespace

FileModel::FileModel(const Theme& theme, QString root, QObject* parent)
    : QStandardItemModel(0, 1, parent), m_theme(theme), m_root(std::move(root))
{
    read(*invisibleRootItem());
}

QString FileModel::filePath(const QModelIndex& index) const
{
    return index.isValid() ? QDir::cleanPath(filePath(index.parent()) + u'/' + index.data().toString()) : m_root;
}

bool FileModel::isFolder(const QModelIndex& index)
{
    return !index.data(isFileRole).toBool();
}

QModelIndex FileModel::indexOf(const QString& path)
{
    QStandardItem* item = invisibleRootItem();
    for (const QString& name : path.sliced(m_root.size()).split(u'/', Qt::SkipEmptyParts)) {
        // A file that was just made is opened before the watcher tells of it.
        if (!childNamed(*item, name))
            read(*item);
        item = childNamed(*item, name);
        if (!item)
            return {};
    }
    return item->index();
}

void FileModel::refresh(const QStringList& paths)
{
    QSet<QString> parents;
    for (const QString& path : paths)
        parents.insert(parentFolder(path));
    const QSet<QString> changed(paths.begin(), paths.end());
    // A folder that has changed as a whole may differ at any depth.
    for (QList<std::pair<QStandardItem*, bool>> open{{invisibleRootItem(), false}}; !open.isEmpty();) {
        const auto [folder, isInChanged] = open.takeLast();
        const QString path = filePath(folder->index());
        const bool isChanged = isInChanged || changed.contains(path);
        if (isChanged || parents.contains(path))
            read(*folder);
        for (int row = 0; row < folder->rowCount(); ++row) {
            if (folder->child(row)->data(isReadRole).toBool())
                open.append({folder->child(row), isChanged});
        }
    }
}

QVariant FileModel::data(const QModelIndex& index, int role) const
{
    if (role == Qt::DecorationRole)
        return isFolder(index) ? m_theme.icon(u"folder"_s) : fileIcon(m_theme, index.data().toString());
    return role == Qt::SizeHintRole ? QSize(0, 23) : QStandardItemModel::data(index, role);
}

bool FileModel::canFetchMore(const QModelIndex& parent) const
{
    return parent.isValid() && isFolder(parent) && !parent.data(isReadRole).toBool();
}

void FileModel::fetchMore(const QModelIndex& parent)
{
    if (canFetchMore(parent))
        read(*itemFromIndex(parent));
}

/// Keeps the rows that are still there, so that they stay open and selected.
void FileModel::read(QStandardItem& folder)
{
    folder.setData(true, isReadRole);
    const std::vector<FolderEntry> entries = shownEntries(filePath(folder.index()));
    QSet<std::pair<QString, bool>> present;
    for (const FolderEntry& entry : entries)
        present.insert({entry.name, !entry.isFolder});
    for (int row = folder.rowCount() - 1; row >= 0; --row) {
        if (!present.contains({folder.child(row)->text(), folder.child(row)->data(isFileRole).toBool()}))
            folder.removeRow(row);
    }
    int row = 0;
    QList<QStandardItem*> added;
    const auto insertAdded = [&] {
        if (!added.isEmpty())
            folder.insertRows(row, added);
        row += int(std::exchange(added, {}).size());
    };
    for (const FolderEntry& entry : entries) {
        if (row < folder.rowCount() && folder.child(row)->text() == entry.name) {
            insertAdded();
            ++row;
            continue;
        }
        added += new QStandardItem(entry.name);
        added.last()->setEditable(false);
        added.last()->setData(!entry.isFolder, isFileRole);
    }
    insertAdded();
}

QIcon fileIcon(const Theme& theme, const QString& path)
{
    const ide::FileKind kind = ide::fileKind(path);
    return kind == ide::FileKind::Contract   ? theme.icon(u"service"_s, Tone::Service)
           : kind == ide::FileKind::Manifest ? theme.icon(u"mod"_s, Tone::Mod)
                                             : theme.icon(kind == ide::FileKind::Lua ? u"code"_s : u"file"_s);
}

} // namespace mortise::studio
