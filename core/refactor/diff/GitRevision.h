#pragma once

#include "base/Files.h"

namespace mortise::refactor {

/// `folder` as it was in a revision of its Git repository, at the same paths; all else is read from the disk. It asks
/// Git only for stored objects, so no hook or filter runs, and nothing is fetched or checked out. Links and submodules
/// are left out, and media files are listed but cannot be read.
Result<FilesPtr> filesAtRevision(const QString& folder, const QString& revision);

} // namespace mortise::refactor
