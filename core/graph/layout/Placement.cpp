#include "graph/layout/Layers.h"

#include <algorithm>
#include <cmath>

namespace mortise::graph::layout {
namespace {

/// The least distance between the centres of two neighbours in a layer.
double separation(const Layers& layers, int upper, int lower)
{
    const int boxes = int(layers.isBox(upper)) + int(layers.isBox(lower));
    const double gap = boxes == 2 ? 16 : boxes == 1 ? 13 : 7;
    return gap + (layers.height(upper) + layers.height(lower)) / 2;
}

/// Vertices that touch, and so move as one.
struct Pool {
    double weight = 0;
    double moment = 0;
    size_t end = 0;

    double y() const { return moment / weight; }
};

/// Moves one layer to where its links pull it, by pooling adjacent violators. A link that is steeper than `slope`
/// pulls no harder for it, so that a vertex lines up with most of its neighbours instead of with none.
void relaxLayer(Layers& layers, const std::vector<int>& layer, double slope)
{
    std::vector<double> offsets(layer.size());
    std::vector<Pool> pools;
    for (size_t slot = 0; slot < layer.size(); ++slot) {
        if (slot > 0)
            offsets[slot] = offsets[slot - 1] + separation(layers, layer[slot - 1], layer[slot]);
        const Vertex& vertex = layers.vertices[layer[slot]];
        Pool pool{.end = slot + 1};
        for (const auto* side : {&vertex.before, &vertex.after}) {
            for (const int other : *side) {
                const int boxes = int(layers.isBox(other)) + int(layers.isBox(layer[slot]));
                const double y = layers.vertices[other].y;
                const double pull = (boxes == 0 ? 4 : 1) / std::max(slope, std::abs(y - vertex.y));
                pool.weight += pull;
                pool.moment += pull * (y - offsets[slot]);
            }
        }
        for (; !pools.empty() && pools.back().y() > pool.y(); pools.pop_back()) {
            pool.weight += pools.back().weight;
            pool.moment += pools.back().moment;
        }
        pools.push_back(pool);
    }
    size_t slot = 0;
    for (const Pool& pool : pools) {
        for (; slot < pool.end; ++slot)
            layers.vertices[layer[slot]].y = pool.y() + offsets[slot];
    }
}

/// Where a vertex may go without moving its neighbours.
struct Room {
    double top = -std::numeric_limits<double>::infinity();
    double bottom = std::numeric_limits<double>::infinity();

    bool holds(double y) const { return y >= top - 0.01 && y <= bottom + 0.01; }
};

Room roomOf(const Layers& layers, int index)
{
    const Vertex& vertex = layers.vertices[index];
    const auto& layer = layers.order[vertex.layer];
    Room room;
    if (vertex.slot > 0)
        room.top = layers.vertices[layer[vertex.slot - 1]].y + separation(layers, layer[vertex.slot - 1], index);
    if (vertex.slot + 1 < int(layer.size()))
        room.bottom = layers.vertices[layer[vertex.slot + 1]].y - separation(layers, index, layer[vertex.slot + 1]);
    return room;
}

/// Turns a long link's many small steps into a few level runs.
void straighten(Layers& layers, const std::vector<int>& chain)
{
    const auto y = [&](size_t index) -> double& { return layers.vertices[chain[index]].y; };
    for (size_t first = 1, end = 1; first + 1 < chain.size(); first = end) {
        Room room = roomOf(layers, chain[first]);
        double sum = y(first);
        for (end = first + 1; end + 1 < chain.size(); ++end) {
            const Room next = roomOf(layers, chain[end]);
            if (next.top > room.bottom || next.bottom < room.top)
                break;
            room = {std::max(room.top, next.top), std::min(room.bottom, next.bottom)};
            sum += y(end);
        }
        double level = std::max(room.top, std::min(room.bottom, sum / double(end - first)));
        if (room.holds(y(first - 1)))
            level = y(first - 1);
        else if (room.holds(y(end)))
            level = y(end);
        for (size_t index = first; index < end; ++index)
            y(index) = level;
    }
}

} // namespace

void placeVertices(Layers& layers)
{
    if (layers.vertices.size() < 2)
        return;
    const int sweeps = layers.vertices.size() < 2000 ? 60 : 24;
    for (int sweep = 0; sweep < sweeps; ++sweep) {
        const double slope = sweep < sweeps / 2 ? 1e5 : sweep < sweeps * 3 / 4 ? 40 : 4;
        for (size_t step = 0; step < layers.order.size(); ++step)
            relaxLayer(layers, layers.order[sweep % 2 == 0 ? step : layers.order.size() - 1 - step], slope);
    }
    for (int pass = 0; pass < 3; ++pass) {
        for (const auto& chain : layers.chains)
            straighten(layers, chain);
    }
}

} // namespace mortise::graph::layout
