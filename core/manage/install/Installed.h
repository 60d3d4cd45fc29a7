#pragma once

#include "change/Change.h"
#include "manage/proposals/Effects.h"

namespace mortise {

/// What stands for a mod on the disk: its folder, or the archive in which it is read.
QString storedPath(const Mod& mod);

/// Says why Mortise may not replace or remove this copy, if so.
Result<> checkRemovable(const Workspace& workspace, const Mod& mod);

/// The files that an install put in a mod's folder, with their fingerprints. It tells an update what the user did.
QString receiptPath(const Workspace& workspace, const QString& id);
Result<> writeReceipt(const Workspace& workspace, const QString& id, const QString& folder, QStringList files,
                      Change& change);

/// Copies the files that the user added to `old` into its new version at `staged`, and tells what is kept or lost.
Result<std::vector<Effect>> carryOverUserFiles(const Workspace& workspace, const Mod& old, const QString& staged);

} // namespace mortise
