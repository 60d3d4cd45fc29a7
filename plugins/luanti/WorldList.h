#pragma once

#include "model/Workspace.h"

namespace mortise::luanti {

/// Reads the world.mt in the workspace's root, if there is one.
Result<> readWorld(const Workspace& workspace, const ModFormat& luanti, Profile& profile);

/// The text of world.mt with a `load_mod_` line for each add-on, and every other byte as it was.
Result<QByteArray> writeWorld(const SourceText& world, const std::vector<ListedMod>& mods);

} // namespace mortise::luanti
