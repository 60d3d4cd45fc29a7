#pragma once

#include <QRectF>
#include <QVariantAnimation>
#include <QtQml/qqmlregistration.h>

namespace mortise {

/// Which part of a scene is on the screen, and how large.
class GraphCamera : public QObject {
    Q_OBJECT
    QML_ELEMENT
    QML_UNCREATABLE("A GraphStage has one.")
    Q_PROPERTY(QSizeF viewport READ viewport WRITE setViewport NOTIFY moved)
    Q_PROPERTY(double zoom READ zoom NOTIFY moved)

public:
    explicit GraphCamera(QObject* parent);

    QSizeF viewport() const { return m_viewport; }
    void setViewport(QSizeF size);
    double zoom() const { return m_zoom; }
    /// Where the scene's (0, 0) is on the screen, in whole pixels.
    QPointF origin() const { return m_origin.toPoint(); }
    QPointF toScreen(QPointF point) const { return origin() + point * m_zoom; }
    QRectF toScreen(const QRectF& rect) const { return {toScreen(rect.topLeft()), rect.size() * m_zoom}; }
    QPointF toScene(QPointF point) const { return (point - origin()) / m_zoom; }
    QRectF window() const { return {toScene({}), m_viewport / m_zoom}; }
    bool isGliding() const { return m_glide.state() == QAbstractAnimation::Running; }
    /// Whether it is still as `frame` left it, and so follows the viewport's size.
    bool isFraming() const { return m_framing; }

    /// Shows the whole scene, or else as much around `heart` as `leastZoom` allows.
    void frame(QSizeF scene, QPointF heart, double leastZoom);
    /// Keeps the zoom for a changed scene, in which what was being looked at has moved by `shift`.
    void follow(QSizeF scene, QPointF shift);
    /// Brings a part of the scene into view, large enough to read.
    void reveal(const QRectF& rect);

    Q_INVOKABLE void fit();
    Q_INVOKABLE void panBy(QPointF pixels);
    Q_INVOKABLE void zoomAt(QPointF pixel, double factor);
    /// Glides by a number of steps, about the middle.
    Q_INVOKABLE void zoomStep(int steps);

signals:
    void moved();

private:
    double fittingZoom() const;
    double allowedZoom(double zoom) const;
    QPointF middle() const { return QRectF({}, m_viewport).center(); }
    void moveTo(double zoom, QPointF origin);
    void glideTo(double zoom, QPointF centre);

    QSizeF m_viewport{0, 0};
    QSizeF m_scene{0, 0};
    double m_zoom = 1;
    QPointF m_origin;
    bool m_framing = false;
    QPointF m_heart;
    double m_leastZoom = 0;
    /// Of the part of the scene that is seen.
    QVariantAnimation m_glide;
};

} // namespace mortise
