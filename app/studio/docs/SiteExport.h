#pragma once

#include "shell/Shell.h"

namespace mortise::studio {

/// File > Export the Docs, which writes what `mortise docs` does.
void addSiteExport(Shell& shell);

} // namespace mortise::studio
