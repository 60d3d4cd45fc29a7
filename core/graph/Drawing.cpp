#include "graph/Figures.h"

#include "base/Tr.h"

#include <set>

namespace mortise::graph {
namespace {

constexpr double sampleWidth = 28;
constexpr double legendRow = 22;

bool touches(const Look& look, const QRectF& rect)
{
    return look.window.isNull() || look.window.intersects(rect.adjusted(-12, -12, 12, 12));
}

bool isCrowded(const Look& look, std::ptrdiff_t edges)
{
    return !look.window.isNull() && edges > 300;
}

/// Where an edge's entry stands in the legend, and what it says. Arrows point from what is needed to what needs it.
std::pair<int, QString> legendEntry(const Edge& edge)
{
    if (edge.kind == Edge::Kind::Conflicts)
        return edge.state == Edge::State::Met ? std::pair(20, Tr::tr("Conflict"))
                                              : std::pair(21, Tr::tr("Idle conflict"));
    switch (edge.state) {
    case Edge::State::Unbound:
        return {14, Tr::tr("Unbound")};
    case Edge::State::Missing:
        return edge.kind == Edge::Kind::Requires ? std::pair(15, Tr::tr("Missing")) : std::pair(16, Tr::tr("Absent"));
    case Edge::State::Undeclared:
        return {17, Tr::tr("Undeclared")};
    case Edge::State::Met:
        break;
    }
    return edge.kind == Edge::Kind::Provides   ? std::pair(10, Tr::tr("Provides"))
           : edge.kind == Edge::Kind::Requires ? std::pair(11, Tr::tr("Required by"))
           : edge.kind == Edge::Kind::Uses     ? std::pair(12, Tr::tr("Optional for"))
                                               : std::pair(13, Tr::tr("Events"));
}

} // namespace

void drawScene(Canvas& canvas, const Scene& scene, const Look& look, const Cancellation& cancellation)
{

    const Graph& graph = scene.graph;
    Look edgeLook = look;
    edgeLook.hairlines = isCrowded(look, std::ranges::count_if(scene.edgeShapes, [&](const EdgeShape& shape) {
                                       return touches(look, shape.bounds);
                                   }));
    for (const bool troubled : {false, true}) {
        for (size_t index = 0; index < graph.edges.size() && !cancellation.requested(); ++index) {
            const Edge& edge = graph.edges[index];
            if ((edge.state >= Edge::State::Missing) == troubled && !edge.folded && graph.shows(look.layers, edge) &&
                touches(look, scene.edgeShapes[index].bounds))
                drawEdge(canvas, edge, scene.edgeShapes[index].curve, edgeLook);
        }
    }
    for (int index = 0; index < int(graph.nodes.size()) && !cancellation.requested(); ++index) {
        if (look.layers.shows(graph.nodes[index]) && touches(look, scene.nodeShapes[index].rect))
            drawNode(canvas, scene, index, look);
    }
}

void drawHighlight(Canvas& canvas, const Scene& scene, const Look& look, const Highlight& highlight)
{
    Look edgeLook = look;
    edgeLook.hairlines = isCrowded(look, std::ssize(highlight.edges));
    std::set<int> nodes(highlight.nodes.begin(), highlight.nodes.end());
    for (const int node : nodes)
        drawRing(canvas, scene.nodeShapes[node], look);
    if (highlight.hovered >= 0)
        nodes.insert(highlight.hovered);
    for (const int index : highlight.edges) {
        const Edge& edge = scene.graph.edges[index];
        nodes.insert({edge.from, edge.to});
        if (!edge.folded && touches(look, scene.edgeShapes[index].bounds))
            drawEdge(canvas, edge, scene.edgeShapes[index].curve, edgeLook, true);
    }
    for (const int node : nodes) {
        if (touches(look, scene.nodeShapes[node].rect))
            drawNode(canvas, scene, node, look);
    }
}

Legend::Legend(const Scene& scene, const Layers& layers, double mostWidth)
{
    std::map<int, Entry> entries;
    for (const Node& node : scene.graph.nodes) {
        if (layers.shows(node) && !entries.contains(int(node.kind)))
            entries[int(node.kind)] = {kindName(node.kind), Node{.kind = node.kind}};
    }
    std::set<std::pair<Edge::Kind, Edge::State>> seen;
    for (const Edge& edge : scene.graph.edges) {
        if (!edge.folded && scene.graph.shows(layers, edge) && seen.emplace(edge.kind, edge.state).second) {
            const auto [place, label] = legendEntry(edge);
            if (!entries.contains(place) || edge.kind == Edge::Kind::Provides)
                entries[place] = {label, Edge{.kind = edge.kind, .state = edge.state}};
        }
    }
    QPointF corner;
    for (auto& [place, entry] : entries) {
        const double sample = std::holds_alternative<Node>(entry.sample) ? sampleWidth - 8 : sampleWidth;
        const double width = sample + 6 + fonts::caption.width(entry.label);
        if (corner.x() > 0 && corner.x() + width > mostWidth)
            corner = {0, corner.y() + legendRow};
        entry.corner = corner;
        m_size = m_size.expandedTo({corner.x() + width, corner.y() + legendRow});
        corner.rx() += width + 12;
        m_entries.push_back(std::move(entry));
    }
}

QStringList Legend::labels() const
{
    QStringList labels;
    for (const Entry& entry : m_entries)
        labels << entry.label;
    return labels;
}

void Legend::draw(Canvas& canvas, QPointF corner, const Palette& palette) const
{
    const Look look{palette};
    for (const Entry& entry : m_entries) {
        const QPointF start = corner + entry.corner + QPointF(0, legendRow / 2);
        QPointF end = start + QPointF(sampleWidth, 0);
        if (const auto* node = std::get_if<Node>(&entry.sample)) {
            end.rx() -= 8;
            const double stack = node->kind == Node::Kind::Pack ? 4 : 0;
            drawNodeBody(canvas, *node, {start - QPointF(0, 6), end + QPointF(0, 6 - stack)}, node->isChannel() ? 6 : 3,
                         look);
        } else {
            drawEdge(canvas, std::get<Edge>(entry.sample), {start, start + QPointF(8, 0), end - QPointF(8, 0), end},
                     look);
        }
        const QRectF label(end + QPointF(6, -legendRow / 2), QSizeF(fonts::caption.width(entry.label), legendRow));
        canvas.text(label, Qt::AlignLeft, entry.label, fonts::caption, palette.muted);
    }
}

Page::Page(const Scene& scene, const Look& look)
    : m_scene(scene), m_look(look), m_legend(scene, look.layers, std::max(420.0, scene.size.width()))
{
}

QRectF Page::bounds() const
{
    return {-sceneMargin, -sceneMargin, std::max(m_scene.size.width(), m_legend.size().width()) + 2 * sceneMargin,
            m_scene.size.height() + m_legend.size().height() + 2.5 * sceneMargin};
}

void Page::draw(Canvas& canvas) const
{
    canvas.box(bounds(), 0, m_look.palette.background, {});
    drawScene(canvas, m_scene, m_look);
    const int focus = m_scene.graph.find(m_scene.query.focus);
    if (focus >= 0)
        drawHighlight(canvas, m_scene, m_look, {.nodes = {focus}});
    m_legend.draw(canvas, {0, m_scene.size.height() + sceneMargin}, m_look.palette);
}

} // namespace mortise::graph
