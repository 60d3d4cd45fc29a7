#pragma once

#include "resolve/Resolution.h"

namespace mortise {

/// Whether the same mods load and are bound, for the same reasons, because the snapshots differ only in what resolving
/// never reads, such as code, docs and a contract's functions.
bool resolvesAlike(const Resolution& previous, const Workspace& workspace, const Profile& profile);

/// What `resolve` gives, but without the work where `resolvesAlike`.
ResolutionPtr resolveAgain(const Resolution& previous, WorkspacePtr workspace, Profile profile);

} // namespace mortise
