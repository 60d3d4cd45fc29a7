#pragma once

#include "graph/Graph.h"

#include <QMap>
#include <QSet>

namespace mortise::graph {

/// How many mods each pack has.
QMap<QString, int> packSizes(const Graph& graph);

/// The graph with one node for each of these packs, which also takes in the services and topics that only its mods use.
/// `represented` receives how many of the old nodes each new one stands for.
Graph collapsePacks(const Graph& graph, const QSet<QString>& packs, std::vector<int>& represented);

} // namespace mortise::graph
