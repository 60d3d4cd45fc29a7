#pragma once

#include "change/Change.h"
#include "games/Game.h"
#include "manage/proposals/Effects.h"

namespace mortise {

/// What stands for a mod on the disk: its folder, or the archive in which it is read.
QString storedPath(const Mod& mod);

/// A pack or a game in the shape of a mod, which is how it is installed, updated and removed as one thing.
Mod asOneMod(const Package& package, const ModFormat& format, Mod::Origin origin);

/// As the player knows it: from the folder of add-ons, or else from the workspace.
QString shownPath(const Workspace& workspace, const QString& path);

/// The names of the other worlds that use any of these mods.
QStringList otherUsers(const Workspace& workspace, const std::vector<const Mod*>& mods);

/// Says why Mortise may not replace or remove this copy, if so.
Result<> checkRemovable(const Workspace& workspace, const Mod& mod);

/// The files that an install put in a mod's folder, with their fingerprints. It tells an update what the user did.
QString receiptPath(const Workspace& workspace, const Mod& mod);
Result<> writeReceipt(const Workspace& workspace, const Mod& mod, const QString& folder, QStringList files,
                      Change& change);

/// Copies the files that the user added to `old` into its new version at `staged`, and tells what is kept or lost.
Result<std::vector<Effect>> carryOverUserFiles(const Workspace& workspace, const Mod& old, const QString& staged);

} // namespace mortise
