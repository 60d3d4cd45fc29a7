#pragma once

#include "model/ModFormat.h"

namespace mortise::oxidizer {

constexpr QStringView manifestName = u"mod.toml";

/// A mod whose manifest has no `[oxidizer]` table is one of the game's own kinds: it has no code that runs here,
/// but others may depend on it.
void readManifest(const ModFolder& folder, Mod& mod);

} // namespace mortise::oxidizer
