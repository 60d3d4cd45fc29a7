#include "graph/Navigator.h"

#include "graph/Build.h"
#include "state/BusBreakpoints.h"
#include "theme/GraphPalette.h"

#include <QScopedValueRollback>

namespace mortise::studio {
namespace {

constexpr QSizeF leastViewport(480, 300);

} // namespace

Navigator::Navigator(Studio& studio, GraphStage& stage) : m_studio(studio), m_stage(stage), m_job(studio.jobs)
{
    const auto followTheme = [this] { m_stage.setPalette(paletteOf(m_studio.theme)); };
    followTheme();
    connect(&studio.theme, &Theme::changed, this, followTheme);
    stage.setPathShortener([&session = studio.session](const QString& path) {
        return session.workspace() ? session.workspace()->relativePath(path) : path;
    });

    connect(&studio.session, &Session::rootChanged, this, &Navigator::reset);
    connect(&studio.session, &Session::analysisChanged, this, [this] {
        m_stale = true;
        request(QString());
    });
    connect(&studio.selection, &Selection::changed, this, &Navigator::followSelection);
    connect(&studio.run, &RunController::traffic, this, &Navigator::showTraffic);
    connect(&studio.run, &RunController::faultsChanged, this, &Navigator::showRunMarks);
    connect(&studio.run.debugger(), &debug::DebugSession::stateChanged, this, &Navigator::showRunMarks);
    connect(&studio.run.debugger(), &debug::DebugSession::breakpointsChanged, this, &Navigator::showRunMarks);

    connect(&stage, &GraphStage::settled, this, &Navigator::followResize);
    connect(&stage, &GraphStage::selectionRequested, this, &Navigator::select);
    connect(&stage, &GraphStage::activated, this, &Navigator::activate);
    connect(&stage, &GraphStage::backRequested, this, &Navigator::goBack);
    connect(&stage, &GraphStage::sourceRequested, &studio.selection, qOverload<const Location&>(&Selection::show));
    connect(&stage, &GraphStage::moreRequested, this, [this](const QString& id) {
        m_query.expanded << id;
        request(id);
    });
}

void Navigator::reset()
{
    m_job.cancel();
    m_studio.jobs.discard(std::exchange(m_whole, nullptr));
    m_history.clear();
    m_query = {.room = unmeasured, .foldHubs = m_query.foldHubs};
    m_stale = m_moving = true;
    m_stage.setScene(std::make_shared<graph::Scene>());
    emit changed();
}

void Navigator::setActive(bool active)
{
    m_active = active;
    if (m_stale || m_moving)
        request(QString());
}

/// A view that the user has not touched is chosen afresh when its space has changed a lot.
void Navigator::followResize()
{
    const QSizeF viewport = m_stage.camera()->viewport().expandedTo(leastViewport);
    const auto differs = [](double a, double b) { return std::max(a, b) > 1.2 * std::min(a, b); };
    if (m_query.room > 0 && m_query.expanded.isEmpty() && m_stage.camera()->isFraming() &&
        (differs(viewport.width(), m_measuredIn.width()) || differs(viewport.height(), m_measuredIn.height()))) {
        m_query.room = unmeasured;
        request({});
    }
}

void Navigator::followSelection(const Subject& subject)
{
    if (m_selecting || m_stage.setSelected(subject.key()) || !m_whole || m_whole->find(subject.key()) < 0)
        return;
    // Stepping through a list is one journey, so Back returns to where it began.
    const bool continues = !m_query.focus.isEmpty() && canGoBack();
    focusOn(subject.key());
    if (continues && m_history.size() > 1)
        m_history.pop_back();
}

void Navigator::select(const QString& id)
{
    const QScopedValueRollback selecting(m_selecting, true);
    m_studio.selection.select(Subject::fromKey(id));
}

/// A pack opens in place where there is no limit on room, and otherwise as a view of its own.
void Navigator::activate(const QString& id)
{
    const graph::Graph& shown = m_stage.scene()->graph;
    const int node = shown.find(id);
    if (node >= 0 && shown.nodes[node].kind == graph::Node::Kind::Pack && m_query.room == 0)
        setCollapsed({shown.nodes[node].name}, false);
    else
        focusOn(id);
}

void Navigator::showTraffic(const std::vector<Traffic>& traffic)
{
    using Kind = graph::Node::Kind;
    const graph::Graph& shown = m_stage.scene()->graph;
    const auto cardOf = [&](const QString& mod) {
        const int own = shown.find(Kind::Mod, mod);
        const int inWhole = own < 0 && m_whole ? m_whole->find(Kind::Mod, mod) : -1;
        return inWhole < 0 ? own : shown.find(Kind::Pack, m_whole->nodes[size_t(inWhole)].pack);
    };
    const auto pulse = [&](const QString& mod, int channel, bool isNeed) {
        const int from = cardOf(mod);
        if (from < 0 || channel < 0)
            return;
        const int edge = shown.findEdge(from, channel, [&](const graph::Edge& one) { return one.isNeed() == isNeed; });
        if (edge >= 0)
            emit m_stage.pulsed(edge);
    };
    if (!m_active)
        return;
    for (const Traffic& one : traffic) {
        if (one.kind != Traffic::Kind::Call) {
            pulse(one.mod, shown.find(Kind::Topic, one.name), one.kind == Traffic::Kind::Deliver);
            continue;
        }
        const int named = shown.find(Kind::Service, one.name);
        const int service = named >= 0 ? named : shown.find(Kind::Service, one.name.section(u'.', 0, 0));
        // A game's mods call each other directly.
        pulse(one.mod, service >= 0 ? service : cardOf(one.provider), true);
        pulse(one.provider, service, false);
    }
}

void Navigator::showRunMarks()
{
    using graph::RunMark;
    QHash<QString, RunMark> marks;
    const debug::DebugSession& debugger = m_studio.run.debugger();
    for (const debug::BusBreakpoint& one : debugger.breakpoints().enabled().bus)
        marks[subjectOf(one).key()].hasBreakpoint = true;
    for (const auto& [mod, message] : m_studio.run.faults().asKeyValueRange())
        marks[Subject::mod(mod).key()].state = RunMark::State::Stopped;
    if (const debug::Stop* stop = debugger.stop())
        marks[Subject::mod(stop->mod).key()].state = RunMark::State::Paused;
    m_stage.setRunMarks(marks);
}

graph::Query Navigator::freshQuery() const
{
    return {.depth = m_query.depth, .room = unmeasured, .collapsed = m_query.collapsed, .foldHubs = m_query.foldHubs};
}

void Navigator::showOverview()
{
    go(freshQuery());
}

void Navigator::focusOn(const QString& id)
{
    showPath(id, {});
}

void Navigator::showPath(const QString& from, const QString& to)
{
    graph::Query query = freshQuery();
    graph::Layers layers = m_stage.look().layers;
    for (const QString& id : {from, to}) {
        layers.services |= Subject::fromKey(id).kind == Subject::Kind::Service;
        layers.events |= Subject::fromKey(id).kind == Subject::Kind::Topic;
    }
    if (layers != m_stage.look().layers)
        m_stage.setLayers(layers);
    query.focus = from;
    query.pathTo = to;
    go(std::move(query));
}

void Navigator::showAll()
{
    m_history.push_back(m_query);
    m_query.room = 0;
    request({});
}

void Navigator::go(graph::Query query)
{
    if (query.focus != m_query.focus || query.pathTo != m_query.pathTo)
        m_history.push_back(m_query);
    m_query = std::move(query);
    request({});
}

void Navigator::goBack()
{
    if (!canGoBack())
        return;
    m_query = std::move(m_history.back());
    m_history.pop_back();
    request({});
}

void Navigator::setDepth(int depth)
{
    if (std::exchange(m_query.depth, depth) == depth)
        return;
    m_query.room = unmeasured;
    request({});
}

void Navigator::setLayers(const graph::Layers& layers)
{
    m_stage.setLayers(layers);
    // The stage hides what the scene has, so switching a layer off and on again moves nothing.
    if (m_query.layers.covers(layers) && m_query.pathTo.isEmpty()) {
        emit changed();
        return;
    }
    m_query.layers = layers;
    request(QString());
}

void Navigator::setFoldHubs(bool fold)
{
    m_query.foldHubs = fold;
    request(QString());
}

void Navigator::setCollapsed(const QStringList& packs, bool collapsed)
{
    for (const QString& pack : packs)
        m_query.collapsed[pack] = collapsed;
    request(QString());
}

void Navigator::request(std::optional<QString> anchor)
{
    m_moving |= !anchor;
    emit changed();
    const auto analysis = m_studio.session.analysis();
    if (!m_active || !analysis)
        return;

    const QSizeF viewport = m_stage.camera()->viewport().expandedTo(leastViewport);
    if (m_moving)
        m_query.layers = m_stage.look().layers;
    if (m_query.room == unmeasured)
        m_measuredIn = viewport;
    auto work = [analysis, query = m_query, whole = m_stale ? nullptr : m_whole,
                 previous = m_moving ? nullptr : m_stage.scene(), selected = m_whole ? QString() : m_stage.selected(),
                 viewport](Progress& progress) mutable {
        if (!whole)
            whole = std::make_shared<graph::Graph>(graph::buildGraph(*analysis));
        const auto make = [&] {
            if (query.room == unmeasured)
                return graph::makeReadableScene(*whole, query, viewport, progress.cancellation);
            const graph::layout::Options options{{}, viewport.width() / viewport.height(), progress.cancellation};
            return graph::makeScene(*whole, query, options, previous.get());
        };
        auto scene = std::make_shared<graph::Scene>(make());
        // A workspace too large to see whole opens on its selection.
        if (query.focus.isEmpty() && whole->find(selected) >= 0 && scene->graph.find(selected) < 0) {
            query.focus = selected;
            *scene = make();
        }
        return std::pair(whole, scene);
    };
    m_job.start(Tr::tr("Laying out the graph"), work, [this, anchor](const auto& result) {
        m_studio.jobs.discard(std::exchange(m_whole, result.first));
        m_studio.jobs.discard(m_stage.scene());
        m_query = result.second->query;
        m_stale = false;
        m_stage.setScene(result.second, std::exchange(m_moving, false) ? std::nullopt : anchor);
        emit changed();
    });
}

} // namespace mortise::studio
