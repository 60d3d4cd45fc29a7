#pragma once

#include "shell/Shell.h"

namespace mortise::studio {

/// Test This Setup: loads the enabled mods, and says that the game starts, or which mod stops it and what to do.
void addSetupTest(Shell& shell);

} // namespace mortise::studio
