#include "graph/layout/Layers.h"

#include <QLineF>

#include <algorithm>
#include <cmath>

namespace mortise::graph::layout {
namespace {

using Polyline = std::vector<QPointF>;

constexpr double clearance = 7;

bool isLeftOf(QPointF point, const QLineF& line)
{
    return line.dx() * (point.y() - line.y1()) > line.dy() * (point.x() - line.x1());
}

Curve bend(QPointF start, QPointF end)
{
    const double middle = (start.x() + end.x()) / 2;
    return {start, {middle, start.y()}, {middle, end.y()}, end};
}

/// Reshapes one link at a time, where the new shape meets no box and crosses no more links than the old.
class Softener {
public:
    explicit Softener(Layout& layout) : m_layout(layout)
    {
        for (const Curve& curve : layout.curves)
            m_lines.push_back(flatten(curve, 8));
    }

    void soften(size_t link, const Link& ends)
    {
        m_link = link;
        m_ends = ends;
        // The points where a level run and a bend meet. Runs and bends take turns, starting and ending with a run.
        std::vector<QPointF> knots = knotsOf(m_layout.curves[link]);
        for (size_t first = 1; first + 4 < knots.size();) {
            const bool staircase =
                (knots[first + 1].y() > knots[first].y()) == (knots[first + 3].y() > knots[first + 2].y());
            if (staircase && allows(std::span(knots).subspan(first, 4), knots[first], knots[first + 3]))
                knots.erase(knots.begin() + qsizetype(first) + 1, knots.begin() + qsizetype(first) + 3);
            else
                first += 2;
        }
        for (size_t first = 1; first + 2 < knots.size(); first += 2)
            widen(std::span(knots).subspan(first - 1, 4), first == 1, first + 3 == knots.size());
        m_layout.curves[link] = curveThrough(knots);
        m_lines[link] = flatten(m_layout.curves[link], 8);
    }

private:
    static std::vector<QPointF> knotsOf(const Curve& curve)
    {
        std::vector<QPointF> knots{curve.front()};
        for (size_t index = 0; index + 3 < curve.size(); index += 3) {
            if (curve[index].y() != curve[index + 3].y())
                knots.insert(knots.end(), {curve[index], curve[index + 3]});
        }
        knots.push_back(curve.back());
        return knots;
    }

    static Curve curveThrough(std::span<const QPointF> knots)
    {
        Curve curve{knots.front()};
        for (size_t index = 1; index < knots.size(); ++index) {
            const Curve segment = bend(knots[index - 1], knots[index]);
            curve.insert(curve.end(), segment.begin() + 1, segment.end());
        }
        return curve;
    }

    /// Lets the bend between the middle two knots eat into the runs on both sides.
    void widen(std::span<QPointF> knots, bool isFirst, bool isLast)
    {
        const double sense = knots[3].x() > knots[0].x() ? 1 : -1;
        const double wanted = std::min(150.0, 24 + 0.8 * std::abs(knots[2].y() - knots[1].y()));
        const double behind = std::clamp(std::abs(knots[1].x() - knots[0].x()) - (isFirst ? 1 : 0), 0.0, wanted);
        const double run = std::abs(knots[3].x() - knots[2].x());
        const double ahead = std::clamp(isLast ? run - arrowRoom : run / 2, 0.0, wanted);
        for (const auto& [back, forth] :
             {std::pair(1.0, 1.0), {0.5, 0.5}, {1, 0}, {0, 1}, {0.25, 0.25}, {0.4, 0}, {0, 0.4}}) {
            const QPointF start = knots[1] - QPointF(sense * behind * back, 0);
            const QPointF end = knots[2] + QPointF(sense * ahead * forth, 0);
            if (behind * back + ahead * forth > 4 && allows(std::array{start, knots[1], knots[2], end}, start, end)) {
                knots[1] = start;
                knots[2] = end;
                return;
            }
        }
    }

    bool allows(std::span<const QPointF> oldKnots, QPointF start, QPointF end) const
    {
        const QRectF span = QRectF(start, end).normalized().adjusted(-1, -1, 1, 1);
        const Polyline fine = flatten(bend(start, end), 8 + int((span.width() + span.height()) / 5));
        for (int box = 0; box < int(m_layout.boxes.size()); ++box) {
            const double gap = box == m_ends.from || box == m_ends.to ? -2 : clearance;
            const QRectF near = m_layout.boxes[box].adjusted(-gap, -gap, gap, gap);
            if (near.intersects(span) && std::ranges::any_of(fine, [&](QPointF point) { return near.contains(point); }))
                return false;
        }
        return crossings(flatten(bend(start, end), 8), span) <= crossings(flatten(curveThrough(oldKnots), 8), span);
    }

    int crossings(const Polyline& line, const QRectF& span) const
    {
        int count = 0;
        for (size_t other = 0; other < m_lines.size(); ++other) {
            const Polyline& points = m_lines[other];
            for (size_t index = 1; other != m_link && index < points.size(); ++index) {
                const QLineF piece(points[index - 1], points[index]);
                if (std::max(piece.x1(), piece.x2()) < span.left() || std::min(piece.x1(), piece.x2()) > span.right() ||
                    std::max(piece.y1(), piece.y2()) < span.top() || std::min(piece.y1(), piece.y2()) > span.bottom())
                    continue;
                for (size_t own = 1; own < line.size(); ++own)
                    count += cross(piece, {line[own - 1], line[own]}) ? 1 : 0;
            }
        }
        return count;
    }

    Layout& m_layout;
    std::vector<Polyline> m_lines;
    size_t m_link = 0;
    Link m_ends;
};

} // namespace

bool cross(const QLineF& a, const QLineF& b)
{
    return isLeftOf(a.p1(), b) != isLeftOf(a.p2(), b) && isLeftOf(b.p1(), a) != isLeftOf(b.p2(), a);
}

void softenLinks(Layout& layout, std::span<const Link> links)
{
    Softener softener(layout);
    // A link may have to wait for its neighbour to make way.
    for (int pass = 0; pass < 2; ++pass) {
        for (size_t link = 0; link < links.size(); ++link)
            softener.soften(link, links[link]);
    }
}

} // namespace mortise::graph::layout
