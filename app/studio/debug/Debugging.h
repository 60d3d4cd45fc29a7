#pragma once

#include "shell/Shell.h"

namespace mortise::studio {

/// The debugger's commands and panels, and its marks in the editor.
void addDebugging(Shell& shell);

} // namespace mortise::studio
