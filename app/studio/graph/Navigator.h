#pragma once

#include "GraphStage.h"
#include "state/Studio.h"

namespace mortise::studio {

/// Decides what the stage shows. It follows the session and the selection, and makes scenes off the UI thread.
class Navigator : public QObject {
    Q_OBJECT

public:
    Navigator(Studio& studio, GraphStage& stage);

    /// Null until the open folder's first scene is there.
    const graph::GraphPtr& whole() const { return m_whole; }
    /// Of the newest request; the stage's scene may still trail it.
    const graph::Query& query() const { return m_query; }
    bool canGoBack() const { return !m_history.empty(); }
    /// While the graph is not on the screen, nothing is laid out.
    void setActive(bool active);

    void showOverview();
    void focusOn(const QString& id);
    void activate(const QString& id);
    void showPath(const QString& from, const QString& to);
    /// Lifts the limit on the size of the present view.
    void showAll();
    void goBack();
    void setDepth(int depth);
    void setLayers(const graph::Layers& layers);
    void setFoldHubs(bool fold);
    void setCollapsed(const QStringList& packs, bool collapsed);

signals:
    void changed();

private:
    /// A query's room, until the view has a size to take it from.
    static constexpr int unmeasured = -1;

    void reset();
    void followResize();
    void followSelection(const Subject& subject);
    void select(const QString& id);

    void showTraffic(const std::vector<Traffic>& traffic);
    void showRunMarks();
    graph::Query freshQuery() const;
    void go(graph::Query query);
    /// With an anchor (see GraphStage::setScene) the scene changes in place; without, it is a new view.
    void request(std::optional<QString> anchor);

    Studio& m_studio;
    GraphStage& m_stage;
    graph::GraphPtr m_whole;
    /// The session has changed since `m_whole` was built.
    bool m_stale = true;
    bool m_active = false;
    bool m_selecting = false;
    /// The user has asked for a new view, which has not been shown yet.
    bool m_moving = true;
    graph::Query m_query{.room = unmeasured, .foldHubs = true};
    QSizeF m_measuredIn;
    std::vector<graph::Query> m_history;
    Job m_job;
};

} // namespace mortise::studio
