#pragma once

#include "base/Parallel.h"

#include <QLineF>
#include <QRectF>

#include <optional>
#include <span>
#include <vector>

/// A layered layout. It knows boxes and links, and nothing of mods.
namespace mortise::graph::layout {

struct Box {
    QSizeF size;
    /// Of its corners, so that links end on its outline.
    double radius = 0;
    /// It may be widened to match its column.
    bool stretches = false;
    /// Its centre in an earlier layout, whose order is kept where that costs few crossings.
    std::optional<QPointF> hint;
};

/// Joins two different boxes.
struct Link {
    int from = 0;
    int to = 0;
    /// A heavier link is kept shorter, and is the last to be turned round in a cycle.
    int weight = 1;
    /// The least number of layers that it advances.
    int span = 1;
};

enum class Direction : uint8_t { LeftToRight, TopToBottom };

struct Options {
    /// Without one, a small graph takes whichever shows it larger.
    std::optional<Direction> direction;
    /// Width over height of the space that it will be seen in.
    double aspect = 1.6;
    Cancellation cancellation;
};

/// Cubic Bézier segments: a start, then two controls and an end for each.
using Curve = std::vector<QPointF>;

struct Layout {
    std::vector<QRectF> boxes;
    /// For each link, from its `from` to its `to`. No curve runs through a box.
    std::vector<Curve> curves;
    QSizeF size{0, 0};
    Direction direction = Direction::LeftToRight;
};

/// Equal input gives equal output. After a cancellation the result is valid, but untidy.
Layout layOut(std::span<const Box> boxes, std::span<const Link> links, const Options& options = {});

/// The curve as a polyline, with `steps` pieces for each bent segment.
std::vector<QPointF> flatten(const Curve& curve, int steps = 12);

/// Where polylines meet at a joint, exactly one pair of their pieces crosses.
bool cross(const QLineF& a, const QLineF& b);

/// The point at `fraction` of a polyline's length.
QPointF pointAlong(std::span<const QPointF> polyline, double fraction);

} // namespace mortise::graph::layout
