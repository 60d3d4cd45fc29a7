#pragma once

#include "semantics/Index.h"

namespace mortise::factorio {

/// Adds a `wrong-stage` for each of the game's globals that a file uses where the game does not have it.
void checkStages(const semantics::Index& index, ModIndex mod, std::vector<Diagnostic>& findings);

} // namespace mortise::factorio
