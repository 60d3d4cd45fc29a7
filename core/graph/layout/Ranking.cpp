#include "graph/layout/Layers.h"

#include <algorithm>
#include <queue>
#include <set>

namespace mortise::graph::layout {
namespace {

using Incidence = std::vector<std::vector<int>>;

int otherEnd(const Link& link, int box)
{
    return link.from == box ? link.to : link.from;
}

/// An order of the boxes against which little weight runs, by the greedy rule of Eades, Lin and Smyth.
std::vector<int> flowOrder(std::span<const Link> links, const Incidence& incident)
{
    const int count = int(incident.size());
    std::vector<int> incoming(count), outgoing(count);
    for (const Link& link : links) {
        outgoing[link.from] += link.weight;
        incoming[link.to] += link.weight;
    }
    const auto urgency = [&](int box) {
        const bool isEnd = incoming[box] == 0 || outgoing[box] == 0;
        return std::pair(isEnd ? std::numeric_limits<int>::min() : incoming[box] - outgoing[box], box);
    };
    std::set<std::pair<int, int>> waiting;
    for (int box = 0; box < count; ++box)
        waiting.insert(urgency(box));

    std::vector<int> order(count);
    for (int front = 0, back = count; !waiting.empty();) {
        const int box = waiting.extract(waiting.begin()).value().second;
        order[outgoing[box] == 0 ? --back : front++] = box;
        for (const int index : incident[box]) {
            const Link& link = links[index];
            const int other = otherEnd(link, box);
            if (waiting.erase(urgency(other)) != 0) {
                (link.from == box ? incoming : outgoing)[other] -= link.weight;
                waiting.insert(urgency(other));
            }
        }
    }
    return order;
}

/// Minimises the weighted length of the links of an acyclic graph, by the network simplex method.
class Simplex {
public:
    Simplex(std::span<const Link> links, const Incidence& incident, std::vector<int> feasible)
        : m_links(links),
          m_incident(incident),
          m_layer(std::move(feasible)),
          m_tree(incident.size()),
          m_up(incident.size(), -1),
          m_surplus(incident.size()),
          m_mark(incident.size())
    {
    }

    std::vector<int> solve()
    {
        growTightTree();
        // Every step leaves a valid layering, so a huge or degenerate graph may simply stop early.
        const int count = int(m_layer.size());
        const int64_t allowance = 100'000 + 600 * int64_t(m_links.size());
        for (int box = 0, calm = 0; calm < count && m_work < allowance; box = (box + 1) % count) {
            calm = cutValue(box) < 0 ? 0 : calm + 1;
            if (calm == 0)
                pivot(box);
        }
        return m_layer;
    }

private:
    int slack(const Link& link) const { return m_layer[link.to] - m_layer[link.from] - link.span; }
    int parent(int box) const { return m_up[box] < 0 ? -1 : otherEnd(m_links[m_up[box]], box); }

    int cutValue(int box) const
    {
        if (m_up[box] < 0)
            return 0;
        return m_links[m_up[box]].from == box ? m_surplus[box] : -m_surplus[box];
    }

    void attach(int box, int link)
    {
        m_up[box] = link;
        m_tree[m_links[link].from].push_back(link);
        m_tree[m_links[link].to].push_back(link);
    }

    /// Like Prim's algorithm. The tree moves as a whole, so its layers are stored less `shift`.
    void growTightTree()
    {
        using Heap = std::priority_queue<std::pair<int, int>, std::vector<std::pair<int, int>>, std::greater<>>;
        Heap leaving, entering;
        std::vector<bool> inTree(m_layer.size());
        std::vector<int> joined;
        int shift = 0;
        const auto join = [&](int box) {
            inTree[box] = true;
            joined.push_back(box);
            m_layer[box] -= shift;
            for (const int index : m_incident[box]) {
                const Link& link = m_links[index];
                m_surplus[box] += link.from == box ? link.weight : -link.weight;
                if (!inTree[otherEnd(link, box)])
                    (link.from == box ? leaving : entering).emplace(slack(link), index);
            }
        };
        join(0);
        while (joined.size() < m_layer.size()) {
            while (!leaving.empty() && inTree[m_links[leaving.top().second].to])
                leaving.pop();
            while (!entering.empty() && inTree[m_links[entering.top().second].from])
                entering.pop();
            const bool forward =
                entering.empty() || (!leaving.empty() && leaving.top().first - shift <= entering.top().first + shift);
            const auto [storedSlack, link] = (forward ? leaving : entering).top();
            shift = forward ? storedSlack : -storedSlack;
            const int box = forward ? m_links[link].to : m_links[link].from;
            attach(box, link);
            join(box);
        }
        for (size_t index = joined.size() - 1; index > 0; --index)
            m_surplus[parent(joined[index])] += m_surplus[joined[index]];
    }

    void markSubtree(int root)
    {
        ++m_stamp;
        m_subtree.assign(1, root);
        for (size_t next = 0; next < m_subtree.size(); ++next) {
            const int box = m_subtree[next];
            m_mark[box] = m_stamp;
            m_work += int64_t(m_incident[box].size());
            for (const int link : m_tree[box]) {
                if (link != m_up[box])
                    m_subtree.push_back(otherEnd(m_links[link], box));
            }
        }
    }

    /// Lengthens the tree link above `root`, until another link becomes tight and takes its place.
    void pivot(int root)
    {
        markSubtree(root);
        const int old = m_up[root];
        const bool movesBack = m_links[old].from == root;
        int tightest = -1;
        for (const int box : m_subtree) {
            for (const int index : m_incident[box]) {
                const Link& link = m_links[index];
                if ((link.to == box) == movesBack && m_mark[otherEnd(link, box)] != m_stamp &&
                    (tightest < 0 || slack(link) < slack(m_links[tightest])))
                    tightest = index;
            }
        }
        const Link& link = m_links[tightest];
        const int move = movesBack ? -slack(link) : slack(link);
        for (const int box : m_subtree)
            m_layer[box] += move;

        const int inside = movesBack ? link.to : link.from;
        const int total = m_surplus[root];
        for (int box = parent(root); box >= 0; box = parent(box), ++m_work)
            m_surplus[box] -= total;
        for (int box = otherEnd(link, inside); box >= 0; box = parent(box), ++m_work)
            m_surplus[box] += total;

        // The subtree now hangs from `inside`, which turns the path from there to `root` upside down.
        int up = tightest;
        for (int box = inside, surplus = total; up != old;) {
            const int next = parent(box);
            std::swap(m_up[box], up);
            surplus = total - std::exchange(m_surplus[box], surplus);
            box = next;
        }
        std::erase(m_tree[m_links[old].from], old);
        std::erase(m_tree[m_links[old].to], old);
        attach(inside, tightest);
    }

    std::span<const Link> m_links;
    const Incidence& m_incident;
    std::vector<int> m_layer;
    Incidence m_tree;
    /// The tree link to each box's parent.
    std::vector<int> m_up;
    /// The weight that leaves each box's subtree, less what enters it.
    std::vector<int> m_surplus;
    std::vector<int> m_mark;
    std::vector<int> m_subtree;
    int m_stamp = 0;
    int64_t m_work = 0;
};

} // namespace

std::vector<int> assignLayers(int boxCount, std::span<const Link> links)
{
    Incidence incident(boxCount);
    for (int index = 0; index < int(links.size()); ++index) {
        incident[links[index].from].push_back(index);
        incident[links[index].to].push_back(index);
    }

    std::vector<Link> acyclic(links.begin(), links.end());
    std::vector<int> layer(boxCount);
    std::vector<bool> placed(boxCount);
    for (const int box : flowOrder(links, incident)) {
        for (const int index : incident[box]) {
            Link& link = acyclic[index];
            if (const int other = otherEnd(link, box); placed[other]) {
                link.from = other;
                link.to = box;
                layer[box] = std::max(layer[box], layer[other] + link.span);
            }
        }
        placed[box] = true;
    }

    layer = Simplex(acyclic, incident, std::move(layer)).solve();
    const int first = std::ranges::min(layer);
    for (int& value : layer)
        value -= first;
    return layer;
}

} // namespace mortise::graph::layout
