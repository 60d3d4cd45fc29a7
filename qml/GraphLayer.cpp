#include "GraphLayer.h"

#include "GraphPainter.h"

#include <QElapsedTimer>
#include <QQuickWindow>
#include <QSGImageNode>

namespace mortise {
namespace {

/// How many pixels are drawn beyond each side of the viewport, so that a pan does not uncover blank space.
constexpr int overscan = 128;

} // namespace

GraphLayer::GraphLayer(QQuickItem* parent) : QQuickItem(parent)
{
    setFlag(ItemHasContents);
    m_thread.setMaxThreadCount(1);
}

GraphLayer::~GraphLayer()
{
    m_cancellation.request();
    m_thread.waitForDone();
}

void GraphLayer::componentComplete()
{
    QQuickItem::componentComplete();
    connect(m_stage, &GraphStage::pictureChanged, this, &GraphLayer::invalidate);
    connect(m_stage->camera(), &GraphCamera::moved, this, &GraphLayer::refresh);
    if (m_highlights)
        connect(m_stage, &GraphStage::highlightChanged, this, &GraphLayer::invalidate);
}

void GraphLayer::itemChange(ItemChange change, const ItemChangeData& data)
{
    QQuickItem::itemChange(change, data);
    if (isComponentComplete() && (change == ItemDevicePixelRatioHasChanged || change == ItemSceneChange))
        invalidate();
}

void GraphLayer::invalidate()
{
    m_outdated = true;
    m_cancellation.request();
    refresh();
}

void GraphLayer::refresh()
{
    const GraphCamera& camera = *m_stage->camera();
    if (!window() || camera.viewport().isEmpty())
        return;
    if (m_highlights && m_stage->highlight() == graph::Highlight()) {
        m_picture = {};
        return update();
    }
    if (m_picture.scene == m_stage->scene()) {
        m_place = camera.toScreen(m_picture.look.window);
        update();
    }
    const QRectF viewport({}, camera.viewport());
    const bool covers =
        m_picture.look.zoom == camera.zoom() && m_place.contains(viewport + (QMarginsF() + overscan / 2.0));
    if (m_drawing || (covers && !m_outdated))
        return;

    Picture picture{m_stage->scene(), m_stage->look(), window()->effectiveDevicePixelRatio()};
    const QRectF pixels = viewport.toAlignedRect() + (QMargins() + overscan);
    picture.look.zoom = camera.zoom();
    picture.look.window = {camera.toScene(pixels.topLeft()), pixels.size() / camera.zoom()};
    if (m_highlights)
        picture.highlight = m_stage->highlight();
    m_outdated = false;
    m_drawing = true;
    m_cancellation = {};
    m_thread.start([this, picture, cancellation = m_cancellation]() mutable {
        QElapsedTimer timer;
        timer.start();
        paint(picture, cancellation);
        QMetaObject::invokeMethod(this,
                                  [this, picture = std::move(picture), cancellation, spent = timer.nsecsElapsed()] {
                                      m_drawing = false;
                                      if (!cancellation.requested()) {
                                          adopt(picture);
                                          emit drawn(double(spent) / 1e6);
                                      }
                                      refresh();
                                  });
    });
}

void GraphLayer::paint(Picture& picture, const Cancellation& cancellation)
{
    const double scale = picture.look.zoom * picture.pixelRatio;
    const bool opaque = !picture.highlight;
    picture.image = QImage((picture.look.window.size() * scale).toSize(),
                           opaque ? QImage::Format_RGB32 : QImage::Format_ARGB32_Premultiplied);
    picture.image.fill(opaque ? picture.look.palette.background : 0);
    QPainter painter(&picture.image);
    painter.scale(scale, scale);
    painter.translate(-picture.look.window.topLeft());
    GraphPainter canvas(painter);
    if (picture.highlight)
        graph::drawHighlight(canvas, *picture.scene, picture.look, *picture.highlight);
    else
        graph::drawScene(canvas, *picture.scene, picture.look, cancellation);
}

void GraphLayer::adopt(Picture picture)
{
    // This may be the last hold on a large scene, which takes a while to free.
    m_thread.start([old = std::exchange(m_picture, std::move(picture))] {});
    m_uploaded = false;
}

QSGNode* GraphLayer::updatePaintNode(QSGNode* old, UpdatePaintNodeData*)
{
    if (m_picture.image.isNull()) {
        delete old;
        return nullptr;
    }
    auto* node = old ? static_cast<QSGImageNode*>(old) : window()->createImageNode();
    if (!std::exchange(m_uploaded, true) || !old) {
        node->setTexture(window()->createTextureFromImage(m_picture.image));
        node->setOwnsTexture(true);
        node->setSourceRect(m_picture.image.rect());
    }
    const bool exact = m_picture.look.zoom == m_stage->camera()->zoom();
    node->setFiltering(exact ? QSGTexture::Nearest : QSGTexture::Linear);
    node->setRect(exact ? QRectF(m_place.topLeft().toPoint(), QSizeF(m_picture.image.size()) / m_picture.pixelRatio)
                        : m_place);
    return node;
}

} // namespace mortise
