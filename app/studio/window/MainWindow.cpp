#include "window/MainWindow.h"

#include "runner/RunBackend.h"
#include "state/KnownFolders.h"
#include "widgets/Controls.h"
#include "window/FloatingNotes.h"
#include "window/JobIndicator.h"
#include "window/WelcomePage.h"
#include "window/WindowCommands.h"
#include "window/Workbench.h"

#include <QBoxLayout>
#include <QDir>
#include <QDropEvent>
#include <QMenuBar>
#include <QMimeData>
#include <QScreen>
#include <QStackedWidget>
#include <QStatusBar>

namespace mortise::studio {
namespace {

constexpr auto geometryKey = "layout/geometry";
constexpr auto playerKey = "layout/player";

QStringList localPaths(const QMimeData& data)
{
    QStringList paths;
    for (const QUrl& url : data.urls()) {
        if (url.isLocalFile())
            paths += QDir::cleanPath(url.toLocalFile());
    }
    return paths;
}

} // namespace

MainWindow::MainWindow(Studio& studio)
    : m_studio(studio), m_notices(new NoticeBar(studio.theme)), m_workbench(new Workbench(studio.theme))
{
    buildFrame();
    connect(&studio.session, &Session::rootChanged, this, &MainWindow::followRoot);
    connect(&studio.session, &Session::resolutionChanged, this, &MainWindow::followWorkspace);
    // The problems are there to read from the start, and the log only once something runs.
    connect(&studio.run, &RunController::launched, this, [this] {
        if (m_workbench->panel(u"problems"_s)->widget->isVisible())
            m_workbench->bringForward(u"log"_s, false);
    });
    addFolderCommands(*this);
    addPanels(*this);
    addWindowCommands(*this);

    setAudience(studio.settings.value(playerKey).toBool() ? Audience::Players : Audience::Authors);
    m_workbench->bringForward(u"problems"_s, false);
    m_workbench->restoreLayout(studio.settings);
    if (!restoreGeometry(studio.settings.value(geometryKey).toByteArray()))
        resize(screen()->availableSize() * 0.9);
    followRoot();
    for (const QString& fault : studio.extensions.faults())
        notify({Severity::Warning, fault});
}

void MainWindow::buildFrame()
{
    setWindowIcon(m_studio.theme.icon(u"logo"_s, Tone::Accent));
    setAcceptDrops(true);
    setMinimumSize(1000, 640);
    const QStringList titles{Tr::tr("&File"), Tr::tr("&Edit"), Tr::tr("&View"),
                             Tr::tr("&Mods"), Tr::tr("&Run"),  Tr::tr("&Help")};
    for (size_t index = 0; index < m_menus.size(); ++index)
        m_menus[index] = menuBar()->addMenu(titles[qsizetype(index)]);

    m_panelMenu = menu(Menu::View)->addMenu(Tr::tr("&Panels"));

    auto* top = new QFrame;
    setRole(top, "top");
    m_topBar = new QHBoxLayout(top);
    m_topBar->setContentsMargins(8, 3, 8, 6);
    m_pages = new QStackedWidget;
    m_pages->addWidget(makeWelcomePage(*this));
    m_pages->addWidget(m_workbench);

    setCentralWidget(new QWidget);
    QBoxLayout* column = panelLayout(centralWidget());
    column->addWidget(top);
    column->addWidget(m_notices);
    column->addWidget(m_pages, 1);
    m_notes = new FloatingNotes(m_studio.theme, centralWidget(), m_workbench->area(Panel::Place::Centre));
    statusBar()->setSizeGripEnabled(false);
    statusBar()->addPermanentWidget(new JobIndicator(m_studio));
}

void MainWindow::followRoot()
{
    const QString& root = m_studio.session.root();
    setWindowTitle(root.isEmpty() ? Tr::tr("Mortise") : Tr::tr("%1 – Mortise").arg(fileName(root)));
    m_topBar->parentWidget()->setVisible(!root.isEmpty());
    m_pages->setCurrentIndex(root.isEmpty() ? 0 : 1);
}

void MainWindow::followWorkspace()
{
    const ResolutionPtr& resolution = m_studio.session.resolution();
    const Audience audience = resolution && !backendFor(*resolution) ? Audience::Authors
                              : m_studio.run.traits().hasBus         ? Audience::BusRunners
                                                                     : Audience::Runners;
    if (std::exchange(m_authorsAudience, audience) != audience)
        showForAudience();
}

Audience MainWindow::present() const
{
    return m_audience == Audience::Authors ? m_authorsAudience : m_audience;
}

void MainWindow::addPanel(const Panel& panel)
{
    m_workbench->add(panel);
    QAction* show = addCommand(*m_panelMenu, {u"view."_s + panel.id, panel.title, panel.icon, panel.shortcut, true},
                               [this, id = panel.id] { showPanel(id); });
    connect(m_workbench, &Workbench::areasChanged, show,
            [this, show, panel] { show->setVisible(m_workbench->offers(panel)); });
}

void MainWindow::showPanel(const QString& id, bool focus)
{
    if (const Panel* panel = m_workbench->panel(id); panel && !isFor(panel->audience, present())) {
        // Such as for a saved log, which can be read where nothing runs.
        m_authorsAudience = std::max(m_authorsAudience, panel->audience);
        setAudience(panel->audience == Audience::Players ? Audience::Players : Audience::Authors);
    }
    m_workbench->bringForward(id, focus);
}

void MainWindow::setPanelAvailable(const QString& id, bool available)
{
    m_workbench->setAvailable(id, available);
}

void MainWindow::setBadge(const QString& id, const QString& text, Tone tone)
{
    m_workbench->setBadge(id, text, tone);
}

QAction* MainWindow::addCommand(Menu place, const Command& command, std::function<void()> run)
{
    return addCommand(*menu(place), command, std::move(run));
}

QAction* MainWindow::addCommand(QMenu& place, const Command& command, std::function<void()> run)
{
    QAction* action = this->command(command.id);
    action->setIcon(m_studio.theme.icon(command.icon));
    action->setText(command.text);
    action->setShortcut(command.shortcut);
    if (!command.shortcut.isEmpty())
        action->setToolTip(
            Tr::tr("%1 (%2)").arg(action->iconText(), command.shortcut.toString(QKeySequence::NativeText)));
    connect(action, &QAction::triggered, this, std::move(run));
    place.addAction(action);

    if (command.needsFolder) {
        const auto follow = [this, action] { action->setEnabled(!m_studio.session.root().isEmpty()); };
        connect(&m_studio.session, &Session::rootChanged, action, follow);
        follow();
    }
    if (command.audience != Audience::Everyone)
        connect(this, &MainWindow::audienceChanged, action,
                [this, action, meant = command.audience] { action->setVisible(isFor(meant, present())); });
    return action;
}

QAction* MainWindow::command(const QString& id)
{
    QAction*& action = m_commands[id];
    if (!action) {
        action = new QAction(this);
        action->setObjectName(id);
    }
    return action;
}

void MainWindow::addToTopBar(QWidget* widget, Audience audience)
{
    m_topBar->addWidget(widget);
    if (audience != Audience::Everyone)
        connect(this, &MainWindow::audienceChanged, widget,
                [this, widget, audience] { widget->setVisible(isFor(audience, present())); });
}

void MainWindow::addToStatusBar(QWidget* widget)
{
    statusBar()->addWidget(widget);
}

void MainWindow::addSubjectActions(std::function<void(QMenu&, const Subject&)> add)
{
    m_subjectActions.push_back(std::move(add));
}

void MainWindow::showSubjectMenu(const Subject& subject, const QPoint& globalPosition)
{
    if (!subject)
        return;
    auto* popup = new QMenu(this);
    popup->setAttribute(Qt::WA_DeleteOnClose);
    for (const auto& add : m_subjectActions) {
        add(*popup, subject);
        popup->addSeparator();
    }
    popup->popup(globalPosition);
}

void MainWindow::addDropHandler(std::function<bool(const QStringList&)> take)
{
    m_dropHandlers.push_back(std::move(take));
}

void MainWindow::addCloseGuard(std::function<bool()> mayLeave)
{
    m_closeGuards.push_back(std::move(mayLeave));
}

bool MainWindow::mayLeave()
{
    return std::ranges::all_of(m_closeGuards, [](const auto& guard) { return guard(); });
}

bool MainWindow::hasRememberedLayout() const
{
    return m_studio.settings.contains(geometryKey);
}

void MainWindow::notify(const Notice& notice)
{
    dismiss(notice.id);
    (notice.severity == Severity::Note ? m_notes : m_notices)->post(notice);
}

void MainWindow::dismiss(const QString& noticeId)
{
    m_notices->dismiss(noticeId);
    m_notes->dismiss(noticeId);
}

std::shared_ptr<const check::Analysis> MainWindow::analysisOrNotice()
{
    if (!m_studio.session.analysis())
        notify({Severity::Note, Tr::tr("The folder is still being read. Try again in a moment.")});
    return m_studio.session.analysis();
}

void MainWindow::openFolder(const QString& path)
{
    if (!mayLeave())
        return;
    m_notices->dismissAll();
    m_notes->dismissAll();
    const QString folder = QDir::cleanPath(QDir(path).absolutePath());
    QStringList libraries;
    for (const QString& library : KnownFolders(m_studio.settings).libraries(folder)) {
        if (QFileInfo(library).isDir())
            libraries += library;
        else
            notify({Severity::Warning, Tr::tr("The library folder %1 is missing, so it is left out.").arg(library)});
    }
    m_studio.session.open(folder, libraries);
}

void MainWindow::setAudience(Audience audience)
{
    m_audience = audience;
    m_studio.settings.setValue(playerKey, audience == Audience::Players);
    showForAudience();
    if (audience == Audience::Players)
        m_workbench->bringForward(u"manage"_s, false);
}

void MainWindow::startRun()
{
    if (m_audience == Audience::Players) {
        setAudience(Audience::Authors);
        m_workbench->bringForward(u"graph"_s, false);
    }
    m_studio.run.start();
}

void MainWindow::showForAudience()
{
    m_workbench->setAudience(present());
    emit audienceChanged();
    for (QMenu* menu : m_menus)
        menu->menuAction()->setVisible(!menu->isEmpty());
}

void MainWindow::closeEvent(QCloseEvent* event)
{
    event->setAccepted(mayLeave());
    m_studio.settings.setValue(geometryKey, saveGeometry());
    m_workbench->saveLayout(m_studio.settings);
}

void MainWindow::dragEnterEvent(QDragEnterEvent* event)
{
    if (localPaths(*event->mimeData()).isEmpty())
        return;
    event->setDropAction(Qt::CopyAction);
    event->accept();
}

void MainWindow::dropEvent(QDropEvent* event)
{
    // Later, so that a dialog does not hold up the program that the files came from.
    const auto offer = [this, paths = localPaths(*event->mimeData())] {
        if (!std::ranges::any_of(m_dropHandlers, [&](const auto& take) { return take(paths); }))
            notify({Severity::Note, Tr::tr("Nothing here opens %1. Drop a folder of mods.").arg(paths.value(0))});
    };
    QMetaObject::invokeMethod(this, offer, Qt::QueuedConnection);
    event->setDropAction(Qt::CopyAction);
    event->accept();
}

} // namespace mortise::studio
