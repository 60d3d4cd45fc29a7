#pragma once

#include "platform/Disk.h"

namespace mortise {

/// A private folder among the system's temporary files, which goes with this object. If its program is killed, the next
/// one to be made removes it.
class ScratchFolder {
public:
    static Result<std::unique_ptr<ScratchFolder>> make();
    ScratchFolder(QString path, std::unique_ptr<FolderLock> lock) : m_path(std::move(path)), m_lock(std::move(lock)) {}
    ~ScratchFolder();
    Q_DISABLE_COPY_MOVE(ScratchFolder)

    const QString& path() const { return m_path; }
    QString filePath(const QString& name) const { return m_path + u'/' + name; }

private:
    QString m_path;
    std::unique_ptr<FolderLock> m_lock;
};

} // namespace mortise
