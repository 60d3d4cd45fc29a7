#pragma once

#include "graph/Drawing.h"
#include "model/Workspace.h"

namespace mortise::graph {

/// Nodes with their centres and sizes, and edges with their lines of source and their curves.
QByteArray toJson(const Scene& scene, const Workspace& workspace);

/// For Graphviz, which lays it out by itself. `neato -n` keeps the positions that it holds.
QByteArray toDot(const Scene& scene, const Look& look = {});

QByteArray toSvg(const Scene& scene, const Look& look = {});

} // namespace mortise::graph
