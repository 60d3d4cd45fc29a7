#include "graph/layout/Layers.h"

#include <QLineF>

#include <algorithm>
#include <cmath>

namespace mortise::graph::layout {
namespace {

/// Links run level through a column, and bend only between columns, where no box is.
struct Column {
    double left = 0;
    double right = 0;
};

std::vector<Column> placeColumns(const Layers& layers, double leastGap)
{
    std::vector<Column> columns;
    double x = 0;
    for (const auto& layer : layers.order) {
        double width = 0;
        double steepest = 0;
        for (const int index : layer) {
            const Vertex& vertex = layers.vertices[index];
            if (layers.isBox(index))
                width = std::max(width, layers.boxes[index].size.width());
            for (const int next : vertex.after)
                steepest = std::max(steepest, std::abs(layers.vertices[next].y - vertex.y));
        }
        columns.push_back({x, x + width});
        x += width + std::round(leastGap + 0.09 * steepest);
    }
    return columns;
}

/// Spreads the links on one side of a box in the order in which they leave, so that they do not cross there.
/// `side` is -1 for the left and 1 for the right, and `ends` holds where each link heads and which it is.
void spreadPorts(const QRectF& box, double radius, int side, std::vector<std::pair<double, int>>& ends,
                 std::vector<QPointF>& ports)
{
    std::ranges::sort(ends);
    const double count = double(ends.size());
    const double pitch = std::min(box.height() > 60 ? 14.0 : 9.0, (box.height() - 12) / std::max(1.0, count - 1));
    double offset = -pitch * (count - 1) / 2;
    for (const auto& [heading, link] : ends) {
        const double intoCorner = std::clamp(std::abs(offset) - (box.height() / 2 - radius), 0.0, radius);
        const double inset = radius - std::sqrt(radius * radius - intoCorner * intoCorner);
        ports[link] = box.center() + QPointF(side * (box.width() / 2 - inset), offset);
        offset += pitch;
    }
}

void lineTo(Curve& curve, QPointF end)
{
    // A level line that follows another only lengthens it.
    if (const size_t size = curve.size(); size >= 4 && curve[size - 4].y() == end.y() && curve.back().y() == end.y())
        curve.resize(size - 3);
    const QPointF start = curve.back();
    curve.insert(curve.end(), {start + (end - start) / 3, end - (end - start) / 3, end});
}

void bendTo(Curve& curve, QPointF end)
{
    const QPointF start = curve.back();
    if (start.y() == end.y())
        return lineTo(curve, end);
    const double middle = (start.x() + end.x()) / 2;
    curve.insert(curve.end(), {{middle, start.y()}, {middle, end.y()}, end});
}

Curve route(const Layers& layers, const std::vector<Column>& columns, const std::vector<int>& chain, QPointF start,
            QPointF end, bool turned)
{
    const auto vertex = [&](size_t index) -> const Vertex& { return layers.vertices[chain[index]]; };
    Curve curve{start};
    lineTo(curve, {columns[vertex(0).layer].right + (turned ? arrowRoom : 1), start.y()});
    for (size_t index = 1; index + 1 < chain.size(); ++index) {
        const Column& column = columns[vertex(index).layer];
        // A lane within a hair of the last one, or of the end, continues it; the gap beside a box allows that.
        double y = vertex(index).y;
        for (const double level : {end.y(), curve.back().y()})
            y = std::abs(level - vertex(index).y) <= 3 ? level : y;
        bendTo(curve, {column.left, y});
        if (column.right > column.left)
            lineTo(curve, {column.right, y});
    }
    bendTo(curve, {columns[vertex(chain.size() - 1).layer].left - (turned ? 1 : arrowRoom), end.y()});
    lineTo(curve, end);
    if (turned)
        std::ranges::reverse(curve);
    return curve;
}

} // namespace

Layout routeLinks(const Layers& layers, std::span<const Link> links, double leastGap)
{
    const std::vector<Column> columns = placeColumns(layers, leastGap);
    Layout layout;
    for (int index = 0; layers.isBox(index); ++index) {
        const Column& column = columns[layers.vertices[index].layer];
        QSizeF size = layers.boxes[index].size;
        if (layers.boxes[index].stretches && column.right - column.left < size.width() * 2.2)
            size.setWidth(column.right - column.left);
        const QPointF corner((column.left + column.right - size.width()) / 2,
                             layers.vertices[index].y - size.height() / 2);
        layout.boxes.emplace_back(corner.toPoint(), size);
    }

    std::vector<std::vector<std::pair<double, int>>> leaving(layout.boxes.size()), arriving(layout.boxes.size());
    for (int link = 0; link < int(links.size()); ++link) {
        const auto& chain = layers.chains[link];
        leaving[chain.front()].emplace_back(layers.vertices[chain[1]].y, link);
        arriving[chain.back()].emplace_back(layers.vertices[chain[chain.size() - 2]].y, link);
    }
    std::vector<QPointF> starts(links.size()), ends(links.size());
    for (size_t box = 0; box < layout.boxes.size(); ++box) {
        spreadPorts(layout.boxes[box], layers.boxes[box].radius, 1, leaving[box], starts);
        spreadPorts(layout.boxes[box], layers.boxes[box].radius, -1, arriving[box], ends);
    }
    for (size_t link = 0; link < links.size(); ++link) {
        const auto& chain = layers.chains[link];
        layout.curves.push_back(route(layers, columns, chain, starts[link], ends[link], chain[0] != links[link].from));
    }
    return layout;
}

std::vector<QPointF> flatten(const Curve& curve, int steps)
{
    std::vector<QPointF> points(curve.begin(), curve.begin() + (curve.empty() ? 0 : 1));
    for (size_t index = 0; index + 3 < curve.size(); index += 3) {
        const QPointF* p = &curve[index];
        const bool straight = p[0].x() == p[3].x() || p[0].y() == p[3].y();
        for (int step = straight ? steps : 1; step <= steps; ++step) {
            const double t = double(step) / steps;
            const double u = 1 - t;
            points.push_back(u * u * u * p[0] + 3 * u * u * t * p[1] + 3 * u * t * t * p[2] + t * t * t * p[3]);
        }
    }
    return points;
}

QPointF pointAlong(std::span<const QPointF> polyline, double fraction)
{
    double remaining = 0;
    for (size_t index = 1; index < polyline.size(); ++index)
        remaining += QLineF(polyline[index - 1], polyline[index]).length() * fraction;
    for (size_t index = 1; index < polyline.size(); ++index) {
        const QLineF piece(polyline[index - 1], polyline[index]);
        if (remaining < piece.length())
            return piece.pointAt(remaining / piece.length());
        remaining -= piece.length();
    }
    return polyline.back();
}

} // namespace mortise::graph::layout
