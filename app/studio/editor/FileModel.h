#pragma once

#include "theme/Theme.h"

#include <QStandardItemModel>

namespace mortise::studio {

/// A folder as a tree, read as far as it is opened. QFileSystemModel would hold each of those folders open to watch it,
/// and Windows then refuses to move the mod around them.
class FileModel : public QStandardItemModel {
public:
    FileModel(const Theme& theme, QString root, QObject* parent);

    QString filePath(const QModelIndex& index) const;
    static bool isFolder(const QModelIndex& index);
    /// Reads the folders on the way. Invalid if nothing is there.
    QModelIndex indexOf(const QString& path);
    /// Catches up with files and folders that have changed.
    void refresh(const QStringList& paths);

    QVariant data(const QModelIndex& index, int role) const override;
    bool hasChildren(const QModelIndex& parent) const override { return isFolder(parent); }
    bool canFetchMore(const QModelIndex& parent) const override;
    void fetchMore(const QModelIndex& parent) override;

private:
    void read(QStandardItem& folder);

    const Theme& m_theme;
    QString m_root;
};

QIcon fileIcon(const Theme& theme, const QString& path);

} // namespace mortise::studio
