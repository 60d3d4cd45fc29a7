#pragma once

#include "model/Workspace.h"

namespace mortise {

/// Adds the mods below `root` to the workspace, by path, and the faults met on the way.
Result<> discoverMods(Workspace& workspace, const QString& root, Mod::Origin origin, const Cancellation& cancellation);

/// The mod as its folder is now, or null when that folder is no longer a mod.
ModPtr readAgain(const WorkspaceSource& source, const Mod& mod);

} // namespace mortise
