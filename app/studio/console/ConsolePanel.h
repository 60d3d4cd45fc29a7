#pragma once

#include "shell/Shell.h"

namespace mortise::studio {

/// Evaluates Lua, calls services, publishes and plays scenes in the run.
void addConsolePanel(Shell& shell);

} // namespace mortise::studio
