#pragma once

#include "shell/Shell.h"

namespace mortise::studio {

/// The player's list of mods, the profile menu, and the commands that change what is installed and enabled.
void addManager(Shell& shell);

} // namespace mortise::studio
