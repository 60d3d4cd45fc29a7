#pragma once

#include "base/Value.h"

#include <QList>

/// What can be seen of a run that has stopped. Files are absolute, and a `reference` lasts until the run goes on.
namespace mortise::debug {

struct Variable {
    QString name;
    QString value;
    QString type;
    /// For asking for its children; 0 when it has none.
    int reference = 0;
    int childCount = 0;
};

struct Scope {
    enum class Kind : uint8_t { Locals, Upvalues, Hooks, Globals };

    Kind kind = Kind::Locals;
    int reference = 0;

    QString title() const;
};

struct StackFrame {
    QString name;
    QString mod;
    QString file;
    int line = 0;
    QList<Scope> scopes;
};

/// A publish, a delivery or a call that has led to the stop.
struct Cause {
    /// As in its record.
    QString kind;
    uint64_t id = 0;
    qint64 frame = 0;
    QString mod;
    QString name;
    QString file;
    int line = 0;
    Value value;
};

struct Stop {
    enum class Reason : uint8_t {
        Breakpoint,
        Bus,
        Step,
        Pause,
        Error,
        /// At the record that was asked for.
        Moment,
        /// There was nothing earlier to go back to.
        Start,
        /// The replay does not match its log.
        Departed,
    };

    Reason reason = Reason::Pause;
    QString message;
    QString mod;
    qint64 frame = 0;
    /// How many records the run had made by then.
    uint64_t records = 0;
    /// The log goes on after this point.
    bool isPast = false;
    /// Innermost first. There are none where no script runs.
    QList<StackFrame> frames;
    /// Nearest first.
    QList<Cause> causes;

    /// A few words on the reason.
    QString title() const;
};

} // namespace mortise::debug
