#pragma once

#include "bus/Handler.h"
#include "model/Workspace.h"
#include "runtime/RunOptions.h"

namespace mortise {

class Bus;
struct Party;

/// Simulated time. Frames count from 1, and are 0 while starting.
struct RunClock {
    uint64_t frame = 0;
    double t = 0;
    double dt = 0;
};

/// The run, as one kind of one mod's code sees it. Ownership of names, contract checks, `busy`, the format's
/// BusPolicy and the records all happen behind it. Use it only on the run's thread, from inside a step of ModCode.
class ModHost {
public:
    virtual ~ModHost() = default;

    virtual const Mod& mod() const = 0;
    /// Read code through its `files`, and name files by its `relativePath`.
    virtual const Workspace& workspace() const = 0;
    virtual const RunOptions& options() const = 0;
    virtual const RunClock& clock() const = 0;
    /// A mod's place in the load order, or -1.
    virtual int loadPosition(std::string_view mod) const = 0;

    // Make values within `options().limits.value`.
    virtual Result<> publish(std::string_view topic, ValueView value, bool retained) = 0;
    virtual void subscribe(std::string_view topic, HandlerPtr handler) = 0;
    virtual void unsubscribe(std::string_view topic, std::string_view handlerName) = 0;
    virtual Result<> provide(std::string_view name, HandlerPtr handler) = 0;
    /// `result` is cleared first, so `argument` must not point into it.
    virtual Result<> call(std::string_view name, ValueView argument, ValueBuilder& result) = 0;
    /// Drops this code's subscriptions and services, as a library must before it is replaced.
    virtual void forgetHandlers() = 0;

    virtual void print(std::string_view text) = 0;
    /// An `error` record, which stops nothing.
    virtual void report(const Fault& fault) = 0;
    /// Stops the mod at once, as for a limit. Its code that is still running should unwind.
    virtual void stop(const Fault& fault) = 0;
    /// True when the callback is out of time, or a mod whose code is running has stopped. Cheap enough to poll.
    /// Return any fault, with its position: the runtime gives it the right message.
    virtual bool mustUnwind() const = 0;

    /// For the built-in language, whose values need not become JSON.
    virtual Bus& bus() = 0;
    virtual Party& party() = 0;
};

} // namespace mortise
