#pragma once

#include "debug/Breakpoints.h"
#include "debug/Stop.h"
#include "runner/RunProcess.h"

namespace mortise::debug {

/// The client of the debugger in a run's process, for the studio and for `mortise debug`. The owner of the process
/// asks for the frames. Going back happens inside that process.
class DebugSession : public QObject {
    Q_OBJECT

public:
    enum class State : uint8_t {
        /// There is no run, or one that cannot be debugged.
        Detached,
        /// The process has started, and no mod has yet.
        Waiting,
        Running,
        /// On the way to an earlier moment, or to a record.
        Travelling,
        Stopped,
    };
    enum class Motion : uint8_t { Continue, StepIn, StepOver, StepOut, StepBack, ReverseContinue };

    template <class T>
    using Answer = std::function<void(const Result<T>&)>;

    explicit DebugSession(RunProcess& process);

    /// Starts the process with these `arguments` of `run`. The records' files are relative to `root`.
    /// Nothing runs before `go` or `goToRecord`.
    void launch(const QString& root, const QStringList& arguments);
    /// Forgets the run, without ending its process.
    void detach();

    State state() const { return m_state; }
    /// Null unless the state is Stopped.
    const Stop* stop() const { return m_state == State::Stopped ? &m_stop : nullptr; }

    const Breakpoints& breakpoints() const { return m_breakpoints; }
    /// They also hold for later runs. `placed` is called once the run has them, or at once if there is none.
    void setBreakpoints(const Breakpoints& breakpoints, const Answer<std::monostate>& placed = {});
    /// Nothing until a run has said.
    std::optional<Placement> placement(const QString& file, int line) const;

    void go(Motion motion, const Answer<std::monostate>& accepted = {});
    /// Also stops at this line, until the next stop for any reason.
    void stopOnceAt(const QString& file, int line);
    /// To the line that made a record, which counts from 1.
    void goToRecord(uint64_t number);
    /// Stops at the next line. It also ends a journey where that has got to.
    void pause();

    /// A `frame` is an index into the stop's frames.
    void children(int reference, int start, int count, const Answer<QList<Variable>>& answer);
    /// Reads an expression without running any of the mods' code.
    void look(const QString& code, int frame, const Answer<Variable>& answer);
    /// Runs code as a part of the run. In the past that replaces the future.
    void evaluate(const QString& code, int frame, const Answer<Variable>& answer);
    void assign(int reference, const QString& name, const QString& code, const Answer<Variable>& answer);
    /// The text of a file as the run has it now, which in a replay may be an older one.
    void source(const QString& file, const Answer<QByteArray>& answer);

    /// A record's file as an absolute path.
    QString pathOf(const QString& file) const;

signals:
    /// Also from one stop to the next.
    void stateChanged();
    /// They or their placements have changed.
    void breakpointsChanged();
    /// Code has run in the stopped mods.
    void valuesChanged();
    void progressed(qint64 frame, qint64 frames);
    /// Going forward has reached the end of the log.
    void reachedPresent();
    /// A change in the past has made a new future. Only so many of the records so far still hold.
    void futureDropped(uint64_t records);
    /// What a breakpoint with a log message has written. It is no record of the run, and valid only during the signal.
    void logged(const mortise::Record& print);
    /// Something that was asked without an answer has failed.
    void refused(const QString& message);
    /// `failure` is empty if the test has passed.
    void testEnded(const QString& failure);

private:
    template <class T>
    void ask(const QJsonObject& command, T (*read)(ValueView), const Answer<T>& answer);
    void setOut(const QJsonObject& command, State state, const Answer<std::monostate>& accepted);
    void change(const QJsonObject& command, const Answer<Variable>& answer);
    void sendBreakpoints(const Answer<std::monostate>& placed);
    void take(const QJsonObject& notice);
    void arrive(const QJsonObject& notice);
    void setState(State state);

    RunProcess& m_process;
    QString m_root;
    State m_state = State::Detached;
    /// Counts the motions, so that what the run said before the last one is known.
    int m_moves = 0;
    int m_movesAnswered = 0;
    Stop m_stop;
    Breakpoints m_breakpoints;
    std::optional<LineBreakpoint> m_once;
    QHash<std::pair<QString, int>, Placement> m_placements;
};

} // namespace mortise::debug
