#pragma once

#include "base/Files.h"

#include <QMap>

namespace mortise {

/// A zip file read in place. Its Lua and JSON files and its English texts are unpacked into memory at once, in one
/// pass; a PNG file is unpacked when it is read, and the rest are only listed. Paths are relative, and a failure is a
/// clause for the caller's sentence.
class ZipArchive {
public:
    explicit ZipArchive(const QString& path);

    Result<QByteArray> read(const QString& path) const;
    Result<std::vector<FolderEntry>> list(const QString& folder) const;

private:
    Result<> scan(const QString& path);
    void addToFolders(QString path, bool isFolder);

    QString m_path;
    Result<> m_scanned;
    /// For each folder, whether each of its entries is a folder.
    QHash<QString, QMap<QString, bool>> m_folders;
    QHash<QString, Result<QByteArray>> m_texts;
};

} // namespace mortise
