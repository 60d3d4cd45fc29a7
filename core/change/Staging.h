#pragma once

#include "base/Result.h"

#include <memory>

namespace mortise {

class FolderLock;

/// A hidden folder in a workspace, in which to build what a change will place. It goes with its last owner,
/// or at the next recovery if that was killed.
class Staging {
public:
    static Result<std::shared_ptr<const Staging>> create(const QString& root);
    /// Where they all lie.
    static QString folder(const QString& root);
    /// Removes those of programs that no longer run. The caller holds the workspace's lock.
    static void sweep(const QString& root);

    Staging(QString root, QString path, std::unique_ptr<FolderLock> claim);
    ~Staging();

    const QString& path() const { return m_path; }

private:
    QString m_root;
    QString m_path;
    std::unique_ptr<FolderLock> m_claim;
};

} // namespace mortise
