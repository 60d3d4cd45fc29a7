#pragma once

#include "manage/install/Archive.h"
#include "manage/install/Download.h"
#include "manage/proposals/Proposal.h"

namespace mortise {

/// Unpacks archives or copies folders into a staging folder, and finds the mods in them. A mod that is already
/// installed is updated. The workspace changes only when the proposal's change is applied.
Result<Intent> installing(const Setup& setup, const QStringList& sources, const UnpackOptions& options = {},
                          const std::vector<Download>& downloads = {});

/// Removes these copies, and the installed games in these folders. Mods that need them are disabled.
/// A pack goes as one thing, so all of its mods must be named, or none.
Result<Intent> removing(const Setup& setup, const std::vector<ModIndex>& mods, const QStringList& games = {});

} // namespace mortise
