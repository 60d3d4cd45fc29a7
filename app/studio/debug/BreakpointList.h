#pragma once

#include "shell/Shell.h"

namespace mortise::studio {

/// Every breakpoint with a box that switches it, below the one for errors.
QWidget* makeBreakpointList(Shell& shell);

} // namespace mortise::studio
