#pragma once

#include "replay/MixedStack.h"
#include "replay/debugger/Causes.h"
#include "replay/debugger/CommandQueue.h"
#include "replay/debugger/Journey.h"
#include "testing/TestRunner.h"

#include <QElapsedTimer>

namespace mortise::replay {

/// Decides where a run stops, and obeys a client while it stands there. DebugCommands.h has the protocol.
class Debugger {
public:
    enum class Step : uint8_t { None, In, Over, Out };

    Debugger(Playback& playback, RecordSink& sink) : m_playback(playback), m_sink(sink), m_breakpoints(playback) {}

    /// Obeys commands until their end. Nothing runs before one of them says so.
    void serve(platform::PrivateStreams& streams);

    // From the playback.
    void passBegins();
    void reached(const RunPoint& point);
    void frameEnded();
    void coroutineEnded(uint32_t coroutine);
    void departed(const QString& message);
    void futureDropped();
    void testEnded(const testing::Verdict& verdict);
    void obeyUrgent();
    RunObserver::Watch wantedWatch() const;

    // For the commands.
    Playback& playback() { return m_playback; }
    Breakpoints& breakpoints() { return m_breakpoints; }
    const MixedStack& stack();
    void addCauses(ValueBuilder& out);
    QString modOf(const ScriptFrame& frame);
    /// A number for the path, from 1, which lasts until the run goes on.
    int64_t referTo(VariablePath path);
    Result<VariablePath> pathOf(int64_t reference) const;
    Result<Variable> change(const VariablePath& path, std::string_view code);

    void resume(Step step);
    void pause();
    void stepBack();
    void reverseContinue();
    void goTo(uint64_t record);

private:
    void obey(const CommandQueue::Command& command);
    void playToEnd();
    bool endsStep(const RunPoint& point);
    void follow(Journey::Next next);
    void setOut(Journey journey);
    /// Tells the client, and obeys it until it lets the run go on.
    void stop(Breakpoints::Hit hit);
    void hold();
    void forgetPlace();
    void notify(const QString& event, QJsonObject fields);
    void notePresent();

    Playback& m_playback;
    RecordSink& m_sink;
    Breakpoints m_breakpoints;
    Causes m_causes;
    std::optional<CommandQueue> m_commands;

    Step m_step = Step::None;
    StackLevel m_stepFrom;
    bool m_isPausing = false;
    std::optional<Journey> m_journey;
    QElapsedTimer m_sinceProgress;
    uint64_t m_callbackTick = 0;
    bool m_haveFilesChanged = false;
    bool m_wasPast = false;
    bool m_isHeld = false;
    bool m_hasDeparted = false;

    /// The newest link of the chain of causes, where that is not the bus's.
    uint64_t m_heldAtId = 0;
    std::optional<MixedStack> m_stack;
    std::vector<VariablePath> m_paths;
    int64_t m_forgottenPaths = 0;
};

} // namespace mortise::replay
