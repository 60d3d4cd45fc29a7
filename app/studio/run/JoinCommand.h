#pragma once

#include "shell/Shell.h"

namespace mortise::studio {

/// Opens the installed game on the run. The action shows only during a run that can be joined.
QAction* addJoinCommand(Shell& shell);

} // namespace mortise::studio
