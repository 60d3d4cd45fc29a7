#pragma once

#include "bus/Record.h"

namespace mortise {

/// What went wrong in a mod's code.
struct Fault {
    enum class Effect : uint8_t {
        /// What the rules say for the place where it happened: usually the mod stops.
        Usual,
        /// An `error` record and no more, as for a handler's name that names no function.
        Report,
        /// From `ModCode::compile`: the mod may not run here, as for a library without consent.
        Refuse,
        /// A callback ran out of time. Only the runtime sets this.
        Overdue,
    };

    QString message;
    /// Relative to the workspace.
    QString file;
    int line = 0;
    QString traceback;
    Effect effect = Effect::Usual;
};

using MaybeFault = std::optional<Fault>;

/// A mod's function, as a subscriber or as a service. Once replaced or unsubscribed, it is destroyed when the
/// outermost callback returns.
class Handler {
public:
    /// Within one kind of a mod's code, two subscriptions to a topic are the same when their names are.
    explicit Handler(std::string name) : m_name(std::move(name)) {}
    virtual ~Handler() = default;

    const std::string& name() const { return m_name; }

    /// `result` is empty, or null for an event. Leaving it empty answers null. Must not throw.
    virtual MaybeFault invoke(ValueView argument, ValueBuilder* result) = 0;
    virtual SourceLine definition() { return {}; }
    /// True when it may be called even while its script is running.
    virtual bool isReentrant() const { return false; }

private:
    std::string m_name;
};

using HandlerPtr = std::unique_ptr<Handler>;

} // namespace mortise
