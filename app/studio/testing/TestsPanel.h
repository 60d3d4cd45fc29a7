#pragma once

#include "shell/Shell.h"

namespace mortise::studio {

/// The mods' tests, which run in a child process.
void addTestsPanel(Shell& shell);

} // namespace mortise::studio
