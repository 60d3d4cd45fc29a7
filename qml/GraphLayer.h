#pragma once

#include "GraphStage.h"

#include <QImage>
#include <QQuickItem>
#include <QThreadPool>

namespace mortise {

/// Shows a stage's scene, or only its highlight. Another thread draws what is in view into an image, which this item
/// moves and scales until the next is ready. So no graph is large enough to stall the window, on any backend.
class GraphLayer : public QQuickItem {
    Q_OBJECT
    QML_ELEMENT
    Q_PROPERTY(mortise::GraphStage* stage MEMBER m_stage REQUIRED FINAL)
    Q_PROPERTY(bool highlights MEMBER m_highlights FINAL)

public:
    explicit GraphLayer(QQuickItem* parent = nullptr);
    ~GraphLayer() override;

    /// Whether its image is of the stage as it is now.
    bool isCurrent() const { return !m_drawing; }

signals:
    void drawn(double milliseconds);

protected:
    void componentComplete() override;
    void itemChange(ItemChange change, const ItemChangeData& data) override;
    QSGNode* updatePaintNode(QSGNode* old, UpdatePaintNodeData*) override;

private:
    struct Picture {
        graph::ScenePtr scene;
        graph::Look look;
        double pixelRatio = 1;
        std::optional<graph::Highlight> highlight;
        QImage image;
    };

    static void paint(Picture& picture, const Cancellation& cancellation);
    void invalidate();
    void refresh();
    void adopt(Picture picture);

    GraphStage* m_stage = nullptr;
    bool m_highlights = false;
    Picture m_picture;
    /// Where the image is shown. It stays there while the image of a new scene is being drawn.
    QRectF m_place;
    bool m_outdated = true;
    bool m_uploaded = false;
    bool m_drawing = false;
    Cancellation m_cancellation;
    QThreadPool m_thread;
};

} // namespace mortise
