#pragma once

#include "debug/Breakpoints.h"
#include "state/Selection.h"

namespace mortise::studio {

/// The node of the graph that a breakpoint sits on.
inline Subject subjectOf(const debug::BusBreakpoint& breakpoint)
{
    if (breakpoint.name.isEmpty())
        return Subject::mod(breakpoint.mod);
    return breakpoint.on == u"call" ? Subject::service(breakpoint.name) : Subject::topic(breakpoint.name);
}

} // namespace mortise::studio
