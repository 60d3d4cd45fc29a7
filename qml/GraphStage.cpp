#include "GraphStage.h"

#include "base/Text.h"
#include "base/Tr.h"

#include <QLineF>

namespace mortise {

using graph::Part;

GraphStage::GraphStage(QObject* parent) : QObject(parent)
{
    m_settling.setSingleShot(true);
    m_settling.setInterval(250);
    connect(&m_settling, &QTimer::timeout, this, &GraphStage::settled);
    connect(m_camera, &GraphCamera::moved, this, [this] {
        m_settling.start();
        if (hovering() || m_keyEdge >= 0) {
            m_hovered = {};
            updateHighlight();
        }
    });
}

void GraphStage::setScene(graph::ScenePtr scene, const std::optional<QString>& anchor)
{
    const int middle = nodeNearMiddle();
    const graph::ScenePtr old = std::exchange(m_scene, std::move(scene));
    m_hovered = {};
    m_keyEdge = -1;
    updateHighlight();

    const auto centre = [](const graph::Scene& of, const QString& id) -> std::optional<QPointF> {
        const int node = of.graph.find(id);
        return node < 0 ? std::nullopt : std::optional(of.nodeShapes[node].rect.center());
    };
    std::optional<QPointF> shift;
    for (const QString& id :
         {anchor.value_or(QString()), m_selected, middle < 0 ? QString() : old->graph.nodes[middle].id()}) {
        if (const auto before = centre(*old, id), after = centre(*m_scene, id); anchor && !shift && before && after)
            shift = *after - *before;
    }
    if (shift && (!m_camera->isFraming() || old->size == m_scene->size)) {
        m_camera->follow(m_scene->size, old->size == m_scene->size ? QPointF() : *shift);
    } else {
        // In an overview, and where the user asked for everything, the shape of the whole matters more than its labels.
        const graph::Query& query = m_scene->query;
        const bool showsWhole = query.room == 0 || (query.focus.isEmpty() && query.expanded.isEmpty());
        constexpr double readableZoom = 0.56;
        const QPointF heart =
            centre(*m_scene, anchor.value_or(m_scene->query.focus)).value_or(QRectF({}, m_scene->size).center());
        m_camera->frame(m_scene->size, heart, showsWhole ? 0 : readableZoom);
    }
    emit pictureChanged();
}

void GraphStage::setPalette(const graph::Palette& palette)
{
    m_look.palette = palette;
    emit pictureChanged();
}

void GraphStage::setRunMarks(const QHash<QString, graph::RunMark>& marks)
{
    if (std::exchange(m_look.runMarks, marks) != marks)
        emit pictureChanged();
}

void GraphStage::setLayers(const graph::Layers& layers)
{
    m_look.layers = layers;
    m_hovered = {};
    m_keyEdge = -1;
    updateHighlight();
    m_settling.start();
    emit pictureChanged();
}

bool GraphStage::setSelected(const QString& id)
{
    if (std::exchange(m_selected, id) != id) {
        m_keyEdge = -1;
        updateHighlight();
    }
    const int node = selectedNode();
    if (node >= 0)
        m_camera->reveal(m_scene->nodeShapes[node].rect);
    return node >= 0;
}

int GraphStage::selectedNode() const
{
    const int node = m_scene->graph.find(m_selected);
    return node >= 0 && m_look.layers.shows(m_scene->graph.nodes[node]) ? node : -1;
}

int GraphStage::nodeNearMiddle() const
{
    int best = -1;
    const auto distance = [&, middle = m_camera->window().center()](int node) {
        return (m_scene->nodeShapes[node].rect.center() - middle).manhattanLength();
    };
    for (int node = 0; node < int(m_scene->nodeShapes.size()); ++node) {
        if (m_look.layers.shows(m_scene->graph.nodes[node]) && (best < 0 || distance(node) < distance(best)))
            best = node;
    }
    return best;
}

Part GraphStage::partAt(QPointF point) const
{
    const Part part = m_scene->partAt(m_camera->toScene(point), 5 / m_camera->zoom(), m_look.layers);
    // From afar, some edge is under the pointer wherever it is.
    return part.kind == Part::Kind::Edge && m_camera->zoom() < 0.3 ? Part() : part;
}

Part GraphStage::current() const
{
    if (m_keyEdge >= 0)
        return {Part::Kind::Edge, m_keyEdge};
    return selectedNode() < 0 ? Part() : Part{Part::Kind::Node, selectedNode()};
}

Part GraphStage::tipped() const
{
    return hovering() || m_keyEdge < 0 ? m_hovered : current();
}

QRectF GraphStage::screenRect(Part part) const
{
    switch (part.kind) {
    case Part::Kind::None:
        return {};
    case Part::Kind::Node:
        return m_camera->toScreen(m_scene->nodeShapes[part.index].rect);
    case Part::Kind::More:
        return m_camera->toScreen(m_scene->nodeShapes[part.index].moreRect);
    case Part::Kind::Edge:
        return {m_camera->toScreen(m_scene->middleOf(part.index)) - QPointF(8, 8), QSizeF(16, 16)};
    }
    return {};
}

void GraphStage::updateHighlight()
{
    m_highlight = {};
    if (selectedNode() >= 0)
        m_highlight.nodes = {selectedNode()};
    const Part lit = hovering() ? m_hovered : current();
    if (lit.kind == Part::Kind::Edge)
        m_highlight.edges = {lit.index};
    else if (lit.kind != Part::Kind::None)
        m_highlight.edges = graph::surroundingEdges(m_scene->graph, lit.index, m_look.layers);
    if (hovering() && lit.kind != Part::Kind::Edge)
        m_highlight.hovered = lit.index;
    emit highlightChanged();
}

void GraphStage::hover(QPointF point)
{
    m_pointer = point;
    if (const Part part = partAt(point); std::exchange(m_hovered, part) != part)
        updateHighlight();
}

void GraphStage::leave()
{
    if (std::exchange(m_hovered, {}) != Part())
        updateHighlight();
}

void GraphStage::choose(const QString& id)
{
    m_keyEdge = -1;
    m_selected = id;
    updateHighlight();
    emit selectionRequested(id);
}

void GraphStage::activate(Part part)
{
    if (part.kind == Part::Kind::Node)
        emit activated(m_scene->graph.nodes[part.index].id());
    else if (part.kind == Part::Kind::More)
        emit moreRequested(m_scene->graph.nodes[part.index].id());
    else if (part.kind == Part::Kind::Edge)
        emit sourceRequested(m_scene->graph.edges[part.index].location);
}

void GraphStage::click(QPointF point)
{
    const Part part = partAt(point);
    if (part.kind == Part::Kind::Edge || part.kind == Part::Kind::More)
        activate(part);
    else
        choose(part.kind == Part::Kind::Node ? m_scene->graph.nodes[part.index].id() : QString());
}

void GraphStage::doubleClick(QPointF point)
{
    if (const Part part = partAt(point); part.kind == Part::Kind::Node)
        activate(part);
    else if (part.kind == Part::Kind::None)
        m_camera->fit();
}

void GraphStage::openMenu(QPointF point)
{
    const Part part = partAt(point);
    leave();
    emit menuRequested(part, point);
}

void GraphStage::moveSelection(QPointF heading)
{
    const int from = selectedNode();
    const int to = from < 0 ? nodeNearMiddle() : m_scene->neighbourTowards(from, heading, m_look.layers);
    if (to >= 0) {
        choose(m_scene->graph.nodes[to].id());
        m_camera->reveal(m_scene->nodeShapes[to].rect);
    }
}

void GraphStage::cycleEdges(int step)
{
    if (selectedNode() < 0)
        return;
    QList<int> edges;
    for (const int edge : m_scene->graph.edgesAt(selectedNode())) {
        if (m_scene->graph.shows(m_look.layers, m_scene->graph.edges[edge]))
            edges << edge;
    }
    if (edges.isEmpty())
        return;
    const qsizetype at = m_keyEdge < 0 && step < 0 ? 0 : edges.indexOf(m_keyEdge);
    m_keyEdge = edges[(at + step + edges.size()) % edges.size()];
    updateHighlight();
    m_camera->reveal({m_scene->middleOf(m_keyEdge), QSizeF(1, 1)});
}

bool GraphStage::press(int key, int modifiers)
{
    if ((modifiers & (Qt::ControlModifier | Qt::AltModifier | Qt::MetaModifier)) != 0)
        return false;
    const bool shift = (modifiers & Qt::ShiftModifier) != 0;
    const QPointF heading(int(key == Qt::Key_Right) - int(key == Qt::Key_Left),
                          int(key == Qt::Key_Down) - int(key == Qt::Key_Up));
    leave();
    if (!heading.isNull() && shift)
        m_camera->panBy(heading * -80);
    else if (!heading.isNull())
        moveSelection(heading);
    else if (key == Qt::Key_Return || key == Qt::Key_Enter)
        activate(current());
    else if (key == Qt::Key_E)
        cycleEdges(shift ? -1 : 1);
    else if (key == Qt::Key_M && selectedNode() >= 0)
        activate({Part::Kind::More, selectedNode()});
    else if (key == Qt::Key_Plus || key == Qt::Key_Equal || key == Qt::Key_Minus)
        m_camera->zoomStep(key == Qt::Key_Minus ? -1 : 1);
    else if (key == Qt::Key_0)
        m_camera->fit();
    else if (key == Qt::Key_Backspace)
        emit backRequested();
    else if (key == Qt::Key_Escape && !m_selected.isEmpty())
        choose(m_keyEdge >= 0 ? m_selected : QString());
    else if (key == Qt::Key_Menu)
        emit menuRequested(current(), screenRect(current()).center());
    else
        return false;
    return true;
}

} // namespace mortise
