#pragma once

#include "content/KnownNames.h"

namespace mortise::check {

/// `load-error` and `unknown-name`: what a load showed, as far as it still holds for the code as it is now.
/// Unlike other findings, those that stop the game are also reported in read-only mods.
std::vector<Diagnostic> loadFindings(const semantics::Index& index, const content::KnownNames& names);

} // namespace mortise::check
