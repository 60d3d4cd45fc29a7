#pragma once

#include "debug/DebugSession.h"
#include "debug/Recording.h"
#include "model/FolderWatcher.h"
#include "runtime/Consent.h"
#include "session/Session.h"
#include "state/Traffic.h"

#include <QDateTime>
#include <QElapsedTimer>
#include <QTimer>

namespace mortise {
struct RunTraits;
}

namespace mortise::studio {

/// Runs the open session's mods in a child process, and asks it for a frame only when it has read the last.
class RunController : public QObject {
    Q_OBJECT

public:
    enum class State : uint8_t { Stopped, Starting, Running, Paused };
    /// A file is absolute, and empty when unknown.
    struct FileLine {
        QString file;
        int line = 0;
    };

    RunController(Session& session, Jobs& jobs);

    State state() const { return m_state; }
    /// Whether there is a child to send commands to.
    bool isLive() const { return m_live; }
    /// Why the session's mods cannot run here; empty when they can.
    QString obstacle() const;
    /// What a run of the session's mods can do.
    RunTraits traits() const;
    /// The game has ended by itself, and starts again when a file is saved.
    bool hasEnded() const { return m_live && m_hasEnded; }
    qint64 frame() const { return m_frame; }
    double seconds() const { return m_seconds; }
    /// The mods that the run has stopped or refused, and why.
    const QHash<QString, QString>& faults() const { return m_faults; }
    FileLine faultLine(const QString& mod) const { return m_faultLines.value(mod); }
    /// The profile or the libraries have changed since the run started.
    bool isOutdated() const;
    qint64 processId() const { return m_process.processId(); }

    /// Starts, as soon as the session has been read, or goes on after a pause.
    void start();
    void pause();
    /// Pauses, and runs one frame. From a stop, it only starts the mods.
    void step();
    void restart();
    void stop();
    /// Simulated seconds for each real one, as far as the mods keep up.
    void setSpeed(double speed) { m_speed = speed; }
    /// Goes on after `consentNeeded`. The `declined` libraries are not asked about again while the studio is open.
    void proceed(const std::vector<UnapprovedLibrary>& declined = {});
    void forgetDeclined() { m_declinedHashes.clear(); }

    /// Whether the session's mods run in Mortise's own runtime. A game's run has no debugger.
    bool canDebug() const;
    debug::DebugSession& debugger() { return m_debugger; }
    /// Of the newest run; null if that is a game's or a replay.
    const debug::RecordingPtr& recording() const { return m_recording; }
    /// A step, also back. Frames run until the debugger stops.
    void go(debug::DebugSession::Motion motion);
    /// Pauses inside the code that runs next. From a stop, that is the mods' first line.
    void pauseAtNextLine();
    void runTo(const FileLine& place);
    /// Runs one test in place of frames. It also pauses at `place`, if that has a file.
    void debugTest(const QString& mod, const QString& name, const FileLine& place);
    /// Ends the run, and goes to a record of a recorded one. Its records so far are not received again.
    void replay(debug::RecordingPtr recording, uint64_t record);
    /// The index of the stack frame that the panels show, and that the console evaluates in.
    int shownFrame() const { return m_shownFrame; }
    void showFrame(int index);

    /// Any command of `mortise run --stdin`. The reply is dropped if `receiver` is gone by then.
    void send(const QByteArray& json, QObject* receiver = nullptr, RunProcess::OnReply onReply = {});
    void send(const QJsonObject& command, QObject* receiver = nullptr, RunProcess::OnReply onReply = {});
    /// The one command that does not count as progress.
    void inspect(QObject* receiver, RunProcess::OnReply onReply);

signals:
    void stateChanged();
    /// A new run begins; the last one's records are of no more use.
    void launched();
    /// The records are valid only during the signal.
    void received(const std::vector<mortise::Record>& records);
    /// Frames have run, or a command may have changed something. At most ten times a second.
    void progressed();
    /// At most ten times a second, and only when there was some.
    void traffic(const std::vector<mortise::studio::Traffic>& traffic);
    void faultsChanged();
    /// Also at each stop of the debugger.
    void shownFrameChanged();
    /// A replay has reached the end of its log, and is paused.
    void replayEnded();
    /// The run could not start, or ended by itself.
    void failed(const QString& message);
    /// The start waits for `proceed` or `stop`.
    void consentNeeded(const std::vector<mortise::UnapprovedLibrary>& libraries);

private:
    /// What a run is to do, where that is not just running frames.
    struct Purpose {
        /// The options that name a test.
        QStringList test;
        FileLine pauseAt;
        bool pausesAtOnce = false;
        debug::RecordingPtr replayed;
    };

    void setState(State state);
    void begin(State wanted, Purpose purpose);
    void forgetLastRun();
    void launch(const Resolution& resolution);
    void followDebugger();
    void checkConsent();
    void reloadFrom(QStringList paths);
    void runDueFrames();
    void runFrames(int frames);
    void take(const std::vector<Record>& records);
    void noteProgress();
    void report();

    Session& m_session;
    /// Before the process, which has to end before its file is removed.
    debug::RecordingPtr m_recording;
    Purpose m_purpose;
    RunProcess m_process;
    debug::DebugSession m_debugger{m_process};
    int m_shownFrame = 0;
    /// False for a test, and for a replay until it has left its log.
    bool m_asksForFrames = true;
    /// The debugger has gone back, and has not caught up again.
    bool m_isInPast = false;
    std::unique_ptr<FolderWatcher> m_libraryWatcher;
    State m_state = State::Stopped;
    /// What Starting turns into.
    State m_wanted = State::Running;
    bool m_awaitsProject = false;
    /// False while a child that was told to stop is still unloading.
    bool m_live = false;
    bool m_hasEnded = false;
    /// The child belongs to a folder that has been closed, so its last records go unheard.
    bool m_leftBehind = false;
    QSet<QString> m_declinedHashes;
    std::pair<Profile, QStringList> m_startedWith;

    QHash<QString, QDateTime> m_reloadedAt;

    qint64 m_frame = 0;
    double m_seconds = 0;
    double m_speed = 1;
    double m_framesDue = 0;
    int m_stepsUnanswered = 0;
    QElapsedTimer m_sinceTick;
    QTimer m_tick;

    TrafficCounter m_traffic;
    QHash<QString, QString> m_faults;
    QHash<QString, FileLine> m_faultLines;
    bool m_faultsDiffer = false;
    QTimer m_report;
    Job m_hashing;
};

} // namespace mortise::studio
