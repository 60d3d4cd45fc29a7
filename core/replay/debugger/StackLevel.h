#pragma once

#include "bus/Bus.h"
#include "runtime/Runtime.h"
#include "runtime/ScriptDebugger.h"

namespace mortise::replay {

/// How deep a line lies, across mods and languages, for stepping over and out.
struct StackLevel {
    /// That of the code which is running.
    static StackLevel of(Runtime& runtime)
    {
        ScriptDebugger* script = runtime.scriptDebugger();
        return {runtime.bus().stack().depth(), script ? script->depth() : CallDepth()};
    }

    /// Whether it lies outside every call that a line at `other` makes.
    bool isNotBelow(const StackLevel& other) const
    {
        if (busCalls != other.busCalls)
            return busCalls < other.busCalls;
        return script.coroutine == other.script.coroutine && script.calls <= other.script.calls;
    }

    int busCalls = 0;
    CallDepth script;
};

} // namespace mortise::replay
