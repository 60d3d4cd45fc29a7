#pragma once

#include "shell/Shell.h"

namespace mortise::studio {

void addGraph(Shell& shell);

} // namespace mortise::studio
