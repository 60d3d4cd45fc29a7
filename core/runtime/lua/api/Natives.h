#pragma once

#include "runtime/lua/Stack.h"

/// The functions that lua/runtime builds the mods' API from. lua/runtime/natives.lua describes them.
namespace mortise::lua {

class LuaMod;

/// Opens the standard library, privately, and pushes the table of what concerns no one mod.
void pushVmNatives(lua_State* L);

/// Replaces the mod's handle, on top of the stack, with the table of the functions that act as that mod.
void pushModNatives(lua_State* L, LuaMod& mod);

/// In a function whose first upvalue is a handle: its mod, or null once that is unloaded.
inline LuaMod* findMod(lua_State* L)
{
    return *static_cast<LuaMod**>(lua_touserdata(L, lua_upvalueindex(1)));
}

/// The same, but raises an error for a mod that is gone.
LuaMod& modOf(lua_State* L);

} // namespace mortise::lua
