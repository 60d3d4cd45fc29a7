#pragma once

#include "shell/Shell.h"

namespace mortise::studio {

/// A box that finds any command, mod, service or file by a few letters.
void addGoToAnything(Shell& shell);

} // namespace mortise::studio
