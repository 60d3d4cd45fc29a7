#pragma once

#include "manage/Manager.h"

namespace mortise::studio {

/// For authors: writes the archive that a game's catalogue takes, from the Mods menu or a mod's own.
void addPackCommand(Manager& manager);

} // namespace mortise::studio
