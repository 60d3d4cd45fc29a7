#include "GraphCamera.h"

#include "graph/Scene.h"

#include <cmath>

namespace mortise {
namespace {

constexpr double margin = graph::viewMargin;
constexpr double mostZoom = 3;
constexpr double mostFittingZoom = 1.25;
constexpr double readableZoom = 0.55;

} // namespace

GraphCamera::GraphCamera(QObject* parent) : QObject(parent)
{
    m_glide.setDuration(180);
    m_glide.setEasingCurve(QEasingCurve::OutCubic);
    connect(&m_glide, &QVariantAnimation::valueChanged, this, [this](const QVariant& value) {
        if (!isGliding())
            return;
        const double zoom = m_viewport.width() / value.toRectF().width();
        moveTo(zoom, -value.toRectF().topLeft() * zoom);
    });
}

void GraphCamera::setViewport(QSizeF size)
{
    if (size == m_viewport || size.isEmpty())
        return;
    m_viewport = size;
    if (m_framing)
        frame(m_scene, m_heart, m_leastZoom);
    else
        emit moved();
}

double GraphCamera::fittingZoom() const
{
    const QSizeF room = (m_viewport - QSizeF(2 * margin, 2 * margin)).expandedTo({1, 1});
    const QSizeF scene = m_scene.expandedTo({1, 1});
    return std::min({mostFittingZoom, room.width() / scene.width(), room.height() / scene.height()});
}

double GraphCamera::allowedZoom(double zoom) const
{
    return std::clamp(zoom, std::min(0.4, fittingZoom() * 0.8), mostZoom);
}

void GraphCamera::frame(QSizeF scene, QPointF heart, double leastZoom)
{
    m_glide.stop();
    m_scene = scene;
    m_heart = heart;
    m_leastZoom = leastZoom;
    m_framing = true;
    const double zoom = std::max(fittingZoom(), leastZoom);
    const auto start = [&](double view, double length, double wanted) {
        const double spare = view - length * zoom;
        return spare >= 2 * margin - 1 ? spare / 2 : std::clamp(view / 2 - wanted * zoom, spare - margin, margin);
    };
    moveTo(zoom, {start(m_viewport.width(), scene.width(), heart.x()),
                  start(m_viewport.height(), scene.height(), heart.y())});
}

void GraphCamera::follow(QSizeF scene, QPointF shift)
{
    m_scene = scene;
    moveTo(m_zoom, m_origin - shift * m_zoom);
}

void GraphCamera::reveal(const QRectF& rect)
{
    if (m_zoom < readableZoom)
        return glideTo(0.9, rect.center());
    if (!window().contains(rect))
        glideTo(m_zoom, rect.center());
}

void GraphCamera::fit()
{
    glideTo(fittingZoom(), QRectF({}, m_scene).center());
    m_leastZoom = 0;
    m_framing = true;
}

void GraphCamera::panBy(QPointF pixels)
{
    m_glide.stop();
    m_framing = false;
    moveTo(m_zoom, m_origin + pixels);
}

void GraphCamera::zoomAt(QPointF pixel, double factor)
{
    m_glide.stop();
    m_framing = false;
    const double zoom = allowedZoom(m_zoom * factor);
    moveTo(zoom, pixel - (pixel - m_origin) * (zoom / m_zoom));
}

void GraphCamera::zoomStep(int steps)
{
    const double from = isGliding() ? m_viewport.width() / m_glide.endValue().toRectF().width() : m_zoom;
    const double zoom = from * std::pow(1.3, steps);
    // The natural size is the sharpest, so a step that comes near it stops there.
    glideTo(allowedZoom(std::abs(zoom - 1) < 0.13 ? 1 : zoom), toScene(middle()));
}

void GraphCamera::moveTo(double zoom, QPointF origin)
{
    // Some of the scene always stays in view, so that it cannot be lost.
    const auto within = [&](double start, double view, double length) {
        const double kept = std::min({60.0, view / 2, length * zoom});
        return std::clamp(start, kept - length * zoom, view - kept);
    };
    m_zoom = zoom;
    m_origin = {within(origin.x(), m_viewport.width(), m_scene.width()),
                within(origin.y(), m_viewport.height(), m_scene.height())};
    emit moved();
}

void GraphCamera::glideTo(double zoom, QPointF centre)
{
    if (m_viewport.isEmpty())
        return;
    m_framing = false;
    m_glide.stop();
    m_glide.setStartValue(window());
    m_glide.setEndValue(QRectF(centre - middle() / zoom, m_viewport / zoom));
    m_glide.start();
}

} // namespace mortise
