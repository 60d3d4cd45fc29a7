#pragma once

#include "check/Analysis.h"
#include "graph/Graph.h"

namespace mortise::graph {

/// What the manifests declare and the code shows, with the findings on their mods.
Graph buildGraph(const check::Analysis& analysis);

} // namespace mortise::graph
