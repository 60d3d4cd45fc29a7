#pragma once

#include "base/Parallel.h"
#include "model/ModFormat.h"
#include "platform/DiskFiles.h"

namespace mortise {

/// What a workspace is read from.
struct WorkspaceSource {
    QString root;
    QStringList libraries;
    /// The stand-ins' folder; empty for none.
    QString bundled;
    /// Lowest precedence first. They must outlive every snapshot.
    std::vector<const ModFormat*> formats;
    FilesPtr files = diskFiles();
    /// What the root is to a game, or null. Opening sets it.
    TargetPtr target;
    /// Set for a replay, which must not depend on the disk: no stored libraries and no target are looked for.
    bool readsOnlyFiles = false;
};

/// An immutable snapshot of a folder of mods. Reading it runs no code.
struct Workspace : WorkspaceSource {
    /// Every copy of every mod: the workspace's own by path, then each library's, then the stand-ins.
    std::vector<ModPtr> mods;
    /// Faults outside any mod, such as a folder that cannot be read, or `no-mods`.
    std::vector<Diagnostic> diagnostics;
    /// The path of `game-stubs.lua`, when the root has one.
    QString gameStubs;
    /// The game's own list of enabled mods. It stands in when the player has no profile.
    Profile gameList;
    /// The `libraries` that it was opened with. The others are stored with it, or are its target's folders.
    QStringList givenLibraries;

    /// Whether the root is a world or the like. Then `gameList` is the truth, and every change is written to it.
    bool isPlayable() const { return target && !target->list.isEmpty(); }

    /// `path` as it is shown: relative to the root.
    QString relativePath(const QString& path) const;
    /// The index in `mods` of the mod whose folder holds `path`, or -1.
    int modAt(const QString& path) const;
};

using WorkspacePtr = std::shared_ptr<const Workspace>;

/// Fails only when the root or a library is not a readable folder, or on cancellation.
Result<WorkspacePtr> openWorkspace(WorkspaceSource source, const Cancellation& cancellation = {});

/// The snapshot after `changedPaths` (files or folders) were written, made or removed. `files`, when given, replaces
/// the old way of reading. Each mod that no path touches keeps its `ModPtr`, so comparing pointers shows what changed.
Result<WorkspacePtr> refreshWorkspace(const Workspace& old, const QStringList& changedPaths, FilesPtr files = {});

} // namespace mortise
