#pragma once

#include "runner/RunBackend.h"

#include <QDateTime>

namespace mortise {

/// What the runs of all games share. They have no bus, and they start afresh when a file changes.
class GameRun : public ActiveRun {
public:
    explicit GameRun(const RunRequest& request);

    void start() final;
    void step() final;
    void obey(std::string_view command) final;
    void refreshLater(const QStringList& paths) final;
    bool finish() final;

protected:
    struct ModCost {
        double loadMs = 0;
        int64_t frames = 0;
        double meanMs = 0;
        double worstMs = 0;
    };

    /// Loads the mods of `resolution()`, and reports a `Start` record before each.
    virtual void launch() = 0;
    /// Undoes `launch`, also one that failed.
    virtual void shutDown() = 0;
    /// False once the game has ended by itself. Frames then pass with nothing done, until a file changes.
    virtual bool isAlive() const = 0;
    /// Gives the seconds that passed in the game.
    virtual double runFrame() { return 0; }
    virtual Result<Value> evaluate(const QString& mod, std::string_view code) = 0;
    /// By the mods' ids.
    virtual QHash<QString, ModCost> costs() = 0;
    /// Whether a change to this file, which is no mod's, starts the run afresh too.
    virtual bool dependsOn(const QString& /*path*/) const { return false; }
    /// Whether the installed game can be opened on this run, which `join` does.
    virtual bool isJoinable() const { return false; }
    virtual Result<> join();

    /// Gives a record its frame and writes it. A `Start` or a `Stop` sets the state of its mod.
    void report(Record record);
    void flush() { m_sink.flush(); }
    const Resolution& resolution() const { return *m_resolution; }
    const ResolutionPtr& sharedResolution() const { return m_resolution; }
    const RunOptions& options() const { return m_options; }

private:
    struct ModState {
        std::string_view state = "waiting";
        std::string message;
    };

    Result<Value> carryOut(ValueView command);
    Result<Value> runFrames(ValueView count);
    Result<> refresh(QStringList paths);
    Value inspect();

    ResolutionPtr m_resolution;
    RunOptions m_options;
    RecordSink& m_sink;
    QHash<QString, ModState> m_states;
    QStringList m_changedPaths;
    /// When the last launch began and ended.
    QDateTime m_launchBegan;
    QDateTime m_launchEnded;
    uint64_t m_frame = 0;
    double m_seconds = 0;
    bool m_isRestart = false;
    bool m_hadFailures = false;
};

} // namespace mortise
