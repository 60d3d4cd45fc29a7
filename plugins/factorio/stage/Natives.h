#pragma once

#include "vm/Layout.h"

namespace mortise::factorio {

/// Opens the parts of Lua's library that the game has, and pushes a table of the functions that lua/environment.lua
/// builds the rest from. The state must be a Stage's.
void pushNatives(lua_State* state);

} // namespace mortise::factorio
