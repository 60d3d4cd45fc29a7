#pragma once

#include "games/SettingsFormat.h"

namespace mortise::factorio {

/// Adds each setting whose table is written out in the mod's settings*.lua, or in a file of its own that those require.
void readSettingPrototypes(const Files& files, const Mod& mod, Settings& settings);

} // namespace mortise::factorio
