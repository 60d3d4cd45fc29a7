#pragma once

#include "shell/Shell.h"

namespace mortise::studio {

/// The watches, the variables of the stack frame that is shown, and the values along the chain of causes.
QWidget* makeVariablesPanel(Shell& shell);

} // namespace mortise::studio
