// What GraphStage says about a scene, in tips and to a screen reader.
#include "GraphStage.h"

#include "base/Text.h"
#include "base/Tr.h"

namespace mortise {

using graph::Part;

namespace {

/// A function or another name that is used across an edge.
struct Crossing {
    const graph::Site* first = nullptr;
    int places = 0;
};

/// The most used come first.
std::vector<Crossing> crossingsOf(const graph::Edge& edge)
{
    QMap<QString, Crossing> byName;
    for (const graph::Site& site : edge.sites) {
        Crossing& crossing = byName[site.name];
        if (crossing.places++ == 0)
            crossing.first = &site;
    }
    std::vector<Crossing> crossings(byName.begin(), byName.end());
    std::ranges::stable_sort(crossings, std::greater(), &Crossing::places);
    return crossings;
}

} // namespace

QString GraphStage::placeText(const Location& location) const
{
    return u"%1:%2"_s.arg(m_shorten(location.file), QString::number(location.range.start.line));
}

QString GraphStage::titleOf(Part part) const
{
    const graph::Graph& graph = m_scene->graph;
    switch (part.kind) {
    case Part::Kind::None:
        return {};
    case Part::Kind::Node:
        return Tr::tr("%1 %2", "a kind of node, and its name")
            .arg(kindName(graph.nodes[part.index].kind), graph.nodes[part.index].name);
    case Part::Kind::More:
        return Tr::tr("%n neighbour(s) not shown", nullptr, graph.nodes[part.index].hiddenNeighbours);
    case Part::Kind::Edge:
        return graph.describe(graph.edges[part.index]);
    }
    return {};
}

QString GraphStage::textOf(Part part) const
{
    constexpr int mostNames = 6;
    QStringList lines;
    if (part.kind == Part::Kind::Node) {
        const graph::Node& node = m_scene->graph.nodes[part.index];
        if (!node.hasProblem() || node.state != graph::Node::State::Refused || node.kind == graph::Node::Kind::Pack)
            lines << node.note;
        lines << node.problem;
        if (node.errors + node.warnings > 1)
            lines << Tr::tr("It has %n more problem(s).", nullptr, node.errors + node.warnings - 1);
    } else if (part.kind == Part::Kind::Edge) {
        const graph::Edge& edge = m_scene->graph.edges[part.index];
        lines << m_scene->graph.explain(edge);
        const std::vector<Crossing> names = crossingsOf(edge);
        const int count = int(names.size());
        for (const auto& [first, places] : std::span(names).first(std::min(count, mostNames)))
            lines << first->name + u" · "_s +
                         (places == 1 ? placeText(first->location) : Tr::tr("%n place(s)", nullptr, places));
        if (count > mostNames)
            lines << Tr::tr("and %n more name(s)", nullptr, count - mostNames);
    }
    lines.removeAll(QString());
    return lines.join(u'\n');
}

QString GraphStage::tipHint() const
{
    const Part part = tipped();
    switch (part.kind) {
    case Part::Kind::None:
        return {};
    case Part::Kind::Node:
        return m_scene->graph.nodes[part.index].kind == graph::Node::Kind::Pack
                   ? Tr::tr("Double-click to open the pack")
                   : Tr::tr("Double-click to focus on it");
    case Part::Kind::More:
        return Tr::tr("Click to show more");
    case Part::Kind::Edge:
        return (hovering() ? Tr::tr("Click to open %1") : Tr::tr("Enter opens %1"))
            .arg(placeText(m_scene->graph.edges[part.index].location));
    }
    return {};
}

QRectF GraphStage::tipAnchor() const
{
    return m_hovered.kind == Part::Kind::Edge ? QRectF(m_pointer - QPointF(12, 12), QSizeF(24, 24))
                                              : screenRect(tipped());
}

QString GraphStage::currentName() const
{
    return (titleOf(current()) + u'\n' + textOf(current())).trimmed();
}

QVariantList GraphStage::visibleNodes() const
{
    // More than this are too small to see, and the arrow keys still reach every node.
    constexpr int most = 100;
    QVariantList nodes;
    for (int index = 0; index < int(m_scene->nodeShapes.size()) && nodes.size() < most; ++index) {
        const Part part{Part::Kind::Node, index};
        const graph::Node& node = m_scene->graph.nodes[index];
        if (m_look.layers.shows(node) && m_camera->window().intersects(m_scene->nodeShapes[index].rect)) {
            nodes << QVariantMap{{u"id"_s, node.id()},
                                 {u"name"_s, titleOf(part)},
                                 {u"description"_s, textOf(part)},
                                 {u"rect"_s, screenRect(part)}};
        }
    }
    return nodes;
}

} // namespace mortise
