#pragma once

#include "model/ModFormat.h"

namespace mortise::ulmod {

/// Fills in what the manifest says. `mod.sources` must be known, as MODULE_SCRIPTS picks from them.
void readManifest(const ModFolder& folder, const SourceText& source, Mod& mod);

} // namespace mortise::ulmod
