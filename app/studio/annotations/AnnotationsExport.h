#pragma once

#include "shell/Shell.h"

namespace mortise::studio {

/// The command that writes LuaLS definitions for other editors.
void addAnnotationsExport(Shell& shell);

} // namespace mortise::studio
