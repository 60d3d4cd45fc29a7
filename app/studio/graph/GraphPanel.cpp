#include "graph/GraphPanel.h"

#include "QmlView.h"
#include "graph/GraphExport.h"
#include "graph/GraphMenus.h"
#include "graph/NodeSearch.h"
#include "widgets/Controls.h"

#include <QBoxLayout>
#include <QLabel>
#include <QLineEdit>
#include <QMenu>
#include <QSpinBox>
#include <QToolButton>

namespace mortise::studio {
namespace {

QString titleOf(const graph::Scene& scene)
{
    const int focus = scene.graph.find(scene.query.focus);
    const int goal = scene.graph.find(scene.query.pathTo);
    if (focus >= 0 && goal >= 0) {
        return (scene.graph.edges.empty() ? Tr::tr("No path from %1 to %2") : Tr::tr("Path from %1 to %2"))
            .arg(scene.graph.nodes[focus].name, scene.graph.nodes[goal].name);
    }
    if (focus >= 0)
        return Tr::tr("Around %1").arg(scene.graph.nodes[focus].name);
    if (!scene.query.focusedPack().isEmpty())
        return Tr::tr("Inside %1").arg(scene.query.focusedPack());
    switch (scene.start) {
    case graph::View::Start::Problems:
        return Tr::tr("Around the problems");
    case graph::View::Start::Hub:
        return Tr::tr("Around the busiest node");
    case graph::View::Start::Everywhere:
        break;
    }
    return Tr::tr("Overview");
}

class GraphPanel : public QWidget {
public:
    explicit GraphPanel(Shell& shell);
    // The view's items refer to the stage, so they go first.
    ~GraphPanel() override { delete m_content; }

protected:
    void showEvent(QShowEvent*) override { m_navigator.setActive(true); }
    void hideEvent(QHideEvent*) override { m_navigator.setActive(false); }

private:
    void addCommands();
    void fillBar(QBoxLayout* bar);
    void refresh();

    Shell& m_shell;
    Studio& m_studio;
    GraphStage m_stage;
    Navigator m_navigator{m_studio, m_stage};
    GraphMenus m_menus{m_shell, m_stage, m_navigator};
    QQuickWidget* m_view = makeQmlView(u"GraphView"_s, {{u"stage"_s, QVariant::fromValue(&m_stage)}}, this);
    EmptyState* m_content = new EmptyState(m_studio.theme, m_view);
    QLabel* m_title = plainLabel({}, "heading");
    QToolButton* m_more = new QToolButton;
    QSpinBox* m_depth = new QSpinBox;
    QLineEdit* m_search = nullptr;
    QLineEdit* m_pathEnd = nullptr;
    QAction* m_back = nullptr;
    QAction* m_overview = nullptr;
    QAction* m_focus = nullptr;
    QAction* m_path = nullptr;
    QAction* m_export = nullptr;
};

GraphPanel::GraphPanel(Shell& shell) : m_shell(shell), m_studio(shell.studio())
{
    addCommands();
    QBoxLayout* column = panelLayout(this);
    fillBar(addBar(column));
    column->addWidget(m_content);
    m_view->setAccessibleName(Tr::tr("Graph view"));
    m_view->setAcceptDrops(false);
    setFocusProxy(m_view);
    m_navigator.setParent(this);
    m_stage.setParent(this);

    connect(&m_navigator, &Navigator::changed, this, &GraphPanel::refresh);
    connect(&m_studio.selection, &Selection::changed, this, &GraphPanel::refresh);
    connect(&m_studio.selection, &Selection::revealRequested, this, [this](const Subject& subject) {
        m_shell.showPanel(u"graph"_s);
        if (!m_stage.setSelected(subject.key()) && subject)
            m_navigator.focusOn(subject.key());
    });
    connect(&m_stage, &GraphStage::menuRequested, this,
            [this](graph::Part part, QPointF point) { m_menus.showFor(part, m_view->mapToGlobal(point.toPoint())); });
    shell.addSubjectActions([this](QMenu& menu, const Subject& subject) { m_menus.fillSubject(menu, subject); });
    refresh();
}

void GraphPanel::addCommands()
{
    const auto add = [this](const Command& command, const std::function<void()>& run) {
        return m_shell.addCommand(Shell::Menu::View, command, [this, run] {
            m_shell.showPanel(u"graph"_s);
            run();
        });
    };
    m_shell.menu(Shell::Menu::View)->addSeparator();
    add({u"graph.find"_s, Tr::tr("Find in the Graph…"), u"search"_s, Qt::CTRL | Qt::Key_G, true},
        [this] { m_search->setFocus(); });
    m_focus = add({u"graph.focus"_s, Tr::tr("Focus the Graph on the Selection"), u"target"_s},
                  [this] { m_navigator.focusOn(m_studio.selection.current().key()); });
    m_path = add({u"graph.path"_s, Tr::tr("Find a Path from the Selection…"), u"route"_s}, [this] {
        m_search->hide();
        m_pathEnd->show();
        m_pathEnd->setFocus();
    });
    m_overview =
        add({u"graph.overview"_s, Tr::tr("Graph Overview"), u"graph"_s}, [this] { m_navigator.showOverview(); });
    m_back = add({u"graph.back"_s, Tr::tr("Previous Graph View"), u"chevron-left"_s}, [this] { m_navigator.goBack(); });
    m_export = m_shell.addCommand(Shell::Menu::File, {u"graph.export"_s, Tr::tr("Export the Graph…"), u"download"_s},
                                  [this] { askToExportGraph(m_shell, m_stage); });
}

void GraphPanel::fillBar(QBoxLayout* bar)
{
    m_search = nodeSearch(m_studio.theme, m_navigator, Tr::tr("Find a node"), [this](const QString& id) {
        m_studio.selection.reveal(Subject::fromKey(id));
        m_view->setFocus();
    });
    m_pathEnd = nodeSearch(m_studio.theme, m_navigator, Tr::tr("Path to…"), [this](const QString& id) {
        m_navigator.showPath(m_studio.selection.current().key(), id);
        m_view->setFocus();
    });
    m_pathEnd->hide();
    connect(qApp, &QApplication::focusChanged, m_pathEnd, [this](QWidget* old, QWidget* now) {
        if (old == m_pathEnd && now && !QApplication::activePopupWidget()) {
            m_pathEnd->hide();
            m_search->show();
        }
    });
    for (QLineEdit* field : {m_search, m_pathEnd}) {
        field->setMaximumWidth(170);
        field->setMinimumWidth(90);
        field->addAction(QString(), QKeySequence::Cancel, m_view, qOverload<>(&QWidget::setFocus))
            ->setShortcutContext(Qt::WidgetShortcut);
    }

    m_title->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Preferred);
    m_more->setObjectName(u"graph.more"_s);
    m_more->setToolTip(Tr::tr("Show them all"));
    setRole(m_more, "outlined");
    m_more->setStyleSheet(u"padding: 3px 6px"_s);
    connect(m_more, &QToolButton::clicked, &m_navigator, &Navigator::showAll);

    m_depth->setRange(1, 12);
    m_depth->setPrefix(Tr::tr("Depth "));
    m_depth->setAccessibleName(Tr::tr("Depth"));
    m_depth->setToolTip(Tr::tr("How many edges to follow from the focus"));
    m_depth->setKeyboardTracking(false);
    m_depth->setValue(m_navigator.query().depth);
    connect(m_depth, &QSpinBox::valueChanged, &m_navigator, &Navigator::setDepth);

    QToolButton* display = iconButton(m_studio.theme.icon(u"layers"_s), Tr::tr("Layers, hubs and packs"));
    auto* menu = new QMenu(display);
    display->setMenu(menu);
    display->setPopupMode(QToolButton::InstantPopup);
    connect(menu, &QMenu::aboutToShow, this, [this, menu] {
        qDeleteAll(menu->findChildren<QMenu*>(Qt::FindDirectChildrenOnly));
        menu->clear();
        m_menus.fillDisplay(*menu);
    });
    connect(&m_stage, &GraphStage::pictureChanged, display, [this, display] {
        display->setIcon(
            m_studio.theme.icon(u"layers"_s, m_stage.look().layers == graph::Layers() ? Tone::Muted : Tone::Accent));
    });

    bar->addWidget(actionButton(m_back));
    bar->addWidget(actionButton(m_overview));
    bar->addWidget(m_title, 1);
    for (QWidget* widget : std::initializer_list<QWidget*>{m_more, m_depth, m_search, m_pathEnd, actionButton(m_focus),
                                                           actionButton(m_path), display, actionButton(m_export)})
        bar->addWidget(widget);
}

void GraphPanel::refresh()
{
    const graph::Scene& scene = *m_stage.scene();
    const bool ready = m_navigator.whole() != nullptr;
    const bool hasSelection = ready && m_studio.selection.current();
    m_back->setEnabled(m_navigator.canGoBack());
    m_overview->setEnabled(ready);
    m_focus->setEnabled(hasSelection);
    m_path->setEnabled(hasSelection);
    m_export->setEnabled(!scene.graph.nodes.empty());
    m_title->setText(ready ? titleOf(scene) : Tr::tr("Reading the mods…"));
    m_more->setText(Tr::tr("+%Ln more", nullptr, scene.wanted - scene.shown));
    m_more->setVisible(scene.wanted > scene.shown);
    m_depth->setValue(m_navigator.query().depth);
    m_depth->setVisible(scene.graph.find(scene.query.focus) >= 0 && scene.query.pathTo.isEmpty());

    if (ready && scene.graph.nodes.empty())
        m_content->showMessage(
            u"graph"_s, Tr::tr("Nothing to draw"), Tr::tr("Mods and what joins them appear here."),
            m_shell.command(m_shell.audience() == Audience::Authors ? u"file.newMod"_s : u"mods.install"_s));
    else
        m_content->showContent();
}

} // namespace

void addGraph(Shell& shell)
{
    shell.addPanel(
        {u"graph"_s, Tr::tr("Graph"), u"graph"_s, Panel::Place::Centre, new GraphPanel(shell), Qt::CTRL | Qt::Key_1});
}

} // namespace mortise::studio
