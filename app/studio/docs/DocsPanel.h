#pragma once

#include "shell/Shell.h"

namespace mortise::studio {

/// The docs of every mod and service, with search, and the command that exports them as a site.
void addDocs(Shell& shell);

/// Brings the docs forward at a name such as "tides.level", or at a search for it when nothing has that name.
void showDocs(Shell& shell, const QString& name);

} // namespace mortise::studio
