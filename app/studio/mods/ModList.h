#pragma once

#include "shell/Shell.h"

namespace mortise::studio {

/// Every mod, with its state and the reason for it.
void addModList(Shell& shell);

} // namespace mortise::studio
