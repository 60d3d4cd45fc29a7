#pragma once

#include "runtime/lua/Stack.h"

/// Takes the clock and the process's addresses out of Lua, so that a run repeats. BlockPool does the rest.
namespace mortise::lua {

/// As `lua_newstate`, but strings hash alike in every process.
lua_State* newRepeatableState(lua_Alloc allocate, void* heap);

/// Replaces the functions of the standard library, which must be open, that would give another result in each process.
void makeLibraryRepeatable(lua_State* L);

/// As `luaL_tolstring`, but an address is shown by the bits that repeat.
void pushAsText(lua_State* L, int index);

/// As `luaL_loadbufferx` for text, but it always allocates the same.
int loadText(lua_State* L, std::string_view text, std::string chunkName);

} // namespace mortise::lua
