#pragma once

#include "shell/Shell.h"

namespace mortise::studio {

/// Shows the file that `Selection::show` names, and follows it on disk.
void addSourcePage(Shell& shell);

} // namespace mortise::studio
