#pragma once

#include "change/Change.h"
#include "resolve/Resolution.h"

namespace mortise::ide {

/// Writes LuaLS definition files into `folder`: the runtime's own, and services.lua with every contract.
/// It refuses to replace a file that is not a definition file.
Result<Change> writeAnnotations(const Resolution& resolution, const QString& folder);

} // namespace mortise::ide
