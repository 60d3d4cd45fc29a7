#pragma once

#include "shell/Shell.h"

namespace mortise::studio {

/// The records of the run, or of a saved log.
void addLogPanel(Shell& shell);

} // namespace mortise::studio
