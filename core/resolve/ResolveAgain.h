#pragma once

#include "resolve/Resolution.h"

namespace mortise {

/// The mods that were read again between two snapshots, provided that each still says just the same in its manifest
/// and contracts, so that only code can differ. Nothing when more than that has changed.
std::optional<std::vector<ModIndex>> modsWithEditedCode(const Workspace& before, const Workspace& after);

/// What `resolve` gives, but without the work when only code has changed since `previous`.
ResolutionPtr resolveAgain(const Resolution& previous, WorkspacePtr workspace, Profile profile);

} // namespace mortise
