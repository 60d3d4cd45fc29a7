#pragma once

#include "base/Limits.h"
#include "base/Parallel.h"
#include "base/Result.h"

namespace mortise {

struct UnpackOptions {
    /// Is told how much is done, from 0 to 1, on the unpacking thread.
    std::function<void(double)> progress;
    Cancellation cancellation;
    int mostEntries = limits::archiveEntries;
    int64_t mostBytes = int64_t(8) << 30;
};

/// Unpacks a zip, 7z or tar file, or copies a folder, to the new folder `target`. It writes nothing outside that:
/// an entry that would leave it is a failure, and so is a link that could lead out of it.
/// Gives the files and links that it made, relative to `target`.
Result<QStringList> unpack(const QString& source, const QString& target, const UnpackOptions& options);

/// Reads an archive to its end, and writes nothing. A failure is a clause for `cannotInstall`.
Result<> verifyArchive(const QString& path, const UnpackOptions& options);

Failure cannotInstall(const QString& source, const Failure& cause);
/// A clause for `cannotInstall`.
Failure linkLeadsOut(const QString& path, const QString& linkTarget);

/// Whether a link at `path`, relative to some folder, can only lead to places inside that folder.
bool linkStaysInside(const QString& path, const QString& linkTarget);

} // namespace mortise
