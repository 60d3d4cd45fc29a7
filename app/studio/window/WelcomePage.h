#pragma once

#include "shell/Shell.h"

namespace mortise::studio {

/// What the window shows while no folder is open: the player's games, ways to begin, and the recent folders.
QWidget* makeWelcomePage(Shell& shell);

} // namespace mortise::studio
