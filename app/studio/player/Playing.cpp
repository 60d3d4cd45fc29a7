#include "player/Playing.h"

#include "games/Play.h"
#include "manage/Manager.h"
#include "manage/crash/CrashLogs.h"
#include "manage/settings/Settings.h"
#include "model/GameInterface.h"
#include "player/CrashDialog.h"
#include "player/SettingsDialog.h"
#include "widgets/Controls.h"
#include "widgets/PreviewDialog.h"

#include <QAction>
#include <QMenu>
#include <QProcess>
#include <QPushButton>

#include <ranges>

namespace mortise::studio {
namespace {

using Menu = Shell::Menu;

class PlayButton : public QPushButton {
public:
    explicit PlayButton(Shell& shell);

private:
    void lookForProgram();
    void refresh();
    void confirmAndPlay();
    void play();
    void start(const PlayCommand& command);

    Shell& m_shell;
    Session& m_session = m_shell.studio().session;
    QAction* m_action = m_shell.addCommand(
        Menu::Mods, {u"game.play"_s, Tr::tr("Pla&y"), u"play"_s, Qt::CTRL | Qt::Key_F5}, [this] { confirmAndPlay(); });
    /// The folders whose game is running.
    QSet<QString> m_running;
    /// Why the open folder cannot be played; nothing until that is known.
    std::optional<QString> m_obstacle;
    Job m_looking{m_shell.studio().jobs};
};

PlayButton::PlayButton(Shell& shell) : m_shell(shell)
{
    setObjectName(u"play"_s);
    setRole(this, "primary");
    setIcon(shell.studio().theme.icon(u"play"_s, Tone::OnAccent));
    connect(this, &QPushButton::clicked, m_action, &QAction::trigger);
    connect(&m_session, &Session::rootChanged, this, [this] {
        m_obstacle.reset();
        lookForProgram();
    });
    connect(&m_session, &Session::resolutionChanged, this, &PlayButton::lookForProgram);
    refresh();
}

void PlayButton::lookForProgram()
{
    const WorkspacePtr workspace = m_session.workspace();
    m_looking.cancel();
    if (workspace && workspace->isPlayable() && m_obstacle != QString())
        m_looking.start(
            {}, [workspace](Progress&) { return playCommandFor(*workspace); },
            [this](const Result<PlayCommand>& command) {
                m_obstacle = command ? QString() : command.error();
                refresh();
            });
    refresh();
}

void PlayButton::refresh()
{
    const bool isTarget = m_session.workspace() && m_session.workspace()->isPlayable();
    const bool isRunning = m_running.contains(m_session.root());
    m_action->setVisible(isTarget);
    m_action->setEnabled(isTarget && !isRunning && m_obstacle == QString());
    // A game writes its settings when it ends, over any that were changed meanwhile.
    m_shell.command(u"game.settings"_s)->setEnabled(!isRunning);
    setVisible(isTarget);
    setEnabled(m_action->isEnabled());
    setText(isRunning ? Tr::tr("Playing…") : Tr::tr("Play"));
    setToolTip(m_obstacle.value_or(QString()).isEmpty() ? m_action->toolTip() : plainToolTip(*m_obstacle));
}

void PlayButton::confirmAndPlay()
{
    // Behind the manager's tasks, so that a switch that was just clicked counts.
    m_shell.service<Manager>().run({}, [this](const Setup& setup, Progress&) {
        return Manager::Then([this, faults = setup.resolution->startFaults] {
            if (faults.empty() || m_session.profile().bisect)
                return play();
            auto* dialog =
                new PreviewDialog(m_shell.studio().theme, m_shell.widget(), Tr::tr("The game would not start"));
            for (const Diagnostic& fault : faults | std::views::take(20))
                dialog->addParagraph(fault.message);
            connect(dialog, &QDialog::accepted, this, &PlayButton::play);
            dialog->present(Tr::tr("Try Anyway"));
        });
    });
}

void PlayButton::play()
{
    m_shell.service<Manager>().run({}, [this](const Setup& setup, Progress&) -> Result<Manager::Then> {
        const Result<PlayCommand> command = playCommandFor(setup.workspace());
        if (!command)
            return command.failure();
        return Manager::Then([this, command] { start(*command); });
    });
}

void PlayButton::start(const PlayCommand& command)
{
    const QString root = m_session.root();
    if (m_running.contains(root))
        return;
    // It has no parent and no pipes, so that the game outlives the studio.
    auto* game = new QProcess;
    prepare(*game, command);
    game->setProcessChannelMode(QProcess::ForwardedChannels);
    game->setStandardInputFile(QProcess::nullDevice());
    const auto ended = [this, game, root] {
        game->deleteLater();
        m_running.remove(root);
        refresh();
    };
    connect(game, &QProcess::errorOccurred, this, [this, game, ended](QProcess::ProcessError error) {
        if (error != QProcess::FailedToStart)
            return;
        m_shell.notify({Severity::Error, Tr::tr("%1 did not start: %2").arg(game->program(), game->errorString())});
        ended();
    });
    connect(game, &QProcess::finished, this,
            [this, ended, root, began = QDateTime::currentDateTime()](int code, QProcess::ExitStatus status) {
                ended();
                if (m_session.root() == root)
                    reportOnSession(m_shell.service<Manager>(), began, code != 0 || status == QProcess::CrashExit);
            });
    m_shell.dismiss(u"crash"_s);
    m_running.insert(root);
    refresh();
    game->start();
}

} // namespace

void addPlaying(Shell& shell)
{
    Manager& manager = shell.service<Manager>();
    shell.menu(Menu::Mods)->addSeparator();
    auto* button = new PlayButton(shell);
    shell.addToTopBar(button);
    QAction* settings = shell.addCommand(Menu::Mods, {u"game.settings"_s, Tr::tr("Mod &Settings…"), u"sliders"_s},
                                         [&manager] { showSettings(manager); });
    settings->setIconText(Tr::tr("Settings"));
    QAction* crash = shell.addCommand(Menu::Mods, {u"game.crash"_s, Tr::tr("E&xplain the Last Crash…"), u"warning"_s},
                                      [&manager] { showLastCrash(manager); });
    const auto follow = [&shell, settings, crash] {
        const WorkspacePtr workspace = shell.studio().session.workspace();
        const bool isTarget = workspace && workspace->isPlayable();
        settings->setVisible(isTarget && hasSettings(*workspace));
        crash->setVisible(isTarget && gameInterface<CrashLogs>(*workspace));
    };
    QObject::connect(&shell.studio().session, &Session::rootChanged, button, follow);
    QObject::connect(&shell.studio().session, &Session::resolutionChanged, button, follow);
    follow();
}

} // namespace mortise::studio
