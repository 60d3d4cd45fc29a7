#include "graph/Packs.h"

#include "base/Text.h"
#include "base/Tr.h"

#include <algorithm>

namespace mortise::graph {
namespace {

/// The pack that all mods around a node are in, if there is one.
QString enclosingPack(const Graph& graph, int index)
{
    const Node& node = graph.nodes[index];
    if (!node.isChannel() || node.isGhost())
        return node.pack;
    const auto packAt = [&](int edge) { return graph.nodes[graph.edges[edge].from].pack; };
    const auto& edges = graph.edgesAt(index);
    const bool shared = std::ranges::all_of(edges, [&](int edge) { return packAt(edge) == packAt(edges.front()); });
    return shared && !edges.empty() ? packAt(edges.front()) : QString();
}

/// Joins an edge to its like. The result is required if either is, and shows the worse state.
void merge(Edge& kept, Edge edge)
{
    if (std::pair(edge.kind == Edge::Kind::Requires, edge.state) >
        std::pair(kept.kind == Edge::Kind::Requires, kept.state))
        std::swap(kept, edge);
    kept.sites.insert(kept.sites.end(), edge.sites.begin(), edge.sites.end());
}

} // namespace

QMap<QString, int> packSizes(const Graph& graph)
{
    QMap<QString, int> sizes;
    for (const Node& node : graph.nodes) {
        if (!node.pack.isEmpty())
            ++sizes[node.pack];
    }
    return sizes;
}

Graph collapsePacks(const Graph& graph, const QSet<QString>& packs, std::vector<int>& represented)
{
    Graph result;
    std::vector<int> place;
    QHash<int, QStringList> members;
    for (int index = 0; index < int(graph.nodes.size()); ++index) {
        const Node& node = graph.nodes[index];
        const QString pack = packs.isEmpty() ? QString() : enclosingPack(graph, index);
        if (!packs.contains(pack)) {
            place.push_back(result.add(node));
            continue;
        }
        // A pack is off, or idle, until one of its mods is not.
        place.push_back(result.add(Node{.kind = Node::Kind::Pack,
                                        .state = Node::State::Disabled,
                                        .name = pack,
                                        .pack = pack,
                                        .isIdleLibrary = true}));
        Node& card = result.nodes[place.back()];
        if (node.errors > 0 ? card.errors == 0 : !card.hasProblem())
            card.problem = node.problem;
        card.errors += node.errors;
        card.warnings += node.warnings;
        if (node.kind != Node::Kind::Mod)
            continue;
        members[place.back()] << node.name;
        card.isIdleLibrary &= node.isIdleLibrary;
        if (node.state != Node::State::Disabled)
            card.state = Node::State::Present;
    }
    for (const auto [index, names] : members.asKeyValueRange()) {
        result.nodes[index].caption = Tr::tr("%n mod(s)", nullptr, int(names.size()));
        result.nodes[index].note = Tr::tr("It holds %1.").arg(listOfNames(names));
    }
    represented.assign(result.nodes.size(), 0);
    for (const int index : place)
        ++represented[index];

    for (const Edge& original : graph.edges) {
        Edge edge = original;
        edge.from = place[edge.from];
        edge.to = place[edge.to];
        if (edge.from == edge.to)
            continue;
        if (!members.contains(edge.from) && !members.contains(edge.to)) {
            result.add(std::move(edge));
            continue;
        }
        edge.sites = {{graph.describe(original), edge.location}};
        const int like = result.findEdge(edge.from, edge.to, [&](const Edge& known) {
            return known.kind == edge.kind || (known.isNeed() && edge.isNeed());
        });
        if (like < 0)
            result.add(std::move(edge));
        else
            merge(result.edges[like], std::move(edge));
    }
    return result;
}

} // namespace mortise::graph
