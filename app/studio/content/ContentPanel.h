#pragma once

#include "shell/Shell.h"

namespace mortise::studio {

/// The list of what a game's mods put into it, and the commands that load them.
void addContentPanel(Shell& shell);

} // namespace mortise::studio
