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

    /// Asks for a file, whose ending chooses SVG, PNG or DOT.
    void askToExport();

private:
    void fillPacks(QMenu& menu);
    void fillEdge(QMenu& menu, const graph::Edge& edge);
    void exportTo(const QString& path);

    Shell& m_shell;
    GraphStage& m_stage;
    Navigator& m_navigator;
    Job m_exporting;
};

} // namespace mortise::studio
