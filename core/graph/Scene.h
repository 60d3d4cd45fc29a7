#pragma once

#include "graph/Canvas.h"
#include "graph/View.h"
#include "graph/layout/Layout.h"

namespace mortise::graph {

/// A folded edge, on the card of the mod that needs the hub.
struct Badge {
    int edge = 0;
    QString text;
    QRectF rect;
};

struct NodeShape {
    QRectF rect;
    double radius = 0;
    QString label;
    QRectF labelRect;
    /// Badges take its place.
    QString caption;
    QRectF captionRect;
    std::vector<Badge> badges;
    /// "+3 more", on the lower edge; empty when no neighbour is hidden.
    QString more;
    QRectF moreRect;
};

struct EdgeShape {
    /// From upstream to downstream; empty when the edge is folded.
    layout::Curve curve;
    QRectF bounds;
};

namespace fonts {
constexpr Font title{13, 600};
constexpr Font label{12, 500};
constexpr Font caption{11, 400};
constexpr Font badge{10, 500};
} // namespace fonts

/// Something that the pointer or the keyboard can be on.
struct Part {
    enum class Kind : uint8_t { None, Node, Edge, More };

    Kind kind = Kind::None;
    /// Of the edge, or else of the node.
    int index = -1;

    bool operator==(const Part&) const = default;
};

/// A view, laid out. It has a shape for each of the graph's nodes and edges.
struct Scene : View {
    Query query;
    std::vector<NodeShape> nodeShapes;
    std::vector<EdgeShape> edgeShapes;
    QSizeF size{0, 0};
    layout::Direction direction = layout::Direction::LeftToRight;

    /// The node there, or else the nearest edge within `reach`.
    Part partAt(QPointF point, double reach, const Layers& layers) const;
    /// The middle of an edge's curve, or of its badge.
    QPointF middleOf(int edge) const;
    /// The nearest node from `node` towards `heading`, a unit vector; -1 when there is none.
    int neighbourTowards(int node, QPointF heading, const Layers& layers) const;
};

using ScenePtr = std::shared_ptr<const Scene>;

/// With `previous`, the nodes that stay keep their arrangement as far as the change allows, and exactly if the same
/// nodes and edges are shown.
Scene makeScene(const Graph& whole, const Query& query, layout::Options options = {}, const Scene* previous = nullptr);

/// The pixels that a view keeps free around a scene that fits it.
constexpr double viewMargin = 18;

/// The fullest scene of the query that can be read whole in `viewport`. Its own query has the room that it took.
/// A small workspace is never cut short.
Scene makeReadableScene(const Graph& whole, Query query, QSizeF viewport, const Cancellation& cancellation = {});

} // namespace mortise::graph
