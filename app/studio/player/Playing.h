#pragma once

#include "shell/Shell.h"

namespace mortise::studio {

/// The Play button, and the commands that need a game: its last crash, and its mods' settings.
void addPlaying(Shell& shell);

} // namespace mortise::studio
