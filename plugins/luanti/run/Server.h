#pragma once

#include "content/LoadReport.h"
#include "run/ScratchWorld.h"
#include "run/ServerLog.h"
#include "runner/ChildProcess.h"

#include <QFile>

namespace mortise::luanti {

/// The installed server on a scratch world, with the probe in it. It is killed with this object.
class Server : private ServerLog::Listener {
public:
    struct Limits {
        /// For one `awaitReply`.
        double seconds = 0;
        /// The time starts anew with each mod that loads.
        bool isForEachMod = false;
        size_t memoryBytes = 0;
        Cancellation cancellation;
    };

    class Listener : public ServerLog::Listener {
    public:
        /// All that the server has written so far has been heard.
        virtual void caughtUp() {}
    };

    Server(ResolutionPtr resolution, Limits limits, Listener& listener);
    ~Server() override;

    Result<> start(const ModFormat& luanti, const Engine& engine, const ServerSettings& settings);
    bool isRunning() const { return m_process.state() != QProcess::NotRunning; }
    QString loadingMod() const { return m_log.loadingMod(); }
    const ScratchWorld& scratch() const { return *m_scratch; }

    /// One of the commands of probe/frames.lua.
    void send(const QString& command);
    /// Passes on what the server writes until the probe has done what it was asked. Gives nothing if the server ends
    /// first, or is ended for passing a limit.
    std::optional<Value> awaitReply();
    /// Why it has ended, unless it was asked to. Only frames in mods have their `mod`, and a whole path.
    const std::optional<content::LoadError>& fault() const { return m_fault; }

    /// A message of Lua's or the engine's, with the paths that the user knows.
    QString withWorkspacePaths(const QString& text) const;
    /// The first place in a mod that such a message names.
    std::optional<StackFrame> placeIn(const QString& text) const;

private:
    void modStarts(const QString& id) override;
    void modHasLoaded(const QString& id, int milliseconds) override { m_listener.modHasLoaded(id, milliseconds); }
    void probeSays(ValueView message) override;
    void engineSays(const QString& text, bool isError) override;

    void startWaiting();
    bool hasTakenLongerThan(double seconds) const;
    bool isFinishingStart() const;
    Value runningCallback() const;
    void readOutput();
    void explainEnd();
    void endFor(const QString& inMod, const QString& elsewhere);
    StackFrame located(StackFrame frame) const;

    ResolutionPtr m_resolution;
    Limits m_limits;
    Listener& m_listener;
    ServerLog m_log{*this};
    std::unique_ptr<ScratchWorld> m_scratch;
    QFile m_commands;
    ChildProcess m_process;
    mutable std::optional<FileFinder> m_finder;
    std::optional<Value> m_reply;
    std::optional<content::LoadError> m_fault;
    QStringList m_trustedMods;
    double m_secondsWaited = 0;
    double m_processorSecondsBefore = 0;
    int64_t m_replies = 0;
};

} // namespace mortise::luanti
