#pragma once

#include "bus/RunObserver.h"
#include "runtime/lua/Stack.h"

/// Reports lines to the run's observer. Lua's line hook makes code several times slower, so for breakpoints it is on
/// only inside the functions that hold one, and a call hook notices when such a function starts.
namespace mortise::lua {

/// Sets the hooks that a thread needs now, as when it starts to run.
void armLineHooks(lua_State* L, const RunObserver& observer);
/// For any event but a count.
void onLineHook(lua_State* L, lua_Debug& event, RunObserver& observer);

} // namespace mortise::lua
