#pragma once

#include "graph/Drawing.h"

#include <QImage>
#include <QPainter>

namespace mortise {

/// Draws the graph with a QPainter, whose transform only scales and moves. It works on any thread.
class GraphPainter : public graph::Canvas {
public:
    explicit GraphPainter(QPainter& painter);

    void box(const QRectF& rect, double radius, graph::Colour fill, const graph::Pen& pen) override;
    void polygon(std::span<const QPointF> points, graph::Colour fill, const graph::Pen& pen) override;
    void curve(std::span<const QPointF> bezier, const graph::Pen& pen) override;
    void text(const QRectF& rect, Qt::AlignmentFlag align, const QString& text, graph::Font font,
              graph::Colour colour) override;

private:
    void use(graph::Colour fill, const graph::Pen& pen);
    QPointF snapped(QPointF point, double offset) const;

    QPainter& m_painter;
    QTransform m_toDevice;
    QRectF m_window;
    std::map<std::pair<int, int>, QFont> m_fonts;
};

/// The whole scene with its legend, at twice its size unless that would be too large an image.
QImage graphImage(const graph::Scene& scene, graph::Look look);

} // namespace mortise
