#pragma once

#include "games/Game.h"
#include "model/Workspace.h"

namespace mortise::factorio {

/// Reads the mod-list.json in the workspace's root, if there is one.
Result<> readModList(const Workspace& workspace, const ModFormat& factorio, Profile& profile);

/// The text of mod-list.json with these mods set. Other entries, other fields and the layout stay as they were.
Result<QByteArray> writeModList(const SourceText& list, const std::vector<ListedMod>& mods);

/// Each is "true" or "false", and then a space and the version where one is pinned.
ListEntries modListEntries(const SourceText& list);
Result<QByteArray> withModListEntries(const SourceText& list, const ListEntries& entries);

} // namespace mortise::factorio
