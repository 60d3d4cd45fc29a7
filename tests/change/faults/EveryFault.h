#pragma once

#include "base/Text.h"
#include "support/Folder.h"

namespace mortise::test {

/// Every file, folder and link below `folder`, with contents and permissions, as text. What undo keeps is left out.
QString snapshot(const QString& folder);

/// A workspace, and a folder on another file system.
struct TwoDisks {
    Folder workspace;
    QTemporaryDir far{(workspace.path().startsWith(u"/dev/shm/") ? u"/var/tmp"_s : u"/dev/shm"_s) +
                      u"/mortise-XXXXXX"_s};

    QString state() const { return snapshot(workspace.path()) + snapshot(far.path()); }
};

/// Runs `mortise` once for each change that it makes to the disk and each way of spoiling that change: a kill,
/// one failure, and failures from then on. `setUp` fills the emptied folders and gives the command's arguments.
/// After each run and a recovery, the folders must hold the old state or the new, and the history must agree.
/// Returns what went wrong, or an empty string.
QString tryEveryFault(const std::function<QStringList(const TwoDisks&)>& setUp);

} // namespace mortise::test
