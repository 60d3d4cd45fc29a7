#include "GraphLegend.h"

#include "GraphPainter.h"
#include "base/Text.h"

namespace mortise {

QString GraphLegend::text() const
{
    return m_legend.labels().join(u", "_s);
}

void GraphLegend::paint(QPainter* painter)
{
    GraphPainter canvas(*painter);
    m_legend.draw(canvas, {1, 0}, m_stage->look().palette);
}

void GraphLegend::componentComplete()
{
    QQuickPaintedItem::componentComplete();
    connect(m_stage, &GraphStage::pictureChanged, this, &GraphLegend::rebuild);
    connect(this, &QQuickItem::widthChanged, this, &GraphLegend::rebuild);
    rebuild();
}

void GraphLegend::rebuild()
{
    m_legend = graph::Legend(*m_stage->scene(), m_stage->look().layers, width() - 2);
    setImplicitHeight(m_legend.size().height());
    emit textChanged();
    update();
}

} // namespace mortise
