#pragma once

#include "shell/Shell.h"

namespace mortise::studio {

/// Hot and cold reload, in the Run menu and in a mod's context menu.
void addReloadCommands(Shell& shell);

} // namespace mortise::studio
