#pragma once

#include "change/History.h"
#include "model/Workspace.h"

namespace mortise {

/// Fails while the game's own list cannot be read. A profile made from it would enable the wrong mods for good.
Result<> checkGameList(const Workspace& workspace);

/// Takes out of `choices` what no list can say: that a mod is off which the game always loads.
void keepAlwaysOnMods(const Workspace& workspace, Profile& choices);

/// Adds the writes after which a playable workspace's list says `choices`. Only entries that differ are touched.
/// `before` is the workspace as it was, where the change also brings or takes mods.
Result<> writeGameList(const Workspace& workspace, const Profile& choices, Change& change,
                       const Workspace* before = nullptr);

/// For undo and redo in `root`. A game rewrites its list whenever it is played, and this keeps what it wrote.
History::Merge gameListMerge(const QString& root, const std::vector<const ModFormat*>& formats);

} // namespace mortise
