#pragma once

#include "Conf.h"
#include "games/Game.h"
#include "model/Workspace.h"

namespace mortise::luanti {

/// Reads the world.mt in the workspace's root, if there is one.
Result<> readWorld(const Workspace& workspace, const ModFormat& luanti, Profile& profile);

/// Whether the world's line for this add-on lets this copy load. `target` may be null.
bool turnsOn(const Conf& world, const Mod& mod, const Target* target);

ListEntries worldEntries(const SourceText& world);
Result<QByteArray> withWorldEntries(const SourceText& world, const ListEntries& entries);

/// The text of world.mt with a `load_mod_` line for each add-on, and every other byte as it was.
Result<QByteArray> writeWorld(const SourceText& world, const std::vector<ListedMod>& mods);

} // namespace mortise::luanti
