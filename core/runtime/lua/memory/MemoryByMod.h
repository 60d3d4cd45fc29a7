#pragma once

#include "runtime/lua/Stack.h"

#include <vector>

namespace mortise::lua {

class LuaVm;
class LuaMod;

/// Roughly how many bytes each mod can reach: from its globals, its functions' upvalues and its running calls.
/// Who allocated them says less, since a mod may hoard what another's service gives it.
std::vector<std::pair<LuaMod*, size_t>> memoryByMod(LuaVm& vm, lua_State* L);

/// Cuts the mod's functions off from their upvalues, so that those which other mods hold keep nothing alive.
void emptyClosures(LuaVm& vm, lua_State* L, const LuaMod& mod);

} // namespace mortise::lua
