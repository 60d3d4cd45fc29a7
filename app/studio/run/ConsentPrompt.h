#pragma once

#include "shell/Shell.h"

namespace mortise::studio {

/// Asks before native libraries run, and offers to take that consent back.
void addConsentPrompt(Shell& shell);

} // namespace mortise::studio
