#pragma once

#include "runtime/Runtime.h"

namespace mortise {

/// Mods that run, in this process or in a game that it has started. All that happens goes to the request's sink.
class ActiveRun {
public:
    virtual ~ActiveRun() = default;

    virtual void start() = 0;
    /// One frame.
    virtual void step() = 0;
    /// Carries out one line of `run --stdin`, and writes its reply.
    virtual void obey(std::string_view command) = 0;
    /// These files or folders have changed; the next frame follows them.
    virtual void refreshLater(const QStringList& paths) = 0;
    /// Unloads the mods. Gives whether none was ever refused or stopped.
    virtual bool finish() = 0;
};

struct RunRequest {
    ResolutionPtr resolution;
    RunOptions options;
    std::vector<const ModLanguage*> languages;
    RecordSink& sink;
    platform::PrivateStreams& streams;
};

/// What the runs of a backend can do, so that a client offers nothing else.
struct RunTraits {
    /// Topics, services, systems, scenes, tests, and reloading one mod. Only Mortise's own runtime has these.
    bool hasBus = false;
    /// False for a run that only loads the mods.
    bool hasFrames = true;
    /// The game decides how long a frame takes.
    bool keepsOwnPace = false;
};

/// A format's way to run its mods: its ModFormat implements this as well. `mortise run` makes the run, so a backend
/// also serves the studio and every other client of RunProcess. A game is started with ChildProcess.
class RunBackend {
public:
    virtual ~RunBackend() = default;

    /// No mod's code runs before `ActiveRun::start`.
    virtual Result<std::unique_ptr<ActiveRun>> createRun(const RunRequest& request) const = 0;
    virtual RunTraits runTraits() const = 0;
};

/// Mortise's own runtime.
class EmbeddedBackend : public RunBackend, public RunsEmbedded {
public:
    Result<std::unique_ptr<ActiveRun>> createRun(const RunRequest& request) const override;
    RunTraits runTraits() const override { return {.hasBus = true}; }
};

/// Null for a format that has no way to run.
const RunBackend* backendOf(const ModFormat& format);
/// Mortise's own if a loading mod needs it, and else that of the first that has one.
/// Fails when mods load and none has.
Result<const RunBackend*> backendFor(const Resolution& resolution);

/// The native libraries of the loading mods. They may lie outside the folders that are watched.
QStringList nativeLibraries(const Resolution& resolution);

} // namespace mortise
