#include "base/Components.h"

#include <algorithm>

namespace mortise {

// Tarjan's algorithm with its own stack, as a chain of mods can be longer than the call stack is deep.
std::vector<int> stronglyConnectedComponents(const Adjacency& edges)
{
    struct Visit {
        size_t node;
        size_t nextEdge = 0;
    };
    std::vector<int> component(edges.size(), -1);
    std::vector<int> entered(edges.size(), 0);
    std::vector<int> lowest(edges.size(), 0);
    std::vector<size_t> open;
    std::vector<Visit> path;
    int clock = 0;
    int count = 0;
    const auto enter = [&](size_t node) {
        entered[node] = lowest[node] = ++clock;
        open.push_back(node);
        path.push_back({node});
    };
    for (size_t start = 0; start < edges.size(); ++start) {
        if (!entered[start])
            enter(start);
        while (!path.empty()) {
            const size_t node = path.back().node;
            if (path.back().nextEdge < edges[node].size()) {
                const auto target = size_t(edges[node][path.back().nextEdge++]);
                if (!entered[target])
                    enter(target);
                else if (component[target] < 0)
                    lowest[node] = std::min(lowest[node], entered[target]);
                continue;
            }
            path.pop_back();
            if (!path.empty())
                lowest[path.back().node] = std::min(lowest[path.back().node], lowest[node]);
            if (lowest[node] == entered[node]) {
                for (; component[node] < 0; open.pop_back())
                    component[open.back()] = count;
                ++count;
            }
        }
    }
    return component;
}

} // namespace mortise
