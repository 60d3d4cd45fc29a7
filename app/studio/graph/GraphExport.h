#pragma once

#include "GraphStage.h"
#include "shell/Shell.h"

namespace mortise::studio {

/// Asks for a file, whose ending chooses SVG, PNG or DOT, and writes what the stage shows.
void askToExportGraph(Shell& shell, const GraphStage& stage);

} // namespace mortise::studio
