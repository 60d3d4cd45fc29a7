#pragma once

#include "GraphStage.h"

#include <QElapsedTimer>
#include <QQuickItem>

namespace mortise {

/// Dots that run along the edges on which the stage reports traffic.
class GraphPulses : public QQuickItem {
    Q_OBJECT
    QML_ELEMENT
    Q_PROPERTY(mortise::GraphStage* stage MEMBER m_stage REQUIRED FINAL)

public:
    explicit GraphPulses(QQuickItem* parent = nullptr);

    /// The edges of the stage's scene that a dot is on.
    QList<int> edges() const;

protected:
    void componentComplete() override;
    QSGNode* updatePaintNode(QSGNode* old, UpdatePaintNodeData*) override;

private:
    struct Pulse {
        qint64 start = 0;
        graph::Colour colour = 0;
        std::vector<QPointF> path;
    };

    void add(int edge);
    void advance();

    GraphStage* m_stage = nullptr;
    /// At most one an edge, so that heavy traffic shows as a steady beat.
    std::map<int, Pulse> m_pulses;
    QElapsedTimer m_clock;
    QTimer m_frames;
};

} // namespace mortise
