#pragma once

#include "runtime/lua/values/LuaValues.h"

/// What `inspect` tells of a Lua mod. The studio asks at any time, so these leave no trace in the run: see RawValues.h.
/// Each takes the mod's control from the top of the stack.
namespace mortise::lua {

Value listSystems(lua_State* L, const LuaValues& values);
Value listScenes(lua_State* L, const LuaValues& values);

} // namespace mortise::lua
