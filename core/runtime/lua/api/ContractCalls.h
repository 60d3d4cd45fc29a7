#pragma once

#include "runtime/lua/LuaMod.h"

namespace mortise::lua {

/// A contract's function as a field of the table at `table`, a reference that `mod` keeps.
HandlerPtr implementationOf(LuaMod& mod, int table, const ContractFunction& function);

/// The native that takes a service and a function's name, and gives `Services.<service>.<function>`.
int contractFunction(lua_State* L);

} // namespace mortise::lua
