#pragma once

#include <QJsonObject>
#include <QList>

namespace mortise::debug {

struct LineBreakpoint {
    /// Absolute.
    QString file;
    int line = 1;
    QString condition;
    /// It acts from this hit on.
    int hits = 1;
    /// Text with `{expressions}`. A breakpoint that has one writes it, and never stops.
    QString log;
    bool enabled = true;

    bool operator==(const LineBreakpoint&) const = default;
};

struct BusBreakpoint {
    /// "publish", "deliver" or "call"; empty for any of them.
    QString on;
    /// A topic, a function or a whole service; empty for any.
    QString name;
    /// Only what this mod sends, gets or answers; empty for any.
    QString mod;
    int hits = 1;
    bool enabled = true;

    /// From text such as "tides.level" or "publish tides.flood".
    static BusBreakpoint parse(const QString& text);

    bool operator==(const BusBreakpoint&) const = default;
};

struct Breakpoints {
    QList<LineBreakpoint> lines;
    QList<BusBreakpoint> bus;
    /// Also stop on an error that would stop a mod.
    bool errors = false;

    /// Without those that are switched off.
    Breakpoints enabled() const;
    /// The fields of the run's `breakpoints` command, which is also how the studio stores them.
    QJsonObject toJson() const;
    static Breakpoints fromJson(const QJsonObject& json);

    bool operator==(const Breakpoints&) const = default;
};

/// What the run has made of a line's breakpoint.
struct Placement {
    /// The first line with code, from the one that was asked for.
    int line = 0;
    bool verified = false;
    /// Why it is not verified.
    QString message;
};

} // namespace mortise::debug
