#pragma once

#include "bus/Record.h"

#include <atomic>

namespace mortise {

/// A place that a run passes, and at which it may be held. A run that is repeated passes the same ones.
struct RunPoint {
    enum class Kind : uint8_t {
        CallbackBegins,
        CallbackEnded,
        /// `record` is the call's, without its result.
        CallOpened,
        /// `record` has just been written.
        Wrote,
        /// A script has raised an error, and has not unwound yet.
        Failing,
        /// The debugger's user has changed the state of the run.
        Changed,
        /// A script is about to run a line. These are reported only as far as `RunObserver::watch` asks.
        Line,
    };

    Kind kind = Kind::Line;
    const Record* record = nullptr;
    SourceLine line = {};
    /// Of the error.
    std::string_view message = {};
    /// Whether the script, or the console, is going to catch the error.
    bool isCaught = false;
};

/// Follows a run, for a debugger or a replay. It is called on the run's thread, and may hold it there.
class RunObserver {
public:
    /// Which lines scripts report.
    enum class Watch : uint8_t { Nothing, Breakpoints, AllLines };

    virtual ~RunObserver() = default;

    virtual void reached(const RunPoint& point) = 0;
    /// With an empty `file`, in any.
    virtual bool hasBreakpointIn(std::string_view file, int firstLine, int lastLine) const = 0;
    /// The coroutine of that `CallDepth` will run no more lines.
    virtual void coroutineEnded(uint32_t coroutine) = 0;
    /// A script's answer to `isAttentionDue`, between two of its points.
    virtual void attend() = 0;

    std::atomic<Watch> watch = Watch::Nothing;
    /// Any thread may set this. Should the callback go on for long, the watchdog then sets `isAttentionDue`.
    std::atomic_bool wantsAttention = false;
    std::atomic_bool isAttentionDue = false;
};

} // namespace mortise
