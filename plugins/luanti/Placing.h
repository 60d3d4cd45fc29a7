#pragma once

#include "model/ModFormat.h"

namespace mortise::luanti {

/// Sets what follows from where a mod lies: its rank among copies, and whether its game loads it first or last.
void place(const Files& files, Mod& mod);

/// False for the mods of a game or a world, which always load and have no line in world.mt.
bool isAddOn(const Mod& mod);

/// The path by which world.mt picks this copy, such as "mods/pack/dir".
QString worldPath(const Mod& mod);

} // namespace mortise::luanti
