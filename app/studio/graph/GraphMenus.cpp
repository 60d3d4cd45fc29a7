#include "graph/GraphMenus.h"

#include "graph/Packs.h"
#include "widgets/Controls.h"

#include <QMenu>

namespace mortise::studio {
namespace {

void addSwitch(QMenu& menu, const QString& text, bool on, const std::function<void(bool)>& set)
{
    QAction* action = menu.addAction(text);
    action->setCheckable(true);
    action->setChecked(on);
    QObject::connect(action, &QAction::triggered, action, set);
}

} // namespace

GraphMenus::GraphMenus(Shell& shell, GraphStage& stage, Navigator& navigator)
    : m_shell(shell), m_stage(stage), m_navigator(navigator)
{
}

void GraphMenus::fillDisplay(QMenu& menu)
{
    using graph::Layers;
    for (const auto& [text, member] :
         {std::pair(Tr::tr("&Services"), &Layers::services), std::pair(Tr::tr("&Events"), &Layers::events),
          std::pair(Tr::tr("&Conflicts"), &Layers::conflicts)}) {
        addSwitch(menu, text, m_stage.look().layers.*member, [this, layer = member](bool on) {
            Layers layers = m_stage.look().layers;
            layers.*layer = on;
            m_navigator.setLayers(layers);
        });
    }
    menu.addSeparator();
    addSwitch(menu, Tr::tr("Fold &Hubs into Badges"), m_navigator.query().foldHubs,
              [this](bool on) { m_navigator.setFoldHubs(on); });
    fillPacks(*menu.addMenu(Tr::tr("Collapse &Packs")));
}

void GraphMenus::fillPacks(QMenu& menu)
{
    constexpr int mostListed = 30;
    const QStringList packs = m_navigator.whole() ? graph::packSizes(*m_navigator.whole()).keys() : QStringList();
    menu.setEnabled(!packs.isEmpty());
    menu.addAction(Tr::tr("&All"), [this, packs] { m_navigator.setCollapsed(packs, true); });
    menu.addAction(Tr::tr("&None"), [this, packs] { m_navigator.setCollapsed(packs, false); });
    menu.addSeparator();
    for (const QString& pack : packs.mid(0, mostListed)) {
        addSwitch(menu, plainMenuText(pack), m_stage.scene()->collapsedPacks.contains(pack),
                  [this, pack](bool on) { m_navigator.setCollapsed({pack}, on); });
    }
}

void GraphMenus::fillSubject(QMenu& menu, const Subject& subject)
{
    const graph::GraphPtr& whole = m_navigator.whole();
    Studio& studio = m_shell.studio();
    menu.addAction(studio.theme.icon(u"target"_s), Tr::tr("Focus the Graph on It"), [this, &studio, subject] {
        m_navigator.focusOn(subject.key());
        studio.selection.reveal(subject);
    });
    if (const Subject& start = studio.selection.current(); start && start != subject) {
        menu.addAction(studio.theme.icon(u"route"_s), plainMenuText(Tr::tr("Show the Path from %1").arg(start.id)),
                       [this, start, subject] {
                           m_navigator.showPath(start.key(), subject.key());
                           m_shell.showPanel(u"graph"_s);
                       });
    }
    const int node = whole ? whole->find(subject.key()) : -1;
    if (const QString pack = node < 0 ? QString() : whole->nodes[node].pack; !pack.isEmpty()) {
        menu.addAction(studio.theme.icon(u"package"_s), plainMenuText(Tr::tr("Collapse %1 in the Graph").arg(pack)),
                       [this, pack] { m_navigator.setCollapsed({pack}, true); });
    }
}

void GraphMenus::fillEdge(QMenu& menu, const graph::Edge& edge)
{
    constexpr size_t mostListed = 25;
    const auto addPlace = [&](const QString& name, const Location& location) {
        menu.addAction(plainMenuText(name.simplified() + u" · "_s + m_stage.placeText(location)),
                       [this, location] { m_shell.studio().selection.show(location); });
    };
    if (std::ranges::count(edge.sites, edge.location, &graph::Site::location) == 0) {
        addPlace(Tr::tr("Declaration"), edge.location);
        menu.addSeparator();
    }
    for (const graph::Site& site : std::span(edge.sites).first(std::min(edge.sites.size(), mostListed)))
        addPlace(site.name, site.location);
}

void GraphMenus::showFor(graph::Part part, const QPoint& globalPosition)
{
    const graph::ScenePtr scene = m_stage.scene();
    const bool onNode = part.kind == graph::Part::Kind::Node || part.kind == graph::Part::Kind::More;
    if (const Subject subject = onNode ? Subject::fromKey(scene->graph.nodes[part.index].id()) : Subject())
        return m_shell.showSubjectMenu(subject, globalPosition);

    auto* menu = new QMenu(m_shell.widget());
    menu->setAttribute(Qt::WA_DeleteOnClose);
    if (onNode) {
        menu->addAction(Tr::tr("Open the Pack"),
                        [this, id = scene->graph.nodes[part.index].id()] { m_navigator.activate(id); });
    } else if (part.kind == graph::Part::Kind::Edge) {
        fillEdge(*menu, scene->graph.edges[part.index]);
    } else {
        fillDisplay(*menu);
    }
    menu->popup(globalPosition);
}

} // namespace mortise::studio
