#pragma once

#include "manage/pack/PackageFormat.h"

namespace mortise {

/// The archive that a game's catalogue takes, before it is written.
struct PackagePlan {
    QString fileName;
    /// For `writeZip`: each name in the archive, and the file that it holds.
    QMap<QString, QString> files;
    /// Files and folders that are not for players, relative to the packed folder.
    QStringList leftOut;
};

/// Of `mod`, or for null of what the workspace's root is: one mod, a pack or a game. `outFolder` is never packed.
Result<PackagePlan> planPackage(const Workspace& workspace, const Mod* mod, const QString& outFolder);

/// Replaces an earlier archive of that name, all at once.
Result<> writePackage(const Workspace& workspace, const PackagePlan& package, const QString& outFolder);

} // namespace mortise
