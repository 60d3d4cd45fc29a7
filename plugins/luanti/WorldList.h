#pragma once

#include "model/ModFormat.h"

namespace mortise::luanti {

/// The text of world.mt with a `load_mod_` line for each add-on, and every other byte as it was.
Result<QByteArray> writeWorld(const SourceText& world, const std::vector<ListedMod>& mods);

} // namespace mortise::luanti
