#include "graph/layout/Layers.h"

#include <algorithm>
#include <numeric>
#include <random>

namespace mortise::graph::layout {
namespace {

using Order = std::vector<std::vector<int>>;

struct Attempt {
    Order order;
    int64_t crossings = std::numeric_limits<int64_t>::max();
};

/// One side's neighbours of every vertex, packed, because the sweeps do little else than read them.
class Neighbours {
public:
    Neighbours(const Layers& layers, std::vector<int> Vertex::* side)
    {
        for (const Vertex& vertex : layers.vertices) {
            m_all.insert(m_all.end(), (vertex.*side).begin(), (vertex.*side).end());
            m_starts.push_back(int(m_all.size()));
        }
    }

    std::span<const int> operator[](int vertex) const
    {
        return {m_all.data() + m_starts[vertex], m_all.data() + m_starts[vertex + 1]};
    }

private:
    std::vector<int> m_starts{0};
    std::vector<int> m_all;
};

/// Improves one starting order, by sorting each layer on its neighbours and by swapping adjacent vertices.
class Untangler {
public:
    explicit Untangler(const Layers& layers)
        : m_layers(layers),
          m_before(layers, &Vertex::before),
          m_after(layers, &Vertex::after),
          m_order(layers.order.size()),
          m_slot(layers.vertices.size())
    {
    }

    /// A depth-first walk, in which a tree has no crossings. Seed 0 keeps the input's order.
    void startFromWalk(unsigned seed)
    {
        std::minstd_rand random(seed);
        std::vector<bool> seen(m_slot.size());
        std::vector<int> stack{seed == 0 ? 0 : int(random() % m_layers.boxes.size())};
        while (!stack.empty()) {
            const int vertex = stack.back();
            stack.pop_back();
            if (seen[vertex])
                continue;
            seen[vertex] = true;
            append(vertex);
            const size_t first = stack.size();
            for (const auto side : {m_before[vertex], m_after[vertex]})
                stack.insert(stack.end(), side.rbegin(), side.rend());
            for (size_t index = first + 1; seed != 0 && index < stack.size(); ++index)
                std::swap(stack[index], stack[first + random() % (index - first + 1)]);
        }
    }

    /// The order of the boxes' hints. Every other vertex goes beside its nearest hinted one.
    void startFromHints()
    {
        std::vector<std::optional<double>> y(m_slot.size());
        std::vector<int> queue;
        for (int box = 0; m_layers.isBox(box); ++box) {
            if (const auto& hint = m_layers.boxes[box].hint) {
                y[box] = hint->y();
                queue.push_back(box);
            }
        }
        for (size_t next = 0; next < queue.size(); ++next) {
            const int vertex = queue[next];
            for (const auto side : {m_before[vertex], m_after[vertex]}) {
                for (const int other : side) {
                    if (!y[other]) {
                        y[other] = y[vertex];
                        queue.push_back(other);
                    }
                }
            }
        }
        std::ranges::stable_sort(queue, {}, [&](int vertex) { return *y[vertex]; });
        for (const int vertex : queue)
            append(vertex);
    }

    Attempt improve(int sweeps, const Cancellation& cancellation)
    {
        constexpr int patience = 6;
        swapNeighbours(false);
        Attempt best{m_order, crossings()};
        for (int sweep = 0, idle = 0; sweep < sweeps && idle < patience && best.crossings > 0; ++sweep, ++idle) {
            if (cancellation.requested())
                break;
            const bool forward = sweep % 2 == 0;
            for (size_t step = 1; step < m_order.size(); ++step)
                sortLayer(m_order[forward ? step : m_order.size() - 1 - step], forward ? m_before : m_after);
            swapNeighbours(sweep % 4 < 2);
            if (const int64_t count = crossings(); count < best.crossings) {
                idle = count < best.crossings - best.crossings / 200 ? 0 : idle;
                best = {m_order, count};
            }
        }
        return best;
    }

private:
    void append(int vertex)
    {
        auto& layer = m_order[m_layers.vertices[vertex].layer];
        m_slot[vertex] = int(layer.size());
        layer.push_back(vertex);
    }

    void collectSlots(std::span<const int> vertices)
    {
        m_slots.clear();
        for (const int vertex : vertices)
            m_slots.push_back(m_slot[vertex]);
        std::ranges::sort(m_slots);
    }

    /// Sorts by the median neighbour. Vertices without neighbours on that side keep their slots.
    void sortLayer(std::vector<int>& layer, const Neighbours& side)
    {
        std::vector<std::pair<int, int>> keyed;
        for (const int vertex : layer) {
            collectSlots(side[vertex]);
            if (const size_t count = m_slots.size())
                keyed.emplace_back(m_slots[count / 2] + m_slots[(count - 1) / 2], vertex);
        }
        std::ranges::stable_sort(keyed, {}, &std::pair<int, int>::first);
        auto next = keyed.begin();
        for (int slot = 0; slot < int(layer.size()); ++slot) {
            if (!side[layer[slot]].empty())
                layer[slot] = next++->second;
            m_slot[layer[slot]] = slot;
        }
    }

    /// How many crossings go when `upper` and `lower` change places.
    int swapGain(int upper, int lower) const
    {
        const auto gainOf = [this](int a, int b) { return int(m_slot[a] > m_slot[b]) - int(m_slot[a] < m_slot[b]); };
        // Most vertices are places on a long link, with one neighbour on each side.
        if (!m_layers.isBox(upper) && !m_layers.isBox(lower))
            return gainOf(m_before[upper][0], m_before[lower][0]) + gainOf(m_after[upper][0], m_after[lower][0]);
        int gain = 0;
        for (const Neighbours* side : {&m_before, &m_after}) {
            for (const int a : (*side)[upper]) {
                for (const int b : (*side)[lower])
                    gain += gainOf(a, b);
            }
        }
        return gain;
    }

    /// Slides each vertex along its layer to the best slot within reach. With `onTies` it moves at no gain too.
    bool siftLayer(std::vector<int>& layer, bool onTies)
    {
        constexpr int reach = 6;
        bool improved = false;
        for (const int vertex : std::vector(layer)) {
            const int from = m_slot[vertex];
            int best = from;
            int bestGain = 0;
            for (const int step : {-1, 1}) {
                int gain = 0;
                for (int slot = from + step, idle = 0; slot >= 0 && slot < int(layer.size()) && idle < reach;
                     slot += step, ++idle) {
                    gain += step * swapGain(vertex, layer[slot]);
                    if (gain > bestGain)
                        idle = 0;
                    if (gain > bestGain || (onTies && gain == bestGain)) {
                        best = slot;
                        bestGain = gain;
                    }
                }
            }
            for (int slot = from, step = best > from ? 1 : -1; slot != best; slot += step) {
                layer[slot] = layer[slot + step];
                m_slot[layer[slot]] = slot;
            }
            layer[best] = vertex;
            m_slot[vertex] = best;
            improved |= bestGain > 0;
        }
        return improved;
    }

    void swapNeighbours(bool onTies)
    {
        for (int pass = 0; pass < 2; ++pass) {
            bool improved = false;
            for (size_t step = 0; step < m_order.size(); ++step)
                improved |= siftLayer(m_order[pass == 0 ? step : m_order.size() - 1 - step], onTies && pass == 0);
            if (!improved)
                break;
        }
    }

    /// Counts inversions with a Fenwick tree, layer by layer.
    int64_t crossings()
    {
        int64_t total = 0;
        for (size_t layer = 0; layer + 1 < m_order.size(); ++layer) {
            std::vector<int> ends(m_order[layer + 1].size() + 1);
            int seen = 0;
            for (const int vertex : m_order[layer]) {
                collectSlots(m_after[vertex]);
                for (const int slot : m_slots) {
                    total += seen++;
                    for (int index = slot + 1; index > 0; index -= index & -index)
                        total -= ends[index];
                    for (int index = slot + 1; index < int(ends.size()); index += index & -index)
                        ++ends[index];
                }
            }
        }
        return total;
    }

    const Layers& m_layers;
    Neighbours m_before;
    Neighbours m_after;
    Order m_order;
    std::vector<int> m_slot;
    std::vector<int> m_slots;
};

} // namespace

void orderLayers(Layers& layers, const Cancellation& cancellation)
{
    // A small graph shows every crossing, and can afford more starts.
    const size_t size = layers.vertices.size();
    std::vector<Attempt> attempts(size < 4 ? 1 : std::clamp<size_t>(2000 / size, 2, 12));
    parallelFor(attempts.size(), [&](size_t index) {
        Untangler untangler(layers);
        untangler.startFromWalk(unsigned(index));
        attempts[index] = untangler.improve(size < 20'000 ? 20 : 8, cancellation);
    });
    Attempt best = std::move(*std::ranges::min_element(attempts, {}, &Attempt::crossings));

    if (std::ranges::any_of(layers.boxes, [](const Box& box) { return box.hint.has_value(); })) {
        Untangler untangler(layers);
        untangler.startFromHints();
        if (Attempt familiar = untangler.improve(0, cancellation); familiar.crossings <= best.crossings * 3 / 2 + 3)
            best = std::move(familiar);
    }

    layers.order = std::move(best.order);
    for (const auto& layer : layers.order) {
        for (int slot = 0; slot < int(layer.size()); ++slot)
            layers.vertices[layer[slot]].slot = slot;
    }
}

} // namespace mortise::graph::layout
