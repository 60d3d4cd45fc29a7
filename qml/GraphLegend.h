#pragma once

#include "GraphStage.h"

#include <QQuickPaintedItem>

namespace mortise {

/// The key to what a stage shows. It wraps to its width, and sets its implicit height.
class GraphLegend : public QQuickPaintedItem {
    Q_OBJECT
    QML_ELEMENT
    Q_PROPERTY(mortise::GraphStage* stage MEMBER m_stage REQUIRED FINAL)
    Q_PROPERTY(QString text READ text NOTIFY textChanged FINAL)

public:
    using QQuickPaintedItem::QQuickPaintedItem;

    QString text() const;
    void paint(QPainter* painter) override;

signals:
    void textChanged();

protected:
    void componentComplete() override;

private:
    void rebuild();

    GraphStage* m_stage = nullptr;
    graph::Legend m_legend;
};

} // namespace mortise
