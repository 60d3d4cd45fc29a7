#pragma once

#include "shell/Shell.h"

namespace mortise::studio {

/// Help > Manual, which shows the installed pages in a window of their own.
void addManual(Shell& shell);

} // namespace mortise::studio
