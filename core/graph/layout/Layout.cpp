#include "graph/layout/Layers.h"

#include <algorithm>
#include <cmath>
#include <numeric>

namespace mortise::graph::layout {
namespace {

/// Up to this many boxes, several arrangements are tried for the one that can be shown largest.
constexpr size_t smallGraph = 120;

/// Up to this many links, each is seen by itself, and is worth a graceful curve.
constexpr size_t fewLinks = 160;

/// A connected part of the graph, with its own numbering.
struct Part {
    std::vector<Box> boxes;
    std::vector<Link> links;
    std::vector<int> boxIndices;
    std::vector<int> linkIndices;
};

/// Largest first.
std::vector<Part> connectedParts(std::span<const Box> boxes, std::span<const Link> links)
{
    std::vector<int> leader(boxes.size());
    std::iota(leader.begin(), leader.end(), 0);
    const auto find = [&](int box) {
        while (leader[box] != box)
            box = leader[box] = leader[leader[box]];
        return box;
    };
    for (const Link& link : links) {
        const auto [first, second] = std::minmax({find(link.from), find(link.to)});
        leader[second] = first;
    }

    std::vector<Part> parts(boxes.size());
    std::vector<int> local(boxes.size());
    for (int index = 0; index < int(boxes.size()); ++index) {
        Part& part = parts[find(index)];
        local[index] = int(part.boxes.size());
        part.boxes.push_back(boxes[index]);
        part.boxIndices.push_back(index);
    }
    for (int index = 0; index < int(links.size()); ++index) {
        const Link& link = links[index];
        Part& part = parts[find(link.from)];
        part.links.push_back({local[link.from], local[link.to], link.weight, link.span});
        part.linkIndices.push_back(index);
    }
    std::erase_if(parts, [](const Part& part) { return part.boxes.empty(); });
    std::ranges::stable_sort(parts, std::greater(), [](const Part& part) { return part.boxes.size(); });
    return parts;
}

/// Deals each layer that is taller than `tallest` into several, and drops the layers without boxes.
void wrapLayers(const Part& part, std::vector<int>& layerOf, double tallest)
{
    std::vector<int> lean(part.boxes.size());
    for (const Link& link : part.links) {
        ++lean[link.to];
        --lean[link.from];
    }
    std::vector<std::vector<int>> layers(std::ranges::max(layerOf) + 1);
    for (int box = 0; box < int(layerOf.size()); ++box)
        layers[layerOf[box]].push_back(box);
    int next = 0;
    for (auto& layer : layers) {
        double height = 0;
        for (const int box : layer)
            height += part.boxes[box].size.height() + 18;
        const int pieces = std::min(int(layer.size()), 1 + int(height / tallest));
        // Fewer links pass between other boxes when those with many arriving come first.
        std::ranges::stable_sort(layer, std::greater(), [&](int box) { return lean[box]; });
        for (size_t index = 0; index < layer.size(); ++index)
            layerOf[layer[index]] = next + int(index * size_t(pieces) / layer.size());
        next += pieces;
    }
}

Layers buildLayers(const Part& part, const std::vector<int>& layerOf)
{
    Layers layers{.boxes = part.boxes};
    layers.order.resize(std::ranges::max(layerOf) + 1);
    for (const int layer : layerOf)
        layers.vertices.push_back({.layer = layer});
    for (const Link& link : part.links) {
        const auto [first, last] = std::ranges::minmax(link.from, link.to, {}, [&](int box) { return layerOf[box]; });
        std::vector<int> chain{first};
        for (int layer = layerOf[first] + 1; layer < layerOf[last]; ++layer) {
            chain.push_back(int(layers.vertices.size()));
            layers.vertices.push_back({.layer = layer});
        }
        chain.push_back(last);
        for (size_t index = 1; index < chain.size(); ++index) {
            layers.vertices[chain[index - 1]].after.push_back(chain[index]);
            layers.vertices[chain[index]].before.push_back(chain[index - 1]);
        }
        layers.chains.push_back(std::move(chain));
    }
    return layers;
}

template <class Move>
void movePoints(Layout& layout, Move move)
{
    for (QRectF& box : layout.boxes)
        box = QRectF(move(box.topLeft()), move(box.bottomRight()));
    for (Curve& curve : layout.curves)
        std::ranges::transform(curve, curve.begin(), move);
}

/// Moves it to the origin, and sets its size.
void normalise(Layout& layout)
{
    QRectF bounds;
    for (const QRectF& box : layout.boxes)
        bounds |= box;
    for (const Curve& curve : layout.curves) {
        for (const QPointF& point : curve)
            bounds |= QRectF(point, QSizeF(0.01, 0.01));
    }
    const QRect whole = bounds.toAlignedRect();
    movePoints(layout, [&](QPointF point) { return point - whole.topLeft(); });
    layout.size = whole.size();
}

struct Arrangement {
    Direction direction = Direction::LeftToRight;
    /// The tallest layer, as a share of the side of a square that would hold the part's boxes.
    double wrapping = std::numeric_limits<double>::infinity();
    /// How much larger it must show the graph, to be preferred.
    double handicap = 1;
    /// Between layers.
    double gap = 36;
};

Layout layOutPart(Part part, const Arrangement& arrangement, const Cancellation& cancellation)
{
    const bool transposed = arrangement.direction == Direction::TopToBottom;
    double area = 0;
    for (Box& box : part.boxes) {
        area += (box.size.width() + 50) * (box.size.height() + 30);
        if (transposed)
            box = {box.size.transposed(), box.radius, false, box.hint ? box.hint->transposed() : box.hint};
    }
    std::vector<int> layerOf = assignLayers(int(part.boxes.size()), part.links);
    wrapLayers(part, layerOf, std::max(300.0, std::sqrt(area)) * arrangement.wrapping);
    Layers layers = buildLayers(part, layerOf);
    orderLayers(layers, cancellation);
    placeVertices(layers);
    Layout layout = routeLinks(layers, part.links, arrangement.gap);
    if (part.links.size() <= fewLinks)
        softenLinks(layout, part.links);
    if (transposed)
        movePoints(layout, [](QPointF point) { return point.transposed(); });
    normalise(layout);
    return layout;
}

/// How wide a frame of that aspect must be to hold `size`.
double frameWidth(QSizeF size, double aspect)
{
    return std::max(size.width(), size.height() * aspect);
}

/// Stacks the parts in columns no taller than `height`, and returns the whole size.
QSizeF stack(const std::vector<Layout>& parts, double height, std::vector<QPointF>& corners)
{
    corners.clear();
    QSizeF whole(0, 0);
    // Parts run along a shelf, shelves down a column, and columns to the right.
    QRectF column(0, 0, 0, 0), shelf(0, 0, 0, 0);
    double gap = 0;
    for (const Layout& part : parts) {
        const double lastGap = std::exchange(gap, part.boxes.size() > 1 ? 44 : 20);
        QRectF place(QPointF(shelf.right() + lastGap, shelf.top()), part.size);
        if (place.right() > column.right() || place.bottom() > std::max(height, shelf.bottom())) {
            place.moveTopLeft({column.left(), column.bottom() + (column.width() > 200 ? 36 : lastGap)});
            if (corners.empty() || place.bottom() > height) {
                place.moveTopLeft({column.right() + (column.width() > 200 ? 48 : lastGap), 0});
                column = place;
            }
            shelf = place;
        }
        shelf |= place;
        column |= place;
        corners.push_back(place.topLeft());
        whole = whole.expandedTo({place.right(), place.bottom()});
    }
    return whole;
}

Layout arrange(const std::vector<Part>& parts, const Arrangement& arrangement, const Options& options)
{
    std::vector<Layout> pieces;
    Layout whole{.direction = arrangement.direction};
    double area = 0;
    for (const Part& part : parts) {
        pieces.push_back(layOutPart(part, arrangement, options.cancellation));
        area += (pieces.back().size.width() + 20) * (pieces.back().size.height() + 20);
        whole.boxes.resize(whole.boxes.size() + part.boxes.size());
        whole.curves.resize(whole.curves.size() + part.links.size());
    }

    std::vector<QPointF> corners, trial;
    for (int step = 0; step < 24; ++step) {
        const double height = std::max(pieces[0].size.height(), std::sqrt(area / options.aspect) * (0.8 + 0.05 * step));
        const QSizeF size = stack(pieces, height, trial);
        if (step == 0 || frameWidth(size, options.aspect) < frameWidth(whole.size, options.aspect)) {
            whole.size = size;
            corners = trial;
        }
    }

    for (size_t index = 0; index < parts.size(); ++index) {
        Layout& piece = pieces[index];
        movePoints(piece, [&](QPointF point) { return point + corners[index]; });
        for (size_t box = 0; box < piece.boxes.size(); ++box)
            whole.boxes[parts[index].boxIndices[box]] = piece.boxes[box];
        for (size_t link = 0; link < piece.curves.size(); ++link)
            whole.curves[parts[index].linkIndices[link]] = std::move(piece.curves[link]);
    }
    return whole;
}

} // namespace

Layout layOut(std::span<const Box> boxes, std::span<const Link> links, const Options& options)
{
    if (boxes.empty())
        return {};
    std::vector<Arrangement> arrangements{{.direction = options.direction.value_or(Direction::LeftToRight)}};
    if (boxes.size() <= smallGraph) {
        if (!options.direction)
            arrangements.push_back({.direction = Direction::TopToBottom, .handicap = 1.12});
        for (const Arrangement& plain : std::vector(arrangements)) {
            const double wrapping = plain.direction == Direction::LeftToRight ? 0.9 : 1.5;
            arrangements.push_back({plain.direction, wrapping, plain.handicap * 1.2});
        }
    }

    // A graph that fits this frame is readable as it is, and gains nothing from a tighter arrangement.
    constexpr double comfortableWidth = 760;
    const std::vector<Part> parts = connectedParts(boxes, links);
    Layout best;
    Arrangement chosen;
    double bestWidth = std::numeric_limits<double>::infinity();
    for (const Arrangement& arrangement : arrangements) {
        Layout layout = arrange(parts, arrangement, options);
        const double width = std::max(comfortableWidth, frameWidth(layout.size, options.aspect)) * arrangement.handicap;
        if (width < bestWidth) {
            best = std::move(layout);
            bestWidth = width;
            chosen = arrangement;
        }
    }

    // Room that is left over along the flow goes to the links.
    constexpr double layerPitch = 130;
    const bool across = chosen.direction == Direction::LeftToRight;
    const double length = across ? best.size.width() : best.size.height();
    const double room =
        std::max(comfortableWidth, frameWidth(best.size, options.aspect)) / (across ? 1 : options.aspect);
    const double spare = (room * 0.95 - length) / (length / (across ? layerPitch : layerPitch / 2));
    if (boxes.size() > smallGraph || spare < 4)
        return best;
    chosen.gap += std::round(std::min(spare, 40.0));
    return arrange(parts, chosen, options);
}

} // namespace mortise::graph::layout
