#pragma once

#include "shell/Shell.h"

namespace mortise::studio {

/// The editor, which shows what `Selection::show` names, with its commands and the file tree.
void addSourcePage(Shell& shell);

} // namespace mortise::studio
