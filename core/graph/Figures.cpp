#include "graph/Figures.h"

#include "base/Text.h"
#include "base/Tr.h"

#include <QLineF>

#include <array>

namespace mortise::graph {
namespace {

QRectF around(QPointF centre, double radius)
{
    return {centre - QPointF(radius, radius), QSizeF(2 * radius, 2 * radius)};
}

void drawChip(Canvas& canvas, const QRectF& rect, const QString& text, Colour ink, Colour fill, const Pen& pen = {})
{
    canvas.box(rect, rect.height() / 2, fill, pen);
    canvas.text(rect, Qt::AlignHCenter, text, fonts::badge, ink);
}

/// On the upper edge, from the right: a disc for errors, a triangle for warnings, and a word for the state.
void drawStatus(Canvas& canvas, const Node& node, const QRectF& rect, const Palette& palette)
{
    double right = rect.right() + 5;
    const auto takeRoom = [&](const QString& text, double padding) {
        const double width = std::max(15.0, fonts::badge.width(text) + padding);
        right -= width + 3;
        return QRectF(right + 3, rect.top() - 8, width, 15);
    };
    if (node.errors > 0) {
        const QString count = QString::number(node.errors);
        drawChip(canvas, takeRoom(count, 8), count, palette.card, palette.error, {palette.error});
    } else if (node.warnings > 0) {
        const QRectF room = takeRoom({}, 15);
        const std::array triangle{QPointF(room.center().x(), room.top()), room.bottomRight() - QPointF(0, 2),
                                  room.bottomLeft() - QPointF(0, 2)};
        canvas.polygon(triangle, palette.warning, {palette.warning, 2.5});
        canvas.text(room.translated(0, 0.5), Qt::AlignHCenter, u"!"_s, {10, 700}, palette.card);
    }
    if (node.state == Node::State::Disabled || node.state == Node::State::Refused) {
        const QString word = node.state == Node::State::Disabled ? Tr::tr("disabled") : Tr::tr("refused");
        const Colour tone = toneOf(node, palette);
        drawChip(canvas, takeRoom(word, 10), word, tone, palette.card, {mix(tone, palette.card, 0.5)});
    }
}

/// A tint with a word on the lower edge, and a dot at the left for a breakpoint.
void drawRunMark(Canvas& canvas, RunMark mark, const NodeShape& shape, const Look& look)
{
    const Palette& palette = look.palette;
    const bool hasDetail = look.zoom >= leastZoomForText;
    if (mark.state != RunMark::State::None) {
        const bool isPaused = mark.state == RunMark::State::Paused;
        const Colour tone = isPaused ? palette.warning : palette.error;
        canvas.box(shape.rect, shape.radius, hasDetail ? (tone & 0x20ffffff) : tone, {tone, 1.6});
        const QString word = isPaused ? Tr::tr("paused") : Tr::tr("stopped");
        const double width = fonts::badge.width(word) + 10;
        if (hasDetail)
            drawChip(canvas, {shape.rect.right() + 5 - width, shape.rect.bottom() - 7, width, 15}, word, palette.card,
                     tone);
    }
    if (mark.hasBreakpoint && hasDetail)
        canvas.box(around(shape.rect.topLeft() + QPointF(3, 1), 6), 6, palette.error, {palette.card, 1.5});
}

/// Points at a place on a line, in units along it and across it.
struct Frame {
    QPointF origin;
    QPointF along;

    Frame(QPointF from, QPointF tip) : origin(tip), along((tip - from) / std::max(1e-9, QLineF(from, tip).length())) {}
    QPointF operator()(double ahead, double aside) const
    {
        return origin + along * ahead + QPointF(-along.y(), along.x()) * aside;
    }
};

/// Draws the edge's end, and returns where its line must stop.
QPointF drawHead(Canvas& canvas, const Edge& edge, const Frame& at, Pen pen, Colour background)
{
    pen = {pen.colour, std::min(pen.width, 1.6)};
    const auto chevron = [&](double tip) {
        canvas.polygon(std::array{at(tip - 4.5, -3.5), at(tip, 0), at(tip - 4.5, 3.5)}, 0, pen);
    };
    const auto hollow = edge.state == Edge::State::Unbound;
    switch (edge.kind) {
    case Edge::Kind::Provides:
        canvas.box(around(at(-3.5, 0), 3), 3, hollow ? background : pen.colour, pen);
        return at(-6.5, 0);
    case Edge::Kind::Requires:
        canvas.polygon(std::array{at(-7, -3), at(-1.5, 0), at(-7, 3)}, pen.colour, pen);
        return at(-7, 0);
    case Edge::Kind::Uses:
        canvas.polygon(std::array{at(-7.5, -3.3), at(-1.5, 0), at(-7.5, 3.3)}, background, pen);
        return at(-7.5, 0);
    case Edge::Kind::Publishes:
    case Edge::Kind::Subscribes:
        chevron(-1.5);
        return at(-1.5, 0);
    case Edge::Kind::Conflicts:
        canvas.polygon(std::array{at(-3, -4.5), at(-3, 4.5)}, 0, pen);
        return at(-3, 0);
    }
    return at.origin;
}

/// A sign halfway along an edge that is in trouble.
void drawSign(Canvas& canvas, const Edge& edge, const layout::Curve& curve, Colour colour, Colour background)
{
    const bool conflicts = edge.kind == Edge::Kind::Conflicts && edge.state == Edge::State::Met;
    if (!conflicts && edge.state != Edge::State::Missing && edge.state != Edge::State::Undeclared)
        return;
    const QPointF centre = layout::pointAlong(layout::flatten(curve), 0.5);
    const Pen pen{colour, 1.4};
    const auto stroke = [&](double x, double y) {
        canvas.polygon(std::array{centre - QPointF(x, y), centre + QPointF(x, y)}, 0, pen);
    };
    if (edge.state == Edge::State::Undeclared) {
        canvas.box(around(centre, 6.5), 6.5, colour, {});
        canvas.text(around(centre, 6.5), Qt::AlignHCenter, u"?"_s, {10, 700}, background);
    } else if (conflicts) {
        canvas.box(around(centre, 5.5), 5.5, background, pen);
        stroke(3.8, -3.8);
    } else {
        canvas.box(around(centre, 6), 6, background, {});
        stroke(3, 3);
        stroke(3, -3);
    }
}

} // namespace

Colour toneOf(const Node& node, const Palette& palette)
{
    if (node.state == Node::State::Missing || node.state == Node::State::Refused)
        return palette.error;
    if (node.state != Node::State::Present)
        return palette.muted;
    return node.kind == Node::Kind::Service ? palette.service
           : node.kind == Node::Kind::Topic ? palette.topic
                                            : palette.mod;
}

void drawNodeBody(Canvas& canvas, const Node& node, const QRectF& rect, double radius, const Look& look)
{
    const Palette& palette = look.palette;
    const Colour tone = toneOf(node, palette);
    if (look.zoom < leastZoomForText) {
        const Colour solid = node.errors > 0 ? palette.error : node.warnings > 0 ? palette.warning : tone;
        // However far away, a node covers a few pixels.
        const double grow = std::max(0.0, 1 / look.zoom - rect.height() / 2);
        canvas.box(rect + (QMarginsF() + grow), look.zoom < 0.1 ? 0 : radius,
                   mix(solid, palette.background, node.isGhost() ? 0.35 : 0.7), {});
        return;
    }

    const bool plainCard = !node.isChannel() && node.state == Node::State::Present;
    Pen pen{plainCard ? mix(palette.muted, palette.border, 0.2) : mix(tone, palette.card, 0.5), 1,
            node.isGhost() ? Dash::Dashed : Dash::Solid};
    Colour fill = node.isChannel() ? mix(tone, palette.card, 0.11) : palette.card;
    if (node.state != Node::State::Present)
        fill = mix(tone, palette.background, node.state == Node::State::Absent ? 0 : 0.06);
    const QRectF outline = rect.adjusted(0.5, 0.5, -0.5, -0.5);
    if (node.kind == Node::Kind::Topic) {
        const double cut = rect.height() * 0.3;
        const double middle = outline.center().y();
        canvas.polygon(std::array{QPointF(outline.left(), middle), outline.topLeft() + QPointF(cut, 0),
                                  outline.topRight() - QPointF(cut, 0), QPointF(outline.right(), middle),
                                  outline.bottomRight() - QPointF(cut, 0), outline.bottomLeft() + QPointF(cut, 0)},
                       fill, pen);
        return;
    }
    if (node.kind == Node::Kind::Pack) {
        const double step = rect.height() > 20 ? 3.5 : 2;
        for (const double depth : {2, 1})
            canvas.box(outline.adjusted(step * depth, 0, -step * depth, step * depth), radius, fill, pen);
    } else if (plainCard) {
        canvas.box(rect.adjusted(-1, 1, 1, 3), radius + 2, 0x07000000, {});
        canvas.box(rect.adjusted(0, 1, 0, 1.5), radius + 0.5, 0x0e000000, {});
    }
    canvas.box(outline, radius, fill, pen);
}

void drawNode(Canvas& canvas, const Scene& scene, int index, const Look& look)
{
    const Node& node = scene.graph.nodes[index];
    const NodeShape& shape = scene.nodeShapes[index];
    const Palette& palette = look.palette;
    drawNodeBody(canvas, node, shape.rect, shape.radius, look);
    if (!look.runMarks.isEmpty())
        drawRunMark(canvas, look.runMarks.value(node.id()), shape, look);
    if (look.zoom < leastZoomForText)
        return;

    const Colour tone = toneOf(node, palette);
    if (node.isChannel()) {
        canvas.text(shape.labelRect, Qt::AlignHCenter, shape.label, fonts::label, mix(tone, palette.text, 0.75));
    } else {
        const bool fades = node.state == Node::State::Disabled || node.isGhost();
        canvas.text(shape.labelRect, Qt::AlignLeft, shape.label, fonts::title, fades ? tone : palette.text);
        if (!shape.caption.isEmpty())
            canvas.text(shape.captionRect, Qt::AlignLeft, shape.caption, fonts::caption, palette.muted);
    }
    for (const Badge& badge : shape.badges) {
        const Edge& edge = scene.graph.edges[badge.edge];
        if (!scene.graph.shows(look.layers, edge))
            continue;
        const Colour hub = toneOf(scene.graph.nodes[edge.to], palette);
        const bool optional = edge.kind == Edge::Kind::Uses;
        drawChip(canvas, badge.rect, badge.text, mix(hub, palette.text, 0.8),
                 optional ? 0 : mix(hub, palette.card, 0.13),
                 optional ? Pen{mix(hub, palette.card, 0.6), 1, Dash::Dashed} : Pen{});
    }
    if (!shape.more.isEmpty())
        drawChip(canvas, shape.moreRect, shape.more, palette.muted, palette.background, {palette.border});
    drawStatus(canvas, node, shape.rect, palette);
}

void drawRing(Canvas& canvas, const NodeShape& shape, const Look& look)
{
    const double scale = std::max(1.0, 0.8 / look.zoom);
    const double gap = 2.5 * scale;
    canvas.box(shape.rect.adjusted(-gap, -gap, gap, gap), shape.radius + gap,
               mix(look.palette.accent, look.palette.background, 0.16), {look.palette.accent, 1.6 * scale});
}

Colour colourOf(const Edge& edge, const Palette& palette)
{
    if (edge.state == Edge::State::Undeclared)
        return palette.warning;
    if (edge.state == Edge::State::Unbound)
        return palette.muted;
    switch (edge.kind) {
    case Edge::Kind::Provides:
        return palette.service;
    case Edge::Kind::Requires:
        return edge.state == Edge::State::Missing ? palette.error : palette.muted;
    case Edge::Kind::Uses:
        return palette.muted;
    case Edge::Kind::Publishes:
    case Edge::Kind::Subscribes:
        return palette.topic;
    case Edge::Kind::Conflicts:
        return palette.error;
    }
    return palette.muted;
}

Pen penOf(const Edge& edge, const Palette& palette)
{
    const Colour colour = colourOf(edge, palette);
    const bool isEvent = edge.kind == Edge::Kind::Publishes || edge.kind == Edge::Kind::Subscribes;
    const bool isAlarm = colour == palette.error || colour == palette.warning;
    Pen pen{mix(colour, palette.background, isAlarm ? 0.95 : isEvent ? 0.6 : 0.75), isEvent ? 1.1 : 1.4};
    if (edge.state == Edge::State::Undeclared)
        pen.dash = Dash::DashDot;
    else if (edge.state == Edge::State::Unbound)
        pen = {pen.colour, 1.6, Dash::Dotted};
    else if (edge.kind == Edge::Kind::Uses)
        pen.dash = Dash::Dashed;
    return pen;
}

void drawEdge(Canvas& canvas, const Edge& edge, const layout::Curve& curve, const Look& look, bool bold)
{
    const Palette& palette = look.palette;
    Pen pen = penOf(edge, palette);
    if (bold) {
        const bool neutral = colourOf(edge, palette) == palette.muted && edge.state == Edge::State::Met;
        pen = {neutral ? palette.accent : colourOf(edge, palette), pen.width + 0.6, pen.dash};
    }
    if (look.zoom < leastZoomForMarkers) {
        // Thousands of hairlines would be a solid mass, unless each is faint.
        const Colour faint = (pen.colour & 0xffffff) | (Colour(std::clamp(look.zoom * 900, 14.0, 160.0)) << 24);
        canvas.curve(curve, {bold ? pen.colour : faint, 0});
        return;
    }
    layout::Curve line = curve;
    line.back() = drawHead(canvas, edge, {line[line.size() - 2], line.back()}, pen, palette.background);
    line[line.size() - 2] = line[line.size() - 3] = line.back();
    if (edge.kind == Edge::Kind::Conflicts)
        line[0] = line[1] = line[2] = drawHead(canvas, edge, {curve[1], curve[0]}, pen, palette.background);
    canvas.curve(line, {pen.colour, look.hairlines ? 0 : pen.width, pen.dash});
    drawSign(canvas, edge, curve, pen.colour, palette.background);
}

} // namespace mortise::graph
