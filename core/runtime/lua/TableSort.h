#pragma once

#include "runtime/lua/Stack.h"

namespace mortise::lua {

/// `table.sort`. After an uneven split the standard one picks its pivots by the clock, and so orders equal items
/// differently in each run.
int sortTable(lua_State* L);

} // namespace mortise::lua
