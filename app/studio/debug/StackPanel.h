#pragma once

#include "shell/Shell.h"

namespace mortise::studio {

/// The debugger's buttons, why the run has stopped, its stack and chain of causes, and the breakpoints.
QWidget* makeStackPanel(Shell& shell);

} // namespace mortise::studio
