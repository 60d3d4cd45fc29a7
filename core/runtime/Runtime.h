#pragma once

#include "resolve/Resolution.h"
#include "runtime/ModLanguage.h"

namespace mortise {

namespace platform {
class PrivateStreams;
}
class RunObserver;

/// Runs a resolution's mods, in this process, on the thread that made it. Any number may exist.
/// A mod that is stuck where it cannot be interrupted ends the process, so run unknown code in a child.
class Runtime {
public:
    enum class Reload : uint8_t { Hot, Cold };

    /// `languages`, `sink` and `observer` must outlive it. No code runs before `start`.
    Runtime(ResolutionPtr resolution, std::vector<const ModLanguage*> languages, RunOptions options, RecordSink& sink,
            RunObserver* observer = nullptr);
    ~Runtime();

    /// What native code writes to standard output then becomes `print` records.
    void captureOutput(platform::PrivateStreams& streams);
    /// A crash in a mod, or its call of `exit`, then gives a last record. For one Runtime of a process at a time.
    void reportCrashes();

    void start();
    /// One frame.
    void step();
    /// Unloads the mods. Without it they are destroyed unannounced.
    void finish();
    /// For the observer: makes the running code unwind, and lets no more run.
    void abandon();

    /// Reads the mod's folder again and reloads it. Faults in the mod are records, and also fail this.
    Result<> reload(const QString& mod, Reload kind = Reload::Hot);
    /// These files or folders were written, made or removed: resolves again, and reloads, starts and unloads to match.
    void refresh(const QStringList& paths);
    /// The same, at the start of the next frame.
    void refreshLater(const QStringList& paths);

    Result<Value> evaluate(const QString& mod, std::string_view code);
    /// Needs no declaration.
    Result<Value> call(std::string_view name, ValueView argument);
    /// As the topic's owner.
    Result<> publish(std::string_view topic, ValueView value, bool retained);
    Result<> playScene(std::string_view id, ValueView cast);
    Result<> pauseSystem(const QString& mod, std::string_view key, bool paused);
    /// Mods, topics, services, systems and scenes, as docs/records.md describes them.
    Value inspect();

    // For a debugger.
    Bus& bus();
    const Resolution& resolution() const;
    /// The observer's `watch`, or its breakpoints, may have changed.
    void followWatch();
    /// Of the languages in use.
    std::vector<ScriptDebugger*> scriptDebuggers() const;
    /// That of the code which is running, or with `mod` of that mod's script. May be null.
    ScriptDebugger* scriptDebugger(const QString& mod = {}) const;

    const RunClock& clock() const;
    const RunOptions& options() const;
    /// Whether a mod was ever refused or stopped.
    bool hadFailures() const;

private:
    struct State;
    std::unique_ptr<State> m_state;
};

} // namespace mortise
