#include "debug/Debugging.h"

#include "debug/BreakpointMenu.h"
#include "debug/SourceMarks.h"
#include "debug/StackPanel.h"
#include "debug/VariablesPanel.h"

#include <QMenu>

namespace mortise::studio {
namespace {

using debug::DebugSession;

constexpr auto stackPanelId = "debug"_L1;
constexpr auto variablesPanelId = "variables"_L1;

/// The Debug menu. Each entry says when it can be used.
class DebugCommands : public QObject {
public:
    explicit DebugCommands(Shell& shell);

private:
    using Test = std::function<bool()>;

    void add(const Command& command, Test isPossible, std::function<void()> run);
    void addMotions();
    void addBreakpointCommands();
    void refresh();

    Shell& m_shell;
    RunController& m_run;
    DebugSession& m_debugger;
    QMenu* m_menu;
    std::vector<std::pair<QAction*, Test>> m_actions;
};

DebugCommands::DebugCommands(Shell& shell)
    : QObject(shell.widget()),
      m_shell(shell),
      m_run(shell.studio().run),
      m_debugger(m_run.debugger()),
      m_menu(shell.menu(Shell::Menu::Run)->addMenu(shell.studio().theme.icon(u"bug"_s), Tr::tr("&Debug")))
{
    addMotions();
    m_menu->addSeparator();
    addBreakpointCommands();
    connect(&m_debugger, &DebugSession::stateChanged, this, &DebugCommands::refresh);
    connect(&m_run, &RunController::stateChanged, this, &DebugCommands::refresh);
    connect(&shell.studio().session, &Session::resolutionChanged, this, &DebugCommands::refresh);
    connect(&shell.studio().selection, &Selection::openFileChanged, this, &DebugCommands::refresh);
    connect(&shell.service<BreakpointStore>(), &BreakpointStore::changed, this, &DebugCommands::refresh);
    connect(shell.command(u"debug.pause"_s), &QAction::visibleChanged, this, &DebugCommands::refresh);
    refresh();
}

void DebugCommands::add(const Command& command, Test isPossible, std::function<void()> run)
{
    Command forRunners = command;
    forRunners.audience = Audience::Runners;
    m_actions.emplace_back(m_shell.addCommand(*m_menu, forRunners, std::move(run)), std::move(isPossible));
}

void DebugCommands::addMotions()
{
    using Motion = DebugSession::Motion;
    const Test isStopped = [this] { return m_debugger.stop() != nullptr; };
    const Test canMove = [this] { return m_debugger.state() != DebugSession::State::Travelling; };
    const Test hasPast = [this, canMove] { return m_run.isLive() && canMove(); };
    const auto step = [this](Motion motion) {
        return [this, motion] { m_debugger.stop() ? m_run.go(motion) : m_run.pauseAtNextLine(); };
    };
    add({u"debug.continue"_s, Tr::tr("&Continue"), u"continue"_s}, isStopped, [this] { m_run.start(); });
    add({u"debug.pause"_s, Tr::tr("&Pause at the Next Line"), u"pause"_s, Qt::SHIFT | Qt::Key_F7},
        std::not_fn(isStopped), [this] { m_run.pauseAtNextLine(); });
    add({u"debug.stepOver"_s, Tr::tr("Step &Over"), u"step-over"_s, Qt::Key_F10}, canMove, step(Motion::StepOver));
    add({u"debug.stepIn"_s, Tr::tr("Step &Into"), u"step-in"_s, Qt::Key_F11}, canMove, step(Motion::StepIn));
    add({u"debug.stepOut"_s, Tr::tr("Step O&ut"), u"step-out"_s, Qt::SHIFT | Qt::Key_F11}, isStopped,
        step(Motion::StepOut));
    auto& source = m_shell.service<SourceMarks>();
    add(
        {u"debug.runTo"_s, Tr::tr("Run to the Cursor's &Line"), {}, Qt::CTRL | Qt::Key_F10},
        [&source, canMove] { return source.cursorLine() && canMove(); },
        [this, &source] { m_run.runTo(source.cursorLine().value_or(RunController::FileLine())); });
    m_menu->addSeparator();
    add({u"debug.stepBack"_s, Tr::tr("Step &Back"), u"step-back"_s, Qt::CTRL | Qt::Key_F11}, hasPast,
        [this] { m_run.go(Motion::StepBack); });
    add({u"debug.reverse"_s, Tr::tr("Go Back to the Last B&reakpoint"), u"reverse"_s,
         Qt::CTRL | Qt::SHIFT | Qt::Key_F11},
        hasPast, [this] { m_run.go(Motion::ReverseContinue); });
}

void DebugCommands::addBreakpointCommands()
{
    auto& store = m_shell.service<BreakpointStore>();
    const auto& tabs = m_shell.service<EditorTabs>();
    const Test isInScript = [this, &tabs] {
        return tabs.current() && m_shell.service<SourceMarks>().takesBreakpoints(tabs.current()->document().path());
    };
    const auto file = [&tabs] { return tabs.current()->document().path(); };
    const auto line = [&tabs] { return tabs.current()->code().textCursor().blockNumber() + 1; };
    add({u"debug.toggle"_s, Tr::tr("&Add or Remove a Breakpoint"), {}, Qt::Key_F9}, isInScript,
        [&store, file, line] { store.toggle(file(), line()); });
    add({u"debug.edit"_s, Tr::tr("Co&ndition, Hit Count or Log Message…"), {}, Qt::SHIFT | Qt::Key_F9}, isInScript,
        [this, file, line] { editBreakpoint(m_shell, file(), line()); });
    add(
        {u"debug.removeAll"_s, Tr::tr("Remo&ve All Breakpoints"), u"trash"_s},
        [&store] { return !store.all().lines.isEmpty() || !store.all().bus.isEmpty(); },
        [&store] { store.set({.errors = store.all().errors}); });
}

void DebugCommands::refresh()
{
    // A replay brings its own mods, whatever the open folder has.
    const bool isOffered = m_run.canDebug() || m_debugger.state() != DebugSession::State::Detached;
    for (const auto& [action, isPossible] : m_actions)
        action->setEnabled(isOffered && isPossible());
    m_menu->menuAction()->setVisible(isOffered && m_shell.command(u"debug.pause"_s)->isVisible());
    m_shell.setPanelAvailable(stackPanelId, isOffered);
}

void followStops(Shell& shell)
{
    RunController& run = shell.studio().run;
    DebugSession& debugger = run.debugger();
    QObject::connect(&debugger, &DebugSession::stateChanged, shell.widget(), [&shell, &debugger] {
        if (debugger.state() == DebugSession::State::Detached)
            shell.setPanelAvailable(variablesPanelId, false);
        if (!debugger.stop())
            return;
        shell.setPanelAvailable(variablesPanelId, true);
        shell.showPanel(stackPanelId, false);
        shell.showPanel(variablesPanelId, false);
    });
    QObject::connect(&run, &RunController::shownFrameChanged, shell.widget(), [&shell, &run] {
        const debug::StackFrame frame = run.debugger().stop()->frames.value(run.shownFrame());
        shell.service<SourceMarks>().showLine(frame.file, frame.line);
    });

    const auto say = [&shell](const QString& text) { shell.notify({.text = text, .id = u"debug"_s}); };
    QObject::connect(&debugger, &DebugSession::refused, shell.widget(), say);
    QObject::connect(&run, &RunController::replayEnded, shell.widget(),
                     [say] { say(Tr::tr("The replay has reached the end of its log.")); });
    QObject::connect(&debugger, &DebugSession::futureDropped, shell.widget(),
                     [say] { say(Tr::tr("You have changed the past, so the run goes on anew from here.")); });
    QObject::connect(&debugger, &DebugSession::testEnded, shell.widget(), [say](const QString& failure) {
        say(failure.isEmpty() ? Tr::tr("The test has passed.") : Tr::tr("The test has failed: %1").arg(failure));
    });
}

} // namespace

void addDebugging(Shell& shell)
{
    shell.addPanel({stackPanelId, Tr::tr("Debug"), u"bug"_s, Panel::Place::Left, makeStackPanel(shell),
                    Qt::CTRL | Qt::SHIFT | Qt::Key_D, Audience::Runners});
    shell.addPanel({variablesPanelId,
                    Tr::tr("Variables"),
                    u"variable"_s,
                    Panel::Place::Right,
                    makeVariablesPanel(shell),
                    {},
                    Audience::Runners});
    shell.setPanelAvailable(variablesPanelId, false);
    new DebugCommands(shell);
    followStops(shell);
    shell.addSubjectActions([&shell](QMenu& menu, const Subject& subject) {
        if (shell.studio().run.canDebug() && shell.audience() == Audience::Authors)
            fillBreakpointMenu(shell, menu, subject);
    });
}

} // namespace mortise::studio
