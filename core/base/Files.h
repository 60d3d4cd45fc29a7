#pragma once

#include "base/Result.h"
#include "base/SourceText.h"

#include <QHash>

#include <memory>
#include <vector>

namespace mortise {

struct FolderEntry {
    QString name;
    /// Of a link's target.
    bool isFolder = false;
    bool isLink = false;
};

/// The one way in which the core reads. Every implementation is safe to use from several threads.
class Files {
public:
    virtual ~Files() = default;

    /// Refuses a file over `limits::textFileBytes`, and anything but a regular file.
    virtual Result<QByteArray> read(const QString& path) const = 0;
    /// Sorted by name, byte by byte.
    virtual Result<std::vector<FolderEntry>> list(const QString& folder) const = 0;

    /// See `decodeText`.
    Result<SourceText> readText(const QString& path) const;
};

/// Refuses what cannot be text: UTF-16 without its byte order mark, or with one and damaged.
Result<SourceText> decodeText(const QString& path, const QByteArray& savedBytes);

using FilesPtr = std::shared_ptr<const Files>;

/// `files`, with unsaved buffers (by path, as they would be saved) in place of what is stored.
FilesPtr withBuffers(FilesPtr files, QHash<QString, QByteArray> buffers);

QString fileName(const QString& path);
QString parentFolder(const QString& path);
/// Whether `path` is `folder` or lies below it.
bool isWithin(const QString& path, const QString& folder);
/// Whether it can name one entry of a folder, and not a hidden one.
bool isPlainName(const QString& name);

} // namespace mortise
