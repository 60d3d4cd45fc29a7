#pragma once

#include "graph/layout/Layout.h"

/// The steps of the layout. Each works on one connected graph that flows along x.
namespace mortise::graph::layout {

/// The straight piece at the end of a link, on which its arrowhead sits.
constexpr double arrowRoom = 8;

/// A box, or the place where a long link passes through a layer.
struct Vertex {
    int layer = 0;
    /// Its index in that layer.
    int slot = 0;
    double y = 0;
    std::vector<int> before;
    std::vector<int> after;
};

struct Layers {
    std::span<const Box> boxes;
    /// The boxes come first, under their own indices.
    std::vector<Vertex> vertices;
    /// Each layer's vertices, from the top.
    std::vector<std::vector<int>> order;
    /// For each link, its vertices from the lower layer to the higher.
    std::vector<std::vector<int>> chains;

    bool isBox(int vertex) const { return size_t(vertex) < boxes.size(); }
    double height(int vertex) const { return isBox(vertex) ? boxes[vertex].size.height() : 0; }
};

/// A layer for each box, from 0, that keeps links short and turns few of them round.
std::vector<int> assignLayers(int boxCount, std::span<const Link> links);

/// Sets `order` and `slot`, so that few links cross.
void orderLayers(Layers& layers, const Cancellation& cancellation);

/// Sets `y`, so that links run as level as the order allows.
void placeVertices(Layers& layers);

/// Gives the layers their x, and draws the links between the boxes.
Layout routeLinks(const Layers& layers, std::span<const Link> links, double leastGap);

/// Makes the tight bends between columns into long sweeps where there is room. Its time is quadratic in the links.
void softenLinks(Layout& layout, std::span<const Link> links);

} // namespace mortise::graph::layout
