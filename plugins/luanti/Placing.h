#pragma once

#include "model/ModFormat.h"

namespace mortise::luanti {

/// Sets what follows from where a mod lies: its pack, its rank among copies, and whether and when it must load.
void place(const ModFolder& folder, Mod& mod);

/// False for the mods of a game or a world, which always load and have no line in world.mt.
bool isAddOn(const Mod& mod);
bool isGameMod(const Mod& mod);
bool isInPack(const Mod& mod);

/// The path by which world.mt picks this copy of an add-on, such as "mods/pack/dir". `target` may be null.
QString worldPath(const Mod& mod, const Target* target);

} // namespace mortise::luanti
