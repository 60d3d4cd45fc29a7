// Counts how often drawn edges cross. Each line of input is one edge: the x and y of its Bézier points.
#include "graph/layout/Layout.h"

#include <QLineF>

#include <cmath>
#include <iostream>
#include <map>
#include <sstream>

namespace {

using namespace mortise::graph;

struct Piece {
    QLineF line;
    int edge = 0;
};

/// The odd offset keeps cell borders off the round coordinates that layouts like.
int cellOf(double coordinate)
{
    return int(std::floor((coordinate + 0.137) / 97));
}

} // namespace

int main()
{
    std::map<std::pair<int, int>, std::vector<Piece>> grid;
    int edge = 0;
    for (std::string text; std::getline(std::cin, text); ++edge) {
        std::istringstream numbers(text);
        layout::Curve curve;
        for (double x = 0, y = 0; numbers >> x >> y;)
            curve.emplace_back(x, y);
        const std::vector<QPointF> points = layout::flatten(curve);
        for (size_t index = 1; index < points.size(); ++index) {
            const QRectF box = QRectF(points[index - 1], points[index]).normalized();
            for (int x = cellOf(box.left()); x <= cellOf(box.right()); ++x) {
                for (int y = cellOf(box.top()); y <= cellOf(box.bottom()); ++y)
                    grid[{x, y}].push_back({{points[index - 1], points[index]}, edge});
            }
        }
    }

    int64_t crossings = 0;
    for (const auto& [cell, pieces] : grid) {
        for (auto a = pieces.begin(); a != pieces.end(); ++a) {
            for (auto b = a + 1; b != pieces.end(); ++b) {
                QPointF at;
                if (a->edge != b->edge && layout::cross(a->line, b->line) &&
                    a->line.intersects(b->line, &at) != QLineF::NoIntersection &&
                    cell == std::pair(cellOf(at.x()), cellOf(at.y())))
                    ++crossings;
            }
        }
    }
    std::cout << crossings << '\n';
}
