#include "graph/View.h"

#include "base/Match.h"
#include "graph/Packs.h"

#include <algorithm>
#include <numeric>

namespace mortise::graph {
namespace {

/// How many neighbours one request for more brings in.
constexpr size_t expansionSize = 10;
/// An overview leaves out the background if that has more nodes than this, or if packs are collapsed.
constexpr size_t littleBackground = 6;
/// This many dependants make a hub, in a view with enough edges to be cluttered.
constexpr int hubDependants = 7;
constexpr size_t clutteredEdges = 30;

enum class Way : uint8_t { Upstream, Downstream, Both };

bool leads(const Edge& edge, int node, Way way)
{
    return way == Way::Both || (way == Way::Upstream ? edge.downstream() : edge.upstream()) == node;
}

/// A set of a graph's nodes, and the ways of choosing it.
class Choice {
public:
    Choice(const Graph& graph, const Layers& layers) : m_graph(graph), m_layers(layers), m_chosen(graph.nodes.size()) {}

    bool has(int node) const { return m_chosen[node]; }
    const std::vector<int>& nodes() const { return m_nodes; }
    size_t size() const { return m_nodes.size(); }

    void add(int node)
    {
        if (!has(node))
            m_nodes.push_back(node);
        m_chosen[node] = true;
    }

    template <class Predicate>
    void addAll(Predicate wanted)
    {
        for (int node = 0; node < int(m_chosen.size()); ++node) {
            if (m_layers.shows(m_graph.nodes[node]) && wanted(node))
                add(node);
        }
    }

    /// Those with problems first, then those that are here, then the best connected.
    void sortByInterest(std::vector<int>& nodes) const
    {
        std::ranges::sort(nodes, std::greater(), [&](int index) {
            const Node& node = m_graph.nodes[index];
            return std::tuple(node.errors > 0 || node.state == Node::State::Missing, node.warnings > 0,
                              !node.isBackground(), m_graph.edgesAt(index).size(), -index);
        });
    }

    /// Its neighbours that are not chosen: those beyond an undeclared edge, and then the rest by interest.
    std::vector<int> fresh(int node, Way way) const
    {
        std::vector<int> found;
        QSet<int> troubled;
        for (const int index : m_graph.edgesAt(node)) {
            const Edge& edge = m_graph.edges[index];
            if (m_graph.shows(m_layers, edge) && leads(edge, node, way) && !has(edge.otherEnd(node)))
                found.push_back(edge.otherEnd(node));
            if (edge.state == Edge::State::Undeclared)
                troubled.insert(edge.otherEnd(node));
        }
        sortByInterest(found);
        found.erase(std::unique(found.begin(), found.end()), found.end());
        std::ranges::stable_partition(found, [&](int other) { return troubled.contains(other); });
        return found;
    }

    /// Walks upstream and downstream from the seeds, ring by ring. A ring's nodes take turns at what room is left.
    void grow(const std::vector<int>& seeds, int depth, size_t room, bool takesBackground = true)
    {
        std::vector<std::pair<int, Way>> ring;
        for (const int seed : seeds) {
            add(seed);
            ring.insert(ring.end(), {{seed, Way::Upstream}, {seed, Way::Downstream}});
        }
        for (int step = 0; step < depth && !ring.empty(); ++step) {
            std::vector<std::tuple<size_t, int, Way>> offers;
            for (const auto& [node, way] : ring) {
                size_t turn = 0;
                for (const int other : fresh(node, way)) {
                    if (takesBackground || !m_graph.nodes[other].isBackground())
                        offers.emplace_back(turn++, other, way);
                }
            }
            std::ranges::stable_sort(offers, {}, [](const auto& offer) { return std::get<0>(offer); });
            // A crowded ring leaves some room for the next.
            const size_t ringRoom = step + 1 < depth ? size() + (room - std::min(room, size())) / 3 * 2 : room;
            ring.clear();
            for (const auto& [turn, node, way] : offers) {
                if (!has(node) && size() < ringRoom) {
                    add(node);
                    ring.emplace_back(node, way);
                }
            }
        }
    }

    /// Prefers a chain of needs in either direction to a path that turns round on the way.
    void addShortestPaths(int start, int goal)
    {
        add(start);
        add(goal);
        for (const auto& [out, back] : {std::pair(Way::Upstream, Way::Downstream),
                                        std::pair(Way::Downstream, Way::Upstream), std::pair(Way::Both, Way::Both)}) {
            const std::vector<int> fromStart = distances(start, out);
            if (fromStart[goal] < 0)
                continue;
            const std::vector<int> fromGoal = distances(goal, back);
            addAll([&](int node) {
                return fromStart[node] >= 0 && fromGoal[node] >= 0 &&
                       fromStart[node] + fromGoal[node] == fromStart[goal];
            });
            return;
        }
    }

private:
    std::vector<int> distances(int start, Way way) const
    {
        std::vector<int> distance(m_chosen.size(), -1);
        distance[start] = 0;
        std::vector<int> queue{start};
        for (size_t next = 0; next < queue.size(); ++next) {
            const int node = queue[next];
            for (const int index : m_graph.edgesAt(node)) {
                const Edge& edge = m_graph.edges[index];
                if (m_graph.shows(m_layers, edge) && leads(edge, node, way) && distance[edge.otherEnd(node)] < 0) {
                    distance[edge.otherEnd(node)] = distance[node] + 1;
                    queue.push_back(edge.otherEnd(node));
                }
            }
        }
        return distance;
    }

    const Graph& m_graph;
    Layers m_layers;
    std::vector<bool> m_chosen;
    std::vector<int> m_nodes;
};

QSet<QString> packsToCollapse(const Graph& graph, const Query& query)
{
    const int count = int(graph.nodes.size());
    const bool crowded = query.room > 0 && graph.find(query.focus) < 0 && count > query.room;
    QSet<QString> packs;
    const QMap<QString, int> sizes = packSizes(graph);
    const auto mods =
        std::ranges::count_if(graph.nodes, [](const Node& node) { return !node.isChannel() && !node.isGhost(); });
    for (const auto [pack, size] : sizes.asKeyValueRange()) {
        // Collapsing a pack that is most of the workspace would leave nothing to see.
        if (query.collapsed.value(pack, crowded && size >= 3 && size * 2 <= mods))
            packs.insert(pack);
    }
    for (const QString& id : {query.focus, query.pathTo}) {
        if (const int node = graph.find(id); node >= 0)
            packs.remove(graph.nodes[node].pack);
    }
    packs.remove(query.focusedPack());
    return packs;
}

void choosePack(const Graph& graph, const QString& pack, size_t room, Choice& choice)
{
    std::vector<int> mods;
    for (int node = 0; node < int(graph.nodes.size()); ++node) {
        if (graph.nodes[node].pack == pack)
            mods.push_back(node);
    }
    choice.sortByInterest(mods);
    mods.resize(std::min(mods.size(), room));
    choice.grow(mods, 1, room);
}

View::Start chooseOverview(const Graph& graph, const Query& query, Choice& choice)
{
    std::vector<int> all, present;
    for (int node = 0; node < int(graph.nodes.size()); ++node) {
        if (query.layers.shows(graph.nodes[node])) {
            all.push_back(node);
            if (!graph.nodes[node].isBackground())
                present.push_back(node);
        }
    }
    if (std::ssize(present) <= query.room) {
        const bool hasPacks = std::ranges::count(graph.nodes, Node::Kind::Pack, &Node::kind) > 0;
        const size_t most = std::min(size_t(query.room), present.size() + (hasPacks ? 0 : littleBackground));
        for (const int node : all.size() <= most || present.empty() ? all : present)
            choice.add(node);
        return View::Start::Everywhere;
    }
    choice.sortByInterest(present);
    const bool hasProblems = graph.nodes[present[0]].hasProblem() || graph.nodes[present[0]].isGhost();
    present.resize(hasProblems ? 5 : 1);
    if (hasProblems)
        std::erase_if(present,
                      [&](int node) { return !graph.nodes[node].hasProblem() && !graph.nodes[node].isGhost(); });
    choice.grow(present, hasProblems ? 2 : 4, size_t(query.room), false);
    choice.grow(std::vector(choice.nodes()), 2, size_t(query.room), false);
    return hasProblems ? View::Start::Problems : View::Start::Hub;
}

void foldHubs(Graph& graph, int focus)
{
    if (graph.edges.size() < clutteredEdges)
        return;
    const auto foldable = [&](const Edge& edge) {
        return edge.isNeed() && edge.state == Edge::State::Met && edge.to != focus && edge.from != focus;
    };
    std::vector<int> dependants(graph.nodes.size());
    for (const Edge& edge : graph.edges)
        dependants[edge.to] += foldable(edge) ? 1 : 0;
    // A card has room for few badges, so only its greatest hubs fold.
    for (int node = 0; node < int(graph.nodes.size()); ++node) {
        std::vector<int> needs;
        std::ranges::copy_if(graph.edgesAt(node), std::back_inserter(needs), [&](int index) {
            const Edge& edge = graph.edges[index];
            return edge.from == node && foldable(edge) && dependants[edge.to] >= hubDependants;
        });
        std::ranges::stable_sort(needs, std::greater(), [&](int index) { return dependants[graph.edges[index].to]; });
        for (size_t index = 0; index < std::min<size_t>(needs.size(), 2); ++index)
            graph.edges[needs[index]].folded = true;
    }
}

} // namespace

QString Query::focusedPack() const
{
    const QString prefix = Node{.kind = Node::Kind::Pack}.id();
    return focus.startsWith(prefix) ? focus.mid(prefix.size()) : QString();
}

View makeView(const Graph& whole, const Query& query)
{
    View view{.collapsedPacks = packsToCollapse(whole, query)};
    std::vector<int> represented;
    const Graph graph = collapsePacks(whole, view.collapsedPacks, represented);
    const int focus = graph.find(query.focus);
    const int goal = focus < 0 ? -1 : graph.find(query.pathTo);

    Choice wanted(graph, query.layers), choice(graph, query.layers);
    for (Choice* filling : {&wanted, &choice}) {
        const bool limited = filling == &choice && query.room > 0 && wanted.size() > size_t(query.room);
        const size_t room = limited ? size_t(query.room) : graph.nodes.size() * 4;
        if (!query.focusedPack().isEmpty())
            choosePack(graph, query.focusedPack(), room, *filling);
        else if (goal >= 0)
            filling->addShortestPaths(focus, goal);
        else if (focus >= 0)
            filling->grow({focus}, query.depth, room);
        else if (filling == &choice && query.room > 0)
            view.start = chooseOverview(graph, query, choice);
        else
            filling->addAll([](int) { return true; });
    }
    for (const QString& id : query.expanded) {
        if (const int node = graph.find(id); node >= 0 && choice.has(node)) {
            const std::vector<int> more = choice.fresh(node, Way::Both);
            for (size_t index = 0; index < std::min(more.size(), expansionSize); ++index)
                choice.add(more[index]);
        }
    }

    std::vector<int> place(graph.nodes.size(), -1);
    for (int index = 0; index < int(graph.nodes.size()); ++index) {
        view.total += query.layers.shows(graph.nodes[index]) ? represented[index] : 0;
        view.wanted += wanted.has(index) || choice.has(index) ? represented[index] : 0;
        if (choice.has(index)) {
            view.shown += represented[index];
            place[index] = view.graph.add(graph.nodes[index]);
            const std::vector<int> hidden = choice.fresh(index, Way::Both);
            // Counting the background in an overview would badge every card.
            view.graph.nodes.back().hiddenNeighbours = int(std::ranges::count_if(
                hidden, [&](int other) { return focus >= 0 || !graph.nodes[other].isBackground(); }));
        }
    }
    for (Edge edge : graph.edges) {
        if (graph.shows(query.layers, edge) && choice.has(edge.from) && choice.has(edge.to)) {
            edge.from = place[edge.from];
            edge.to = place[edge.to];
            view.graph.add(std::move(edge));
        }
    }
    if (query.foldHubs && goal < 0)
        foldHubs(view.graph,
                 view.start == View::Start::Hub ? place[choice.nodes().front()] : view.graph.find(query.focus));
    return view;
}

int findByName(const Graph& graph, const QString& text)
{
    int found = graph.find(text);
    for (const auto kind : {Node::Kind::Mod, Node::Kind::Service, Node::Kind::Topic})
        found = found >= 0 ? found : graph.find(kind, text);
    return found;
}

std::vector<int> search(const Graph& graph, const QString& text, size_t most)
{
    std::vector<std::tuple<Match, qsizetype, int>> matches;
    for (int node = 0; node < int(graph.nodes.size()); ++node) {
        const QString& name = graph.nodes[node].name;
        if (const Match match = matchName(name, text); match != Match::None)
            matches.emplace_back(match, name.size(), node);
    }
    std::ranges::sort(matches);
    std::vector<int> found;
    for (size_t index = 0; index < std::min(most, matches.size()); ++index)
        found.push_back(std::get<2>(matches[index]));
    return found;
}

std::vector<int> surroundingEdges(const Graph& graph, int node, const Layers& layers)
{
    std::vector<int> found;
    for (const int index : graph.edgesAt(node)) {
        const Edge& edge = graph.edges[index];
        if (!graph.shows(layers, edge))
            continue;
        found.push_back(index);
        if (edge.from != node || !graph.nodes[edge.to].isChannel() || edge.state == Edge::State::Unbound)
            continue;
        for (const int beyond : graph.edgesAt(edge.to)) {
            const Edge& next = graph.edges[beyond];
            if (next.from != node && next.isNeed() != edge.isNeed() && next.state != Edge::State::Unbound)
                found.push_back(beyond);
        }
    }
    return found;
}

} // namespace mortise::graph
