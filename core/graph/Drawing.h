#pragma once

#include "graph/Scene.h"

namespace mortise::graph {

/// What a run adds to a node.
struct RunMark {
    enum class State : uint8_t { None, Paused, Stopped };

    State state = State::None;
    bool hasBreakpoint = false;

    bool operator==(const RunMark&) const = default;
};

/// What to draw of a scene, and how.
struct Look {
    Palette palette;
    Layers layers;
    /// Only what touches this part of the scene is drawn; null for all of it.
    QRectF window;
    /// Pixels to a unit of the scene. What would be too small to see is left out.
    double zoom = 1;
    /// Edges are hairlines. Drawing sets it when very many are in the window.
    bool hairlines = false;
    /// By the nodes' ids.
    QHash<QString, RunMark> runMarks;
};

/// What stands out, drawn over the rest.
struct Highlight {
    std::vector<int> edges;
    /// These get a ring.
    std::vector<int> nodes;
    /// This one is drawn even if it has no edge; -1 for none.
    int hovered = -1;

    bool operator==(const Highlight&) const = default;
};

/// How far a drawing may reach past `Scene::size`.
constexpr double sceneMargin = 28;

void drawScene(Canvas& canvas, const Scene& scene, const Look& look, const Cancellation& cancellation = {});

/// Its edges in bold, and the nodes at their ends.
void drawHighlight(Canvas& canvas, const Scene& scene, const Look& look, const Highlight& highlight);

Colour colourOf(const Edge& edge, const Palette& palette);

/// A key to the kinds of node and edge that a scene has, in rows.
class Legend {
public:
    Legend() = default;
    Legend(const Scene& scene, const Layers& layers, double mostWidth);

    QSizeF size() const { return m_size; }
    QStringList labels() const;
    void draw(Canvas& canvas, QPointF corner, const Palette& palette) const;

private:
    struct Entry {
        QString label;
        std::variant<Node, Edge> sample;
        QPointF corner;
    };

    std::vector<Entry> m_entries;
    QSizeF m_size{0, 0};
};

/// A scene with its margins and its legend, as it is exported.
class Page {
public:
    Page(const Scene& scene, const Look& look);

    QRectF bounds() const;
    void draw(Canvas& canvas) const;

private:
    const Scene& m_scene;
    Look m_look;
    Legend m_legend;
};

} // namespace mortise::graph
