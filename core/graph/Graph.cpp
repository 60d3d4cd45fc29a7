#include "graph/Graph.h"

#include "base/Text.h"
#include "base/Tr.h"

namespace mortise::graph {
namespace {

QString pick(auto value, std::initializer_list<QString> words)
{
    return words.begin()[size_t(value)];
}

} // namespace

QString Node::id() const
{
    return idOf(kind) + u':' + name;
}

bool Layers::shows(const Node& node) const
{
    return node.kind == Node::Kind::Service ? services : node.kind != Node::Kind::Topic || events;
}

bool Layers::covers(const Layers& other) const
{
    return services >= other.services && events >= other.events && conflicts >= other.conflicts;
}

int Graph::add(Node node)
{
    const QString id = node.id();
    if (const int known = find(id); known >= 0)
        return known;
    m_byId.insert(id, int(nodes.size()));
    m_edgesAt.emplace_back();
    nodes.push_back(std::move(node));
    return int(nodes.size()) - 1;
}

int Graph::add(Edge edge)
{
    Q_ASSERT(edge.from != edge.to);
    m_edgesAt[edge.from].push_back(int(edges.size()));
    m_edgesAt[edge.to].push_back(int(edges.size()));
    edges.push_back(std::move(edge));
    return int(edges.size()) - 1;
}

int Graph::find(Node::Kind kind, const QString& name) const
{
    return find(idOf(kind) + u':' + name);
}

bool Graph::shows(const Layers& layers, const Edge& edge) const
{
    return edge.kind == Edge::Kind::Conflicts ? layers.conflicts : layers.shows(nodes[edge.to]);
}

QString Graph::describe(const Edge& edge) const
{
    const QString& from = nodes[edge.from].name;
    const QString to = edge.bounds.isEmpty() ? nodes[edge.to].name : nodes[edge.to].name + u' ' + edge.bounds;
    switch (edge.kind) {
    case Edge::Kind::Provides:
        return Tr::tr("%1 provides %2").arg(from, to);
    case Edge::Kind::Requires:
        return Tr::tr("%1 requires %2").arg(from, to);
    case Edge::Kind::Uses:
        return Tr::tr("%1 uses %2").arg(from, to);
    case Edge::Kind::Publishes:
        return Tr::tr("%1 publishes %2").arg(from, to);
    case Edge::Kind::Subscribes:
        return Tr::tr("%1 subscribes to %2").arg(from, to);
    case Edge::Kind::Conflicts:
        return Tr::tr("%1 conflicts with %2").arg(from, to);
    }
    return {};
}

QString Graph::explain(const Edge& edge) const
{
    switch (edge.state) {
    case Edge::State::Met:
        return {};
    case Edge::State::Unbound:
        if (edge.kind == Edge::Kind::Conflicts)
            return Tr::tr("The conflict does not apply now.");
        return nodes[edge.from].state == Node::State::Present ? Tr::tr("Another provider is bound.")
                                                              : Tr::tr("This mod does not load.");
    case Edge::State::Missing:
        return nodes[edge.to].state == Node::State::Present ? Tr::tr("Its version is outside the bound.")
                                                            : nodes[edge.to].note;
    case Edge::State::Undeclared:
        return Tr::tr("The code does this, but the manifest does not declare it.");
    }
    return {};
}

QString idOf(Node::Kind kind)
{
    return pick(kind, {u"mod"_s, u"service"_s, u"topic"_s, u"pack"_s});
}

QString idOf(Node::State state)
{
    return pick(state, {u"present"_s, u"disabled"_s, u"refused"_s, u"missing"_s, u"absent"_s});
}

QString idOf(Edge::Kind kind)
{
    return pick(kind, {u"provides"_s, u"requires"_s, u"uses"_s, u"publishes"_s, u"subscribes"_s, u"conflicts"_s});
}

QString idOf(Edge::State state)
{
    return pick(state, {u"met"_s, u"unbound"_s, u"missing"_s, u"undeclared"_s});
}

QString kindName(Node::Kind kind)
{
    return pick(kind, {Tr::tr("Mod"), Tr::tr("Service"), Tr::tr("Topic"), Tr::tr("Pack")});
}

} // namespace mortise::graph
