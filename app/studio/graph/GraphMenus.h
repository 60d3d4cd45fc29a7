#pragma once

#include "graph/Navigator.h"
#include "shell/Shell.h"

namespace mortise::studio {

/// The graph's menus. Each is filled when it opens, from what is shown then.
class GraphMenus {
public:
    GraphMenus(Shell& shell, GraphStage& stage, Navigator& navigator);

    /// Layers, hubs and packs.
    void fillDisplay(QMenu& menu);
    /// For a mod, service or topic, wherever it is shown.
    void fillSubject(QMenu& menu, const Subject& subject);
    void showFor(graph::Part part, const QPoint& globalPosition);

private:
    void fillPacks(QMenu& menu);
    void fillEdge(QMenu& menu, const graph::Edge& edge);

    Shell& m_shell;
    GraphStage& m_stage;
    Navigator& m_navigator;
};

} // namespace mortise::studio
