#include "log/LogPanel.h"

#include "log/FilterBar.h"
#include "log/LogView.h"
#include "log/RecordPane.h"
#include "run/RunControls.h"
#include "widgets/Controls.h"

#include <QAction>
#include <QBoxLayout>
#include <QDir>
#include <QFileDialog>
#include <QLabel>
#include <QMenu>
#include <QSplitter>
#include <QToolButton>

namespace mortise::studio {
namespace {

const QString panelId = u"log"_s;

QString fileTypes()
{
    return Tr::tr("Event logs (*.jsonl);;All files (*)");
}

} // namespace

LogPanel::LogPanel(Shell& shell)
    : m_shell(shell),
      m_studio(shell.studio()),
      m_moment(shell.command(u"log.moment"_s)),
      m_model(new LogModel(m_studio.theme, this)),
      m_filters(new FilterBar(m_studio.theme, *m_model)),
      m_view(new LogView(m_studio.theme, *m_model)),
      m_content(new EmptyState(m_studio.theme, m_view)),
      m_record(new RecordPane(m_studio)),
      m_file(iconButton(m_studio.theme.icon(u"close"_s, Tone::OnAccent), Tr::tr("Back to the run"))),
      m_status(plainLabel({}, "muted"))
{
    QBoxLayout* column = panelLayout(this);
    buildBar(addBar(column));
    column->addWidget(sideBySide(m_content, m_record, 65), 1);
    setFocusProxy(m_view);
    connectViews();
    connectDebugger();
    showStore(m_live);

    connect(&m_studio.run, &RunController::received, this, &LogPanel::take);
    connect(&m_studio.run, &RunController::launched, this, [this] {
        restart({});
        m_live->setRecording(m_studio.run.recording());
    });
    connect(&m_studio.run, &RunController::stateChanged, this, &LogPanel::showStatus);
    connect(&m_studio.session, &Session::resolutionChanged, this, &LogPanel::showStatus);
    connect(&m_studio.session, &Session::rootChanged, this, [this] {
        m_opening.cancel();
        restart({});
        showOnly({});
    });
}

void LogPanel::showOnly(const Subject& subject)
{
    m_filters->showOnly(subject);
}

void LogPanel::buildBar(QBoxLayout* bar)
{
    m_status->setObjectName(u"log.status"_s);
    m_status->setAlignment(Qt::AlignRight | Qt::AlignVCenter);
    m_status->setMinimumWidth(1);
    QToolButton* follow = iconButton(m_studio.theme.icon(u"follow"_s), Tr::tr("Follow the newest records"));
    follow->setCheckable(true);
    follow->setChecked(true);
    connect(follow, &QToolButton::toggled, m_view, &LogView::setFollowing);
    connect(m_view, &LogView::followingChanged, follow, &QToolButton::setChecked);
    bar->addWidget(m_filters, 1);
    m_file->setToolButtonStyle(Qt::ToolButtonTextBesideIcon);
    m_file->setMaximumWidth(200);
    setRole(m_file, "primary");
    connect(m_file, &QToolButton::clicked, this, [this] { showStore(m_live); });
    QToolButton* moment = actionButton(m_moment, true);
    moment->hide();
    connect(m_moment, &QAction::enabledChanged, moment, &QWidget::setVisible);
    bar->addWidget(moment);
    bar->addWidget(m_file);
    bar->addWidget(m_status);
    bar->addWidget(follow);

    const auto add = [&](const QString& id, const QString& text, const QString& icon, std::function<void()> run) {
        bar->addWidget(actionButton(
            m_shell.addCommand(Shell::Menu::Run, {id, text, icon, {}, true, Audience::Runners}, std::move(run))));
    };
    m_shell.menu(Shell::Menu::Run)->addSeparator();
    m_shell.addCommand(
        Shell::Menu::Run,
        {u"log.moment"_s, Tr::tr("Debug This &Moment"), u"history"_s, Qt::CTRL | Qt::Key_M, false, Audience::Runners},
        [this] { debugChosen(); });
    m_moment->setIcon(m_studio.theme.icon(u"history"_s, Tone::Accent));
    add(u"log.clear"_s, Tr::tr("&Clear the Log"), u"clear"_s, [this] { restart(m_live->continued()); });
    add(u"log.save"_s, Tr::tr("Save the &Log…"), u"save"_s, [this] { save(); });
    add(u"log.open"_s, Tr::tr("&Open a Log…"), u"folder"_s, [this] {
        const QString path = QFileDialog::getOpenFileName(this, Tr::tr("Open a Log"), QDir::homePath(), fileTypes());
        if (!path.isEmpty())
            open(path);
    });
}

void LogPanel::connectViews()
{
    connect(m_model, &LogModel::advanced, this, &LogPanel::showStatus);
    connect(m_view, &LogView::chosenChanged, this, &LogPanel::showChosen);
    connect(&m_studio.theme, &Theme::changed, this, &LogPanel::showChosen);
    connect(m_view, &LogView::activated, m_record, &RecordPane::showSource);
    connect(m_record, &RecordPane::causeChosen, m_view, &LogView::choose);
    connect(m_record, &RecordPane::closeRequested, this, [this] {
        m_view->choose({});
        m_view->setFollowing(true);
    });
    m_view->setContextMenuPolicy(Qt::ActionsContextMenu);
    m_view->addAction(m_moment);
}

void LogPanel::connectDebugger()
{
    using debug::DebugSession;
    const DebugSession* debugger = &m_studio.run.debugger();
    connect(debugger, &DebugSession::stateChanged, this, &LogPanel::showPlaceInRun);
    connect(debugger, &DebugSession::logged, this, [this](const Record& print) {
        m_live->addNote(print);
        showGrowth();
    });
    connect(debugger, &DebugSession::futureDropped, this, [this](uint64_t records) {
        restart(m_live->upTo(records));
        // The file that a replay came from knows nothing of the new future.
        m_live->setRecording(m_studio.run.recording());
    });
}

void LogPanel::take(const std::vector<Record>& records)
{
    const int errors = m_errors;
    for (const Record& record : records) {
        m_live->add(record);
        m_errors += record.kind == Record::Kind::Error || record.kind == Record::Kind::Stop;
    }
    if (m_live->recording() != m_studio.run.recording())
        m_live->setRecording(nullptr); // a replay has run on past its file
    showGrowth();
    if (m_errors != errors && errors < 100)
        m_shell.setBadge(panelId, m_errors < 100 ? QString::number(m_errors) : u"99+"_s, Tone::Error);
}

void LogPanel::showGrowth()
{
    if (m_model->store() == m_live)
        m_model->storeGrew();
    else
        m_live->trim();
}

void LogPanel::showStore(std::shared_ptr<EventStore> store)
{
    std::shared_ptr<EventStore> old = m_model->store();
    m_view->choose({});
    m_view->setFollowing(store == m_live);
    m_file->setVisible(store != m_live);
    m_model->setStore(std::move(store));
    m_studio.jobs.discard(std::move(old));
    showPlaceInRun();
}

void LogPanel::restart(EventStore store)
{
    m_studio.jobs.discard(std::exchange(m_live, std::make_shared<EventStore>(std::move(store))));
    m_errors = 0;
    m_shell.setBadge(panelId, {});
    showStore(m_live);
}

void LogPanel::save()
{
    QFileDialog dialog(this, Tr::tr("Save the Log"),
                       QDir::home().filePath(fileName(m_studio.session.root()) + u".jsonl"_s), fileTypes());
    dialog.setAcceptMode(QFileDialog::AcceptSave);
    dialog.setDefaultSuffix(u"jsonl"_s);
    if (dialog.exec() != QDialog::Accepted)
        return;
    const QString path = dialog.selectedFiles().first();
    runOnce(
        m_studio.jobs, this, Tr::tr("Saving the log"),
        [path, store = std::make_shared<const EventStore>(*m_model->store())](const Progress& progress) {
            return store->save(path, progress.cancellation);
        },
        [this, path](const Result<>& saved) {
            m_shell.notify(saved ? Notice{Severity::Note, Tr::tr("The log is saved as %1.").arg(path)}
                                 : Notice{Severity::Error, saved.error()});
        });
}

void LogPanel::open(const QString& path)
{
    m_opening.start(
        Tr::tr("Reading the log"), [path](Progress&) { return EventStore::open(path); },
        [this, path](Result<EventStore> store) {
            if (!store)
                return m_shell.notify({Severity::Error, store.error()});
            showLog(std::make_shared<EventStore>(std::move(*store)), fileName(path));
        });
}

void LogPanel::showLog(std::shared_ptr<EventStore> store, const QString& title, std::optional<EventStore::Ref> chosen)
{
    showStore(std::move(store));
    m_shell.showPanel(panelId);
    m_file->setText(plainMenuText(title));
    m_view->choose(chosen);
}

bool LogPanel::canDebugChosen() const
{
    const std::optional<EventStore::Ref>& ref = m_view->chosen();
    const std::shared_ptr<EventStore>& store = m_model->store();
    const bool isAttached = m_studio.run.debugger().state() != debug::DebugSession::State::Detached;
    return ref && store->holds(*ref) && !store->isNote(*ref) && (store->recording() || (store == m_live && isAttached));
}

void LogPanel::debugChosen()
{
    if (!canDebugChosen())
        return;
    const std::shared_ptr<EventStore> store = m_model->store();
    const uint64_t number = store->numberOf(*m_view->chosen());
    if (store == m_live && m_studio.run.isLive())
        return m_studio.run.debugger().goToRecord(number);
    // The replay becomes the run, and this its log.
    if (store != m_live) {
        m_studio.jobs.discard(std::exchange(m_live, store));
        m_errors = 0;
        m_shell.setBadge(panelId, {});
        m_file->hide();
    }
    m_studio.run.replay(store->recording(), number);
}

void LogPanel::debugMomentOf(uint64_t id)
{
    const std::optional<EventStore::Ref> ref = m_live->find(id);
    if (!ref)
        return;
    if (m_model->store() != m_live)
        showStore(m_live);
    m_view->choose(ref);
    debugChosen();
}

void LogPanel::showPlaceInRun()
{
    const debug::Stop* stop = m_studio.run.debugger().stop();
    const bool isInPast = stop && stop->isPast && m_model->store() == m_live;
    m_model->setRecordsSoFar(isInPast ? std::optional(stop->records) : std::nullopt);
    m_moment->setEnabled(canDebugChosen());
}

void LogPanel::showChosen()
{
    const std::optional<EventStore::Ref>& ref = m_view->chosen();
    const bool held = ref && m_model->store()->holds(*ref);
    m_record->setVisible(held);
    m_moment->setEnabled(canDebugChosen());
    if (held)
        m_record->showRecord(*m_model->store(), *ref);
}

void LogPanel::showStatus()
{
    const EventStore& store = *m_model->store();
    const auto number = [](uint64_t count) { return QLocale().toString(qulonglong(count)); };
    const uint64_t traffic = store.dropped(EventStore::Traffic);
    const uint64_t messages = store.dropped(EventStore::Messages);
    QStringList parts;
    if (store.size() > 0)
        parts += m_model->filter().passesAll()
                     ? Tr::tr("%Ln record(s)", nullptr, int(store.size()))
                     : Tr::tr("%1 of %2").arg(number(uint64_t(m_model->rowCount())), number(store.size()));
    if (traffic + messages > 0)
        parts += Tr::tr("%1 dropped").arg(number(traffic + messages));
    if (store.cut() > 0)
        parts += Tr::tr("%1 cut").arg(number(store.cut()));
    m_status->setText(parts.join(u" · "_s));
    m_status->setToolTip(parts.size() < 2
                             ? QString()
                             : Tr::tr("The log is capped in size.\nOldest events and calls dropped: %1\n"
                                      "Oldest prints and errors dropped: %2\nRecords with a large part cut: %3")
                                   .arg(number(traffic), number(messages), number(store.cut())));

    if (m_model->rowCount() > 0 || !m_model->isCaughtUp())
        m_content->showContent();
    else if (store.size() > 0)
        m_content->showMessage(u"search"_s, Tr::tr("No record matches"), Tr::tr("Change the filter to see more."));
    else if (m_studio.run.isLive() || m_model->store() != m_live)
        m_content->showMessage(u"list"_s, Tr::tr("No records"), {});
    else
        showNotRunning(m_shell, *m_content, u"list"_s, Tr::tr("Every print, event and call of a run appears here."));
}

void addLogPanel(Shell& shell)
{
    auto* panel = &shell.service<LogPanel>();
    shell.addPanel(
        {panelId, Tr::tr("Event Log"), u"list"_s, Panel::Place::Bottom, panel, Qt::ALT | Qt::Key_3, Audience::Runners});
    shell.addSubjectActions([&shell, panel](QMenu& menu, const Subject& subject) {
        if (shell.command(u"view."_s + panelId)->isVisible())
            menu.addAction(shell.studio().theme.icon(u"list"_s), Tr::tr("Show in the Event Log"),
                           [&shell, panel, subject] {
                               panel->showOnly(subject);
                               shell.showPanel(panelId);
                           });
    });
    shell.addDropHandler([&shell, panel](const QStringList& paths) {
        const bool isLog =
            paths.size() == 1 && paths.first().endsWith(u".jsonl") && !shell.studio().session.root().isEmpty();
        if (isLog)
            panel->open(paths.first());
        return isLog;
    });
}

} // namespace mortise::studio
