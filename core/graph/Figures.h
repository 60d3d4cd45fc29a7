#pragma once

#include "graph/Drawing.h"

/// How one node and one edge look. The scene, the highlight and the legend all draw with these.
namespace mortise::graph {

/// Below these zooms, text and then markers are left out.
constexpr double leastZoomForText = 0.28;
constexpr double leastZoomForMarkers = 0.2;

Colour toneOf(const Node& node, const Palette& palette);
void drawNodeBody(Canvas& canvas, const Node& node, const QRectF& rect, double radius, const Look& look);
void drawNode(Canvas& canvas, const Scene& scene, int node, const Look& look);
void drawRing(Canvas& canvas, const NodeShape& shape, const Look& look);

Pen penOf(const Edge& edge, const Palette& palette);
void drawEdge(Canvas& canvas, const Edge& edge, const layout::Curve& curve, const Look& look, bool bold = false);

} // namespace mortise::graph
