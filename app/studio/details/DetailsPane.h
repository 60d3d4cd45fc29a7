#pragma once

#include "shell/Shell.h"

namespace mortise::studio {

/// What there is to know about the selection, or else about the whole folder.
void addDetailsPane(Shell& shell);

} // namespace mortise::studio
