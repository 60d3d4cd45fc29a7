#pragma once

#include "runtime/lua/debug/RawValues.h"

namespace mortise::lua {

class LuaMod;
class LuaVm;

/// A running function of a mod, or with no `thread` only a mod's globals. It is valid while the run stands still.
/// Values are pushed onto the VM's `sideThread`.
struct Frame {
    LuaVm* vm = nullptr;
    /// Whose file it is; null when that mod is gone.
    const LuaMod* mod = nullptr;
    lua_State* thread = nullptr;
    /// With its "S" and "l" fields.
    lua_Debug info{};
    int entryDepth = 0;

    /// As `visitChildren`.
    bool visitScope(VariableScope scope, const ChildVisitor& visit) const;
    /// Whether a system of its mod is stepping.
    bool hasHooks() const;
    void pushGlobals() const;

    /// Pushes the local or else the upvalue of that name. False when there is none.
    bool pushVariable(std::string_view name) const;
    /// Pops a value into it, if there is one in `scope`.
    bool setVariable(VariableScope scope, std::string_view name) const;
};

/// Innermost first, across the coroutines that are running. Of a runaway recursion only the first `most`.
std::vector<Frame> runningFrames(LuaVm& vm, size_t most = 1000);

} // namespace mortise::lua
