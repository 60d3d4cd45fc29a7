#include "run/RunControls.h"

#include "run/ConsentPrompt.h"
#include "run/JoinCommand.h"
#include "run/ReloadCommands.h"
#include "runner/RunBackend.h"
#include "widgets/Controls.h"

#include <QAction>
#include <QBoxLayout>
#include <QComboBox>
#include <QDir>
#include <QLabel>
#include <QMenu>
#include <QPushButton>
#include <QToolButton>

namespace mortise::studio {
namespace {

using State = RunController::State;

const QString endedNotice = u"run.ended"_s;
const QString outdatedNotice = u"run.outdated"_s;

class RunBar : public QWidget {
public:
    explicit RunBar(Shell& shell);

private:
    QAction* add(const QString& id, const QString& text, const QString& icon, const QKeySequence& keys,
                 void (RunController::*command)());
    QComboBox* makeSpeedBox();
    bool isAtItsEnd() const;
    void updateActions();
    void updateClock();

    Shell& m_shell;
    RunController& m_run;
    QAction* m_start = add(u"run.start"_s, Tr::tr("&Run"), u"play"_s, Qt::Key_F5, &RunController::start);
    QAction* m_pause = add(u"run.pause"_s, Tr::tr("&Pause"), u"pause"_s, Qt::Key_F7, &RunController::pause);
    QAction* m_step = add(u"run.step"_s, Tr::tr("Step One &Frame"), u"step"_s, Qt::Key_F8, &RunController::step);
    QAction* m_restart = add(u"run.restart"_s, Tr::tr("R&estart"), u"restart"_s, Qt::CTRL | Qt::SHIFT | Qt::Key_F5,
                             &RunController::restart);
    QAction* m_stop = add(u"run.stop"_s, Tr::tr("&Stop"), u"stop"_s, Qt::SHIFT | Qt::Key_F5, &RunController::stop);
    QLabel* m_clock = plainLabel({}, "muted");
    QPushButton* m_main = primaryButton({});
    QToolButton* m_stepButton = actionButton(m_step);
    QComboBox* m_speed = makeSpeedBox();
};

RunBar::RunBar(Shell& shell) : m_shell(shell), m_run(shell.studio().run)
{
    m_clock->setObjectName(u"run.clock"_s);
    m_clock->setAlignment(Qt::AlignRight | Qt::AlignVCenter);
    m_clock->setFixedWidth(
        fontMetrics().horizontalAdvance(Tr::tr("Paused · frame %1").arg(QLocale().toString(888'888))) + 8);
    m_main->setObjectName(u"run.main"_s);
    m_main->setMinimumWidth(fontMetrics().horizontalAdvance(Tr::tr("Resume")) + 50);

    connect(m_main, &QPushButton::clicked, this, [this] { (m_pause->isEnabled() ? m_pause : m_start)->trigger(); });

    auto* row = new QHBoxLayout(this);
    row->setContentsMargins(0, 0, 14, 0);
    row->setSpacing(3);
    row->addWidget(m_clock);
    row->addSpacing(8);
    row->addWidget(m_main);
    row->addWidget(m_stepButton);
    for (QAction* action : {m_restart, m_stop})
        row->addWidget(actionButton(action));
    row->addWidget(m_speed);

    QAction* join = addJoinCommand(shell);
    QToolButton* joinButton = actionButton(join, true);
    joinButton->hide();
    connect(join, &QAction::visibleChanged, joinButton,
            [join, joinButton] { joinButton->setVisible(join->isVisible()); });
    row->addWidget(joinButton);

    connect(&m_run, &RunController::stateChanged, this, &RunBar::updateActions);
    connect(&shell.studio().session, &Session::resolutionChanged, this, &RunBar::updateActions);
    connect(&m_run, &RunController::progressed, this, &RunBar::updateClock);
    updateActions();
}

QAction* RunBar::add(const QString& id, const QString& text, const QString& icon, const QKeySequence& keys,
                     void (RunController::*command)())
{
    return m_shell.addCommand(Shell::Menu::Run, {id, text, icon, keys, false, Audience::Runners}, [this, command] {
        (m_run.*(command == &RunController::start && isAtItsEnd() ? &RunController::restart : command))();
    });
}

/// No more frames will come, so Run can only mean running again.
bool RunBar::isAtItsEnd() const
{
    return m_run.isLive() && m_run.state() != State::Starting && (m_run.hasEnded() || !m_run.traits().hasFrames);
}

QComboBox* RunBar::makeSpeedBox()
{
    auto* box = new QComboBox;
    box->setAccessibleName(Tr::tr("Speed"));
    box->setToolTip(Tr::tr("How fast simulated time passes"));
    for (const double speed : {0.1, 0.5, 1.0, 4.0, 20.0})
        box->addItem(Tr::tr("%1×").arg(QLocale().toString(speed)), speed);
    box->setCurrentIndex(box->findData(1.0));
    connect(box, &QComboBox::currentIndexChanged, this, [this, box] { m_run.setSpeed(box->currentData().toDouble()); });
    return box;
}

void RunBar::updateActions()
{
    const State state = m_run.state();
    const QString obstacle = m_run.obstacle();
    const bool active = state != State::Stopped;
    const bool possible = active || (obstacle.isEmpty() && m_shell.studio().session.resolution());
    const bool moving = (state == State::Running || state == State::Starting) && !isAtItsEnd();
    const RunTraits traits = m_run.traits();
    m_start->setEnabled(possible && !moving);
    m_pause->setEnabled(moving);
    m_step->setEnabled(possible && traits.hasFrames && !isAtItsEnd());
    m_stepButton->setVisible(traits.hasFrames);
    m_speed->setVisible(traits.hasFrames && !traits.keepsOwnPace);
    m_restart->setEnabled(possible);
    m_stop->setEnabled(active);

    m_main->setEnabled(possible);
    m_main->setText(moving ? Tr::tr("Pause") : active && !isAtItsEnd() ? Tr::tr("Resume") : Tr::tr("Run"));
    m_main->setIcon(m_shell.studio().theme.icon(moving ? u"pause"_s : u"play"_s, Tone::OnAccent));
    m_main->setToolTip(possible ? (moving ? m_pause : m_start)->toolTip() : plainToolTip(obstacle));
    updateClock();
}

void RunBar::updateClock()
{
    const QString frame = QLocale().toString(m_run.frame());
    const QStringList texts{
        {}, Tr::tr("Starting…"), Tr::tr("Frame %1").arg(frame), Tr::tr("Paused · frame %1").arg(frame)};
    m_clock->setText(!isAtItsEnd()      ? texts[int(m_run.state())]
                     : m_run.hasEnded() ? Tr::tr("Ended · frame %1").arg(frame)
                                        : Tr::tr("Loaded"));
    m_clock->setToolTip(
        m_run.isLive() ? Tr::tr("%1 s of simulated time").arg(QLocale().toString(m_run.seconds(), 'f', 2)) : QString());
}

void reportOnRun(Shell& shell)
{
    RunController& run = shell.studio().run;
    const auto restart = [&run] { run.restart(); };
    QObject::connect(&run, &RunController::failed, shell.widget(), [&shell, &run, restart](const QString& message) {
        if (message == run.obstacle())
            shell.notify({Severity::Note, message});
        else
            shell.notify({Severity::Error, message, Tr::tr("Restart"), restart, endedNotice});
    });
    // The first run of a game's mods would otherwise go on behind the list of problems.
    QObject::connect(&run, &RunController::launched, shell.widget(), [&shell, &run, shownFor = QString()]() mutable {
        const QString& root = shell.studio().session.root();
        if (!run.traits().hasBus && std::exchange(shownFor, root) != root)
            shell.showPanel(u"log"_s, false);
    });
    QObject::connect(&run, &RunController::stateChanged, shell.widget(), [&shell, &run] {
        if (run.state() == State::Starting)
            shell.dismiss(endedNotice);
        else if (run.state() == State::Stopped)
            shell.dismiss(outdatedNotice);
    });
    QObject::connect(&shell.studio().session, &Session::resolutionChanged, shell.widget(),
                     [&shell, &run, restart, told = false]() mutable {
                         if (std::exchange(told, run.isOutdated()) == told)
                             return;
                         if (!told)
                             return shell.dismiss(outdatedNotice);
                         shell.notify({Severity::Note, Tr::tr("The run still has the mods that it started with."),
                                       Tr::tr("Restart"), restart, outdatedNotice});
                     });
}

} // namespace

void showNotRunning(Shell& shell, EmptyState& state, const QString& icon, const QString& hint)
{
    const RunController& run = shell.studio().run;
    if (const QString obstacle = run.obstacle(); !obstacle.isEmpty())
        state.showMessage(icon, Tr::tr("Nothing to run"), obstacle);
    else if (run.state() == State::Stopped)
        state.showMessage(icon, Tr::tr("The mods are not running"), hint, shell.command(u"run.start"_s));
    else
        state.showMessage(icon, Tr::tr("Starting…"), hint);
}

QWidget* whileRunning(Shell& shell, QWidget* content, const QString& icon, const QString& hint)
{
    Studio& studio = shell.studio();
    auto* panel = new EmptyState(studio.theme, content);
    const auto follow = [&shell, panel, icon, hint] {
        if (shell.studio().run.isLive())
            panel->showContent();
        else
            showNotRunning(shell, *panel, icon, hint);
    };
    QObject::connect(&studio.run, &RunController::stateChanged, panel, follow);
    QObject::connect(&studio.session, &Session::resolutionChanged, panel, follow);
    follow();
    studio.inspector.keepFreshFor(panel);
    return panel;
}

void showRunSource(Studio& studio, const QString& file, int line)
{
    if (!file.isEmpty())
        studio.selection.show(QDir::cleanPath(QDir(studio.session.root()).filePath(file)), line);
}

void addRunControls(Shell& shell)
{
    shell.addToTopBar(new RunBar(shell), Audience::Runners);
    reportOnRun(shell);
    shell.menu(Shell::Menu::Run)->addSeparator();
    addReloadCommands(shell);
    shell.menu(Shell::Menu::Run)->addSeparator();
    addConsentPrompt(shell);
}

} // namespace mortise::studio
