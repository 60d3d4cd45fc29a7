#pragma once

#include "shell/Shell.h"

namespace mortise::studio {

/// Asks for the condition, hit count and log message of a line's breakpoint, which need not exist yet.
void editBreakpoint(Shell& shell, const QString& file, int line);

void fillBreakpointMenu(Shell& shell, QMenu& menu, const QString& file, int line);
/// The breakpoints that a node of the graph can have.
void fillBreakpointMenu(Shell& shell, QMenu& menu, const Subject& subject);

} // namespace mortise::studio
