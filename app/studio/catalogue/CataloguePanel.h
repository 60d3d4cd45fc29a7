#pragma once

#include "shell/Shell.h"

namespace mortise::studio {

/// The Get Mods page, and the commands that update mods. They show only where the game has a catalogue.
void addCatalogue(Shell& shell);

} // namespace mortise::studio
