#pragma once

#include "Command.h"
#include "resolve/Resolution.h"

namespace mortise::cli {

/// The options of every command that resolves a workspace for one run, such as `--with` and `--disable`.
QList<QCommandLineOption> workspaceOptions();

/// Opens `path` with the `--with` folders. Throws Abort when it cannot be read.
WorkspacePtr readWorkspace(const Invocation& call, const QString& path);

/// The workspace's profile with this run's options on top. Throws Abort when they name something unknown.
Profile readProfile(const Invocation& call, const Workspace& workspace);

/// Opens and resolves the workspace that the first argument names, by default the current folder.
ResolutionPtr resolveWorkspace(const Invocation& call);

} // namespace mortise::cli
