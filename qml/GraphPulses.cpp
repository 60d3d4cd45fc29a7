#include "GraphPulses.h"

#include <QPainter>
#include <QQuickWindow>
#include <QSGImageNode>
#include <QSGTexture>

#include <cmath>
#include <numbers>

namespace mortise {
namespace {

constexpr qint64 travelMilliseconds = 900;
constexpr size_t mostPulses = 150;

/// Owns a texture for each colour, which its children share.
class Dots : public QSGNode {
public:
    QSGTexture* texture(QQuickWindow& window, graph::Colour colour)
    {
        auto& texture = m_textures[colour];
        if (!texture) {
            QImage image(32, 32, QImage::Format_ARGB32_Premultiplied);
            image.fill(0);
            QPainter painter(&image);
            painter.setRenderHint(QPainter::Antialiasing);
            painter.setPen(Qt::NoPen);
            painter.setBrush(QColor(colour));
            for (const auto& [radius, opacity] : {std::pair(15, 0.2), std::pair(8, 1.0)}) {
                painter.setOpacity(opacity);
                painter.drawEllipse(QPoint(16, 16), radius, radius);
            }
            painter.end();
            texture.reset(window.createTextureFromImage(image));
        }
        return texture.get();
    }

private:
    std::map<graph::Colour, std::unique_ptr<QSGTexture>> m_textures;
};

} // namespace

GraphPulses::GraphPulses(QQuickItem* parent) : QQuickItem(parent)
{
    setFlag(ItemHasContents);
    m_clock.start();
    m_frames.setInterval(33);
    connect(&m_frames, &QTimer::timeout, this, &GraphPulses::advance);
}

QList<int> GraphPulses::edges() const
{
    QList<int> edges;
    for (const auto& [edge, pulse] : m_pulses)
        edges << edge;
    return edges;
}

void GraphPulses::componentComplete()
{
    QQuickItem::componentComplete();
    connect(m_stage, &GraphStage::pulsed, this, &GraphPulses::add);
    connect(m_stage, &GraphStage::pictureChanged, this, [this] { m_pulses.clear(); });
}

void GraphPulses::add(int index)
{
    const graph::Scene& scene = *m_stage->scene();
    const graph::Edge& edge = scene.graph.edges[index];
    if (m_pulses.size() >= mostPulses || m_pulses.contains(index) || !scene.graph.shows(m_stage->look().layers, edge) ||
        !scene.edgeShapes[index].bounds.intersects(m_stage->camera()->window()))
        return;
    const graph::Palette& palette = m_stage->look().palette;
    const bool isEvent = scene.graph.nodes[edge.to].kind == graph::Node::Kind::Topic;
    m_pulses[index] = {m_clock.elapsed(), isEvent ? palette.topic : palette.service,
                       graph::layout::flatten(scene.edgeShapes[index].curve)};
    if (!m_frames.isActive())
        m_frames.start();
}

void GraphPulses::advance()
{
    std::erase_if(m_pulses,
                  [&](const auto& entry) { return m_clock.elapsed() - entry.second.start > travelMilliseconds; });
    if (m_pulses.empty())
        m_frames.stop();
    update();
}

QSGNode* GraphPulses::updatePaintNode(QSGNode* old, UpdatePaintNodeData*)
{
    auto* dots = old ? static_cast<Dots*>(old) : new Dots;
    while (dots->childCount() > int(m_pulses.size()))
        delete dots->lastChild();
    QSGNode* next = dots->firstChild();
    const GraphCamera& camera = *m_stage->camera();
    for (const auto& [edge, pulse] : m_pulses) {
        auto* dot = next ? static_cast<QSGImageNode*>(next) : window()->createImageNode();
        const double progress = std::min(1.0, double(m_clock.elapsed() - pulse.start) / travelMilliseconds);
        const double swell = std::min(1.0, 0.2 + 2.5 * std::sin(progress * std::numbers::pi));
        const double radius = 7 * swell * std::clamp(camera.zoom(), 0.6, 1.4);
        const QPointF centre = camera.toScreen(graph::layout::pointAlong(pulse.path, progress));
        dot->setTexture(dots->texture(*window(), pulse.colour));
        dot->setSourceRect(0, 0, 32, 32);
        dot->setFiltering(QSGTexture::Linear);
        dot->setRect(centre.x() - radius, centre.y() - radius, 2 * radius, 2 * radius);
        if (!next)
            dots->appendChildNode(dot);
        next = dot->nextSibling();
    }
    return dots;
}

} // namespace mortise
