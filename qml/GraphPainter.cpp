#include "GraphPainter.h"

#include "base/Text.h"

#include <QPainterPath>

#include <cmath>

namespace mortise {

GraphPainter::GraphPainter(QPainter& painter) : m_painter(painter), m_toDevice(painter.deviceTransform())
{
    m_painter.setRenderHint(QPainter::Antialiasing);
    m_painter.setLayoutDirection(Qt::LeftToRight);
    const QRectF device(0, 0, painter.device()->width(), painter.device()->height());
    m_window = m_toDevice.inverted().mapRect(device.adjusted(-4, -4, 4, 4));
}

void GraphPainter::use(graph::Colour fill, const graph::Pen& pen)
{
    m_painter.setBrush(fill == 0 ? QBrush() : QBrush(QColor::fromRgba(fill)));
    if (pen.colour == 0)
        return m_painter.setPen(Qt::NoPen);
    QPen stroke(QColor::fromRgba(pen.colour), pen.width, Qt::SolidLine, Qt::RoundCap, Qt::RoundJoin);
    QList<qreal> pattern;
    for (const double length : pen.pattern())
        pattern << (pen.width > 0 ? length / pen.width : std::max(1.0, length));
    if (!pattern.isEmpty())
        stroke.setDashPattern(pattern);
    m_painter.setPen(stroke);
}

QPointF GraphPainter::snapped(QPointF point, double offset) const
{
    const QPointF shift(offset, offset);
    const QPointF onDevice = QPointF((m_toDevice.map(point) - shift).toPoint()) + shift;
    return (onDevice - QPointF(m_toDevice.dx(), m_toDevice.dy())) / m_toDevice.m11();
}

void GraphPainter::box(const QRectF& rect, double radius, graph::Colour fill, const graph::Pen& pen)
{
    // An outline is crisp only where it covers whole pixels.
    const double scale = m_toDevice.m11();
    const int pixels = std::max(1, qRound(pen.width * scale));
    const bool snaps = pen.colour != 0 && rect.width() > 12;
    use(fill, {pen.colour, snaps ? pixels / scale : pen.width, pen.dash});
    const double offset = pixels % 2 * 0.5;
    const QRectF shape = snaps ? QRectF(snapped(rect.topLeft(), offset), snapped(rect.bottomRight(), offset)) : rect;
    radius = std::min(radius, shape.height() / 2);
    m_painter.drawRoundedRect(shape, radius, radius);
}

void GraphPainter::polygon(std::span<const QPointF> points, graph::Colour fill, const graph::Pen& pen)
{
    use(fill, pen);
    if (fill == 0)
        m_painter.drawPolyline(points.data(), int(points.size()));
    else
        m_painter.drawPolygon(points.data(), int(points.size()));
}

void GraphPainter::curve(std::span<const QPointF> bezier, const graph::Pen& pen)
{
    QPainterPath path;
    bool joined = false;
    for (size_t index = 0; index + 3 < bezier.size(); index += 3) {
        const bool visible =
            QRectF(bezier[index], bezier[index + 3]).normalized().adjusted(-1, -1, 1, 1).intersects(m_window);
        if (visible && !joined)
            path.moveTo(bezier[index]);
        if (visible)
            path.cubicTo(bezier[index + 1], bezier[index + 2], bezier[index + 3]);
        joined = visible;
    }
    use(0, pen);
    m_painter.drawPath(path);
}

void GraphPainter::text(const QRectF& rect, Qt::AlignmentFlag align, const QString& text, graph::Font font,
                        graph::Colour colour)
{
    const auto [known, isNew] = m_fonts.try_emplace({font.pixels, font.weight}, u"Inter"_s);
    QFont& face = known->second;
    if (isNew) {
        face.setPixelSize(font.pixels);
        face.setWeight(QFont::Weight(font.weight));
        face.setStyleHint(QFont::SansSerif, QFont::NoSubpixelAntialias);
        face.setHintingPreference(QFont::PreferVerticalHinting);
    }
    // A font that stands in for Inter may be wider than the room that the layout gave.
    const double natural = QFontMetricsF(face).horizontalAdvance(text);
    const double squeeze = natural > rect.width() + 4 ? (rect.width() + 4) / natural : 1;
    const double left = align == Qt::AlignLeft ? rect.left() : rect.center().x() - natural * squeeze / 2;
    const QTransform before = m_painter.transform();
    m_painter.translate(left, snapped({0, rect.center().y() + font.baseline()}, 0).y());
    m_painter.scale(squeeze, 1);
    m_painter.setFont(face);
    m_painter.setPen(QColor::fromRgba(colour));
    m_painter.drawText(QPointF(), text);
    m_painter.setTransform(before);
}

QImage graphImage(const graph::Scene& scene, graph::Look look)
{
    constexpr double longestSide = 16'000;
    constexpr double mostPixels = 64e6;
    const QRectF bounds = graph::Page(scene, look).bounds();
    look.zoom = std::min({2.0, longestSide / std::max(bounds.width(), bounds.height()),
                          std::sqrt(mostPixels / (bounds.width() * bounds.height()))});
    QImage image((bounds.size() * look.zoom).toSize().expandedTo({1, 1}), QImage::Format_RGB32);
    image.fill(look.palette.background);
    QPainter painter(&image);
    painter.scale(look.zoom, look.zoom);
    painter.translate(-bounds.topLeft());
    GraphPainter canvas(painter);
    graph::Page(scene, look).draw(canvas);
    painter.end();
    return image;
}

} // namespace mortise
