#pragma once

#include "GraphCamera.h"
#include "graph/Drawing.h"

#include <QColor>
#include <QTimer>

namespace mortise {

/// A scene on the screen: what is selected and hovered, and what the pointer and the keys do.
/// It makes no scenes; its signals ask its owner for them.
class GraphStage : public QObject {
    Q_OBJECT
    QML_ELEMENT
    QML_UNCREATABLE("The view's owner makes it.")
    Q_PROPERTY(mortise::GraphCamera* camera READ camera CONSTANT)
    Q_PROPERTY(QColor background READ background NOTIFY pictureChanged)
    Q_PROPERTY(QColor card READ card NOTIFY pictureChanged)
    Q_PROPERTY(QColor border READ border NOTIFY pictureChanged)
    Q_PROPERTY(QColor text READ text NOTIFY pictureChanged)
    Q_PROPERTY(QColor muted READ muted NOTIFY pictureChanged)
    Q_PROPERTY(bool hovering READ hovering NOTIFY highlightChanged)
    /// About what is hovered, or the edge that the keyboard is on.
    Q_PROPERTY(QString tipTitle READ tipTitle NOTIFY highlightChanged)
    Q_PROPERTY(QString tipText READ tipText NOTIFY highlightChanged)
    Q_PROPERTY(QString tipHint READ tipHint NOTIFY highlightChanged)
    Q_PROPERTY(QRectF tipAnchor READ tipAnchor NOTIFY highlightChanged)
    /// What the keyboard is on, for a screen reader.
    Q_PROPERTY(QString currentName READ currentName NOTIFY highlightChanged)
    /// The nodes in view, for a screen reader: maps of `id`, `name`, `description` and `rect`.
    Q_PROPERTY(QVariantList visibleNodes READ visibleNodes NOTIFY settled)

public:
    explicit GraphStage(QObject* parent = nullptr);

    /// Never null.
    const graph::ScenePtr& scene() const { return m_scene; }
    /// Frames the scene, unless `anchor` is given and the user has moved the view: then that node, or else the
    /// selected one or one in view, stays where it is on the screen.
    void setScene(graph::ScenePtr scene, const std::optional<QString>& anchor = {});
    const graph::Look& look() const { return m_look; }
    void setPalette(const graph::Palette& palette);
    /// Hides layers of the scene, and moves nothing.
    void setLayers(const graph::Layers& layers);
    void setRunMarks(const QHash<QString, graph::RunMark>& marks);

    const QString& selected() const { return m_selected; }
    /// Selects a node without `selectionRequested`, and brings it into view. Returns whether it is shown.
    bool setSelected(const QString& id);
    const graph::Highlight& highlight() const { return m_highlight; }
    bool isSettled() const { return !m_settling.isActive() && !m_camera->isGliding(); }
    /// Where a part is on the screen.
    QRectF screenRect(graph::Part part) const;
    /// Makes a path for the tip out of an absolute one.
    void setPathShortener(std::function<QString(const QString&)> shorten) { m_shorten = std::move(shorten); }
    /// Such as "tavern/main.lua:12".
    QString placeText(const Location& location) const;

    GraphCamera* camera() const { return m_camera; }
    QColor background() const { return m_look.palette.background; }
    QColor card() const { return m_look.palette.card; }
    QColor border() const { return m_look.palette.border; }
    QColor text() const { return m_look.palette.text; }
    QColor muted() const { return m_look.palette.muted; }
    bool hovering() const { return m_hovered.kind != graph::Part::Kind::None; }
    QString tipTitle() const { return titleOf(tipped()); }
    QString tipText() const { return textOf(tipped()); }
    QString tipHint() const;
    QRectF tipAnchor() const;
    QString currentName() const;
    QVariantList visibleNodes() const;

    /// Points are in the viewport's pixels.
    Q_INVOKABLE void hover(QPointF point);
    Q_INVOKABLE void leave();
    Q_INVOKABLE void click(QPointF point);
    Q_INVOKABLE void doubleClick(QPointF point);
    Q_INVOKABLE void openMenu(QPointF point);
    Q_INVOKABLE void choose(const QString& id);
    /// Returns whether it used the key.
    Q_INVOKABLE bool press(int key, int modifiers);

signals:
    /// The scene, the palette or the layers changed.
    void pictureChanged();
    void highlightChanged();
    /// The scene and the camera have been still for a moment.
    void settled();
    /// Something went along this edge of the scene. The owner emits it.
    void pulsed(int edge);

    /// `id` is empty for none.
    void selectionRequested(const QString& id);
    /// The user wants to go into a node: to focus on it, or to open it if it is a pack.
    void activated(const QString& id);
    void moreRequested(const QString& id);
    void backRequested();
    void sourceRequested(const mortise::Location& location);
    void menuRequested(mortise::graph::Part part, QPointF point);

private:
    int selectedNode() const;
    int nodeNearMiddle() const;
    graph::Part partAt(QPointF point) const;
    graph::Part current() const;
    graph::Part tipped() const;
    QString titleOf(graph::Part part) const;
    QString textOf(graph::Part part) const;
    void activate(graph::Part part);
    void moveSelection(QPointF heading);
    void cycleEdges(int step);
    void updateHighlight();

    GraphCamera* m_camera = new GraphCamera(this);
    graph::ScenePtr m_scene = std::make_shared<graph::Scene>();
    graph::Look m_look;
    QString m_selected;
    /// The edge of the selected node that the keyboard is on, or -1.
    int m_keyEdge = -1;
    graph::Part m_hovered;
    QPointF m_pointer;
    graph::Highlight m_highlight;
    std::function<QString(const QString&)> m_shorten = std::identity();
    QTimer m_settling;
};

} // namespace mortise
