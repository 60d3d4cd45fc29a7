#include "graph/Scene.h"

#include "base/Text.h"
#include "base/Tr.h"

#include <QLineF>

#include <algorithm>
#include <cmath>

namespace mortise::graph {
namespace {

constexpr double cardPadding = 11;
constexpr double widestLabel = 210;
constexpr double badgeGap = 4;
/// The height of a card without a second line.
constexpr double oneLine = 36;

double badgeWidth(const QString& text)
{
    return fonts::badge.width(text) + 10;
}

/// A pack's name is its path, of which a card shows the end.
QString shortName(const Node& node)
{
    return node.kind == Node::Kind::Pack ? node.name.section(u'/', -1) : node.name;
}

/// Its texts and its size; the rectangles wait for the layout.
NodeShape measure(const Graph& graph, int index)
{
    const Node& node = graph.nodes[index];
    NodeShape shape;
    int foldedDependants = 0;
    double badges = -badgeGap;
    for (const int at : graph.edgesAt(index)) {
        const Edge& edge = graph.edges[at];
        if (edge.folded && edge.to == index) {
            ++foldedDependants;
        } else if (edge.folded) {
            shape.badges.push_back({at, fonts::badge.elide(shortName(graph.nodes[edge.to]), 96)});
            badges += badgeWidth(shape.badges.back().text) + badgeGap;
        }
    }
    if (node.hiddenNeighbours > 0)
        shape.more = node.hiddenNeighbours < 10 ? u"+%1"_s.arg(node.hiddenNeighbours)
                                                : Tr::tr("+%n more", nullptr, node.hiddenNeighbours);

    if (node.isChannel()) {
        shape.label = fonts::label.elide(node.name, widestLabel);
        if (foldedDependants > 0)
            shape.label += u" · "_s + QString::number(foldedDependants);
        const double height = node.kind == Node::Kind::Service ? 28 : 24;
        shape.rect.setSize({std::max(68.0, fonts::label.width(shape.label) + 24), height});
        shape.radius = height / 2;
        return shape;
    }
    shape.radius = 8;
    shape.label = fonts::title.elide(shortName(node), widestLabel);
    if (node.kind == Node::Kind::Pack && (foldedDependants > 0 || !shape.badges.empty()))
        shape.label += u" · "_s + node.caption;
    else if (foldedDependants > 0 && !shape.badges.empty())
        shape.label += u" · "_s + Tr::tr("hub");
    const double titleWidth = fonts::title.width(shape.label);
    if (foldedDependants > 0 && shape.badges.empty())
        shape.caption = Tr::tr("Hub of %n", nullptr, foldedDependants);
    else if (shape.badges.empty())
        shape.caption = fonts::caption.elide(node.caption, std::max(titleWidth, 90.0));
    // A caption as short as a version shares the name's line.
    if (!shape.caption.isEmpty() && fonts::caption.width(shape.caption) <= 30) {
        shape.rect.setSize(
            {std::max(52.0, titleWidth + 8 + fonts::caption.width(shape.caption)) + 2 * cardPadding, oneLine});
        return shape;
    }
    const double content = std::max({52.0, titleWidth, fonts::caption.width(shape.caption), badges});
    shape.rect.setSize({content + 2 * cardPadding, !shape.badges.empty()     ? 50.0
                                                   : shape.caption.isEmpty() ? oneLine
                                                                             : 46});
    return shape;
}

void place(NodeShape& shape, const QRectF& rect)
{
    shape.rect = rect;
    shape.labelRect = rect.adjusted(cardPadding, 0, -cardPadding, 0);
    shape.captionRect = shape.labelRect.translated(0, 0.7);
    shape.captionRect.setLeft(shape.labelRect.right() - fonts::caption.width(shape.caption));
    if (rect.height() > oneLine) {
        shape.labelRect.setTop(rect.top() + 6);
        shape.labelRect.setHeight(18);
        shape.captionRect = shape.labelRect.translated(0, 16);
    }
    double x = shape.labelRect.left() - 1;
    for (Badge& badge : shape.badges) {
        badge.rect = QRectF(x, rect.top() + 27, badgeWidth(badge.text), 15);
        x = badge.rect.right() + badgeGap;
    }
    if (!shape.more.isEmpty()) {
        const double width = badgeWidth(shape.more);
        shape.moreRect = QRectF(rect.right() - width - 6, rect.bottom() - 4, width, 15);
    }
}

layout::Link linkOf(const Graph& graph, const Edge& edge, bool hasChannels)
{
    const Node::Kind target = graph.nodes[edge.to].kind;
    const bool isFirm = edge.kind != Edge::Kind::Conflicts && target != Node::Kind::Topic;
    const bool offers = edge.kind == Edge::Kind::Provides || edge.kind == Edge::Kind::Publishes;
    // Stepping over a layer keeps cards and pills in layers of their own.
    const int span = hasChannels && !graph.nodes[edge.to].isChannel() ? 2 : 1;
    return {edge.upstream(), edge.downstream(), (isFirm ? 2 : 1) * (offers ? 3 : 1), span};
}

/// The earlier layout, if it holds the same shapes and the same links between them.
std::optional<layout::Layout> reuse(const Scene& previous, const Scene& scene)
{
    const auto sameNode = [](const Node& a, const Node& b) { return a.kind == b.kind && a.name == b.name; };
    const auto sameTexts = [](const NodeShape& a, const NodeShape& b) {
        return a.label == b.label && a.caption == b.caption &&
               std::ranges::equal(a.badges, b.badges, {}, &Badge::text, &Badge::text);
    };
    const auto sameEdge = [](const Edge& a, const Edge& b) {
        return a.upstream() == b.upstream() && a.downstream() == b.downstream() && a.folded == b.folded;
    };
    if (!std::ranges::equal(previous.graph.nodes, scene.graph.nodes, sameNode) ||
        !std::ranges::equal(previous.nodeShapes, scene.nodeShapes, sameTexts) ||
        !std::ranges::equal(previous.graph.edges, scene.graph.edges, sameEdge))
        return {};
    layout::Layout layout{.size = previous.size, .direction = previous.direction};
    for (const NodeShape& shape : previous.nodeShapes)
        layout.boxes.push_back(shape.rect);
    for (const EdgeShape& shape : previous.edgeShapes) {
        if (!shape.curve.empty())
            layout.curves.push_back(shape.curve);
    }
    return layout;
}

layout::Layout arrange(const Scene& scene, layout::Options options, const Scene* previous)
{
    if (auto same = previous ? reuse(*previous, scene) : std::nullopt)
        return std::move(*same);
    const Graph& graph = scene.graph;
    std::vector<layout::Box> boxes;
    for (size_t index = 0; index < graph.nodes.size(); ++index) {
        const NodeShape& shape = scene.nodeShapes[index];
        boxes.push_back({shape.rect.size(), shape.radius, !graph.nodes[index].isChannel()});
        if (const int old = previous ? previous->graph.find(graph.nodes[index].id()) : -1; old >= 0) {
            boxes.back().hint = previous->nodeShapes[old].rect.center();
            options.direction = previous->direction;
        }
    }
    const bool hasChannels = std::ranges::any_of(graph.nodes, &Node::isChannel);
    std::vector<layout::Link> links;
    for (const Edge& edge : graph.edges) {
        if (!edge.folded)
            links.push_back(linkOf(graph, edge, hasChannels));
    }
    return layout::layOut(boxes, links, options);
}

QRectF boundsOf(std::span<const QPointF> points)
{
    const auto [left, right] = std::ranges::minmax(points, {}, &QPointF::x);
    const auto [top, bottom] = std::ranges::minmax(points, {}, &QPointF::y);
    return QRectF(QPointF(left.x(), top.y()), QPointF(right.x(), bottom.y())).adjusted(-8, -8, 8, 8);
}

double distanceTo(QPointF point, QPointF start, QPointF end)
{
    const QPointF along = end - start;
    const double share = QPointF::dotProduct(point - start, along) / std::max(1e-9, QPointF::dotProduct(along, along));
    return QLineF(point, start + along * std::clamp(share, 0.0, 1.0)).length();
}

} // namespace

Part Scene::partAt(QPointF point, double reach, const Layers& layers) const
{
    for (int index = 0; index < int(nodeShapes.size()); ++index) {
        const NodeShape& shape = nodeShapes[index];
        if (!layers.shows(graph.nodes[index]))
            continue;
        if (shape.moreRect.contains(point))
            return {Part::Kind::More, index};
        if (!shape.rect.contains(point))
            continue;
        for (const Badge& badge : shape.badges) {
            if (badge.rect.contains(point) && graph.shows(layers, graph.edges[badge.edge]))
                return {Part::Kind::Edge, badge.edge};
        }
        return {Part::Kind::Node, index};
    }

    Part nearest;
    const QRectF around(point - QPointF(reach, reach), QSizeF(2 * reach, 2 * reach));
    for (int index = 0; index < int(edgeShapes.size()); ++index) {
        const layout::Curve& curve = edgeShapes[index].curve;
        if (!edgeShapes[index].bounds.intersects(around) || !graph.shows(layers, graph.edges[index]))
            continue;
        for (auto segment = curve.begin(); segment + 1 != curve.end(); segment += 3) {
            if (!QRectF(segment[0], segment[3]).normalized().adjusted(-1, -1, 1, 1).intersects(around))
                continue;
            const std::vector<QPointF> line = layout::flatten({segment, segment + 4});
            for (size_t piece = 1; piece < line.size(); ++piece) {
                if (const double distance = distanceTo(point, line[piece - 1], line[piece]); distance < reach) {
                    nearest = {Part::Kind::Edge, index};
                    reach = distance;
                }
            }
        }
    }
    return nearest;
}

QPointF Scene::middleOf(int edge) const
{
    if (!graph.edges[edge].folded)
        return layout::pointAlong(layout::flatten(edgeShapes[edge].curve), 0.5);
    return std::ranges::find(nodeShapes[graph.edges[edge].from].badges, edge, &Badge::edge)->rect.center();
}

int Scene::neighbourTowards(int node, QPointF heading, const Layers& layers) const
{
    QSet<int> linked;
    for (const int edge : graph.edgesAt(node))
        linked.insert(graph.edges[edge].otherEnd(node));
    int best = -1;
    double bestCost = std::numeric_limits<double>::infinity();
    for (int other = 0; other < int(nodeShapes.size()); ++other) {
        const QPointF step = nodeShapes[other].rect.center() - nodeShapes[node].rect.center();
        const double ahead = QPointF::dotProduct(step, heading);
        const double aside = std::abs(QPointF::dotProduct(step, heading.transposed()));
        const double cost = (ahead + 2.5 * aside) * (linked.contains(other) ? 0.6 : 1);
        if (ahead > 8 && cost < bestCost && layers.shows(graph.nodes[other])) {
            best = other;
            bestCost = cost;
        }
    }
    return best;
}

Scene makeScene(const Graph& whole, const Query& query, layout::Options options, const Scene* previous)
{
    Scene scene{makeView(whole, query), query};
    for (int node = 0; node < int(scene.graph.nodes.size()); ++node)
        scene.nodeShapes.push_back(measure(scene.graph, node));

    layout::Layout layout = arrange(scene, std::move(options), previous);
    scene.size = layout.size;
    scene.direction = layout.direction;
    for (size_t node = 0; node < layout.boxes.size(); ++node)
        place(scene.nodeShapes[node], layout.boxes[node]);
    auto curve = layout.curves.begin();
    for (const Edge& edge : scene.graph.edges) {
        EdgeShape& shape = scene.edgeShapes.emplace_back();
        if (!edge.folded) {
            shape.curve = std::move(*curve++);
            shape.bounds = boundsOf(shape.curve);
        }
    }
    return scene;
}

Scene makeReadableScene(const Graph& whole, Query query, QSizeF viewport, const Cancellation& cancellation)
{
    constexpr double readableZoom = 0.7;
    constexpr int smallWorkspace = 32;
    constexpr int mostEdgesInPart = 44;
    const layout::Options options{.aspect = viewport.width() / viewport.height(), .cancellation = cancellation};
    constexpr std::array rooms{90, 60, 44, smallWorkspace, 24, 18, 14, 11};
    Scene scene;
    for (const int room : rooms) {
        if (!scene.graph.nodes.empty() && std::ssize(scene.graph.nodes) <= room)
            continue;
        query.room = room;
        // Only the whole graph is worth a crowd. Counting edges costs far less than laying them out.
        const View view = makeView(whole, query);
        const bool isPart = view.start != View::Start::Everywhere || !query.focus.isEmpty();
        const bool isThicket = isPart && std::ranges::count(view.graph.edges, false, &Edge::folded) > mostEdgesInPart;
        if (isThicket && view.total > smallWorkspace && room != rooms.back())
            continue;
        scene = makeScene(whole, query, options);
        const QSizeF needed = scene.size * readableZoom + QSizeF(viewMargin, viewMargin) * 2;
        const bool fits = needed.width() <= viewport.width() && needed.height() <= viewport.height();
        const bool isSmallOverview = !isPart && scene.graph.nodes.size() <= smallWorkspace * 3 / 2 &&
                                     std::ranges::count(scene.graph.nodes, false, &Node::isChannel) <= smallWorkspace;
        if (fits || isSmallOverview || scene.total <= smallWorkspace || cancellation.requested())
            break;
    }
    return scene;
}

} // namespace mortise::graph
