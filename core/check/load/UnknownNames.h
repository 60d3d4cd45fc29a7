#pragma once

#include "base/Text.h"
#include "base/Tr.h"
#include "content/KnownNames.h"

namespace mortise::check {

/// The `unknown-name` findings: for the references that the game was given, and for those that only the code shows.
std::vector<Diagnostic> unknownNames(const semantics::Index& index, const content::KnownNames& names);

/// The frame's line. Without a frame it is the mod as a whole, and without that the workspace.
Location locateFrame(const semantics::Index& index, const QString& mod, const StackFrame* frame);

} // namespace mortise::check
