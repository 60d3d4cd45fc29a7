#pragma once

#include <QString>

namespace mortise::platform {

/// Holds on to a folder, to find it again after it, or a folder above it, was renamed or moved.
class FolderHandle {
public:
    explicit FolderHandle(const QString& path);
    ~FolderHandle();
    Q_DISABLE_COPY_MOVE(FolderHandle)

    /// Where it is now. Empty when it was deleted, is in the trash, or was never there.
    QString path() const;

private:
    intptr_t m_folder;
};

} // namespace mortise::platform
