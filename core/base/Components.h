#pragma once

#include <vector>

namespace mortise {

/// For each node, the nodes that its edges lead to.
using Adjacency = std::vector<std::vector<int>>;

/// Each node's strongly connected component. An edge never leads to a component with a higher number.
std::vector<int> stronglyConnectedComponents(const Adjacency& edges);

} // namespace mortise
