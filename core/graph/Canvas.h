#pragma once

#include <QRectF>
#include <QString>

#include <span>

namespace mortise::graph {

/// 0xAARRGGBB, as QRgb; 0 draws nothing.
using Colour = uint32_t;

/// `share` of `colour`, and the rest of `base`.
Colour mix(Colour colour, Colour base, double share);

/// The defaults are those of exported files.
struct Palette {
    Colour background = 0xfff9fafb;
    Colour card = 0xffffffff;
    Colour border = 0xffdfe2e8;
    Colour text = 0xff1c2230;
    Colour muted = 0xff5d6678;
    Colour accent = 0xff3f5fdb;
    Colour mod = 0xff3f5fdb;
    Colour service = 0xff0a7d78;
    Colour topic = 0xff9645c4;
    Colour warning = 0xff9e6100;
    Colour error = 0xffc9303c;

    bool operator==(const Palette&) const = default;
};

enum class Dash : uint8_t { Solid, Dashed, Dotted, DashDot };

struct Pen {
    Colour colour = 0;
    /// 0 is one pixel at any zoom, which is many times faster to draw.
    double width = 1;
    Dash dash = Dash::Solid;

    /// The lengths of strokes and gaps, without their round caps; empty when solid.
    std::span<const double> pattern() const;
};

/// Always Inter, or whatever stands in for it.
struct Font {
    int pixels = 12;
    int weight = 400;

    /// From Inter's metrics, so that a layout is the same with and without a display.
    double width(QStringView text) const;
    /// `text`, with its middle left out if it is wider than `most`.
    QString elide(const QString& text, double most) const;
    /// How far the baseline lies below the centre of a line.
    double baseline() const { return pixels * 0.36; }
};

/// What the graph is drawn on: the screen, an image or an SVG file.
class Canvas {
public:
    virtual ~Canvas() = default;

    virtual void box(const QRectF& rect, double radius, Colour fill, const Pen& pen) = 0;
    /// Closed when it has a fill.
    virtual void polygon(std::span<const QPointF> points, Colour fill, const Pen& pen) = 0;
    virtual void curve(std::span<const QPointF> bezier, const Pen& pen) = 0;
    /// One line of plain text, centred in height.
    virtual void text(const QRectF& rect, Qt::AlignmentFlag align, const QString& text, Font font, Colour colour) = 0;
};

} // namespace mortise::graph
