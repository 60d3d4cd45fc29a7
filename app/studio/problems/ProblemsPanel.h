#pragma once

#include "shell/Shell.h"

namespace mortise::studio {

/// The check's findings, with their fixes.
void addProblemsPanel(Shell& shell);

} // namespace mortise::studio
