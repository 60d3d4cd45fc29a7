#pragma once

#include "bus/RunObserver.h"

#include <QJsonObject>

namespace mortise::replay {

/// Names one point of a run, by the way to it.
///
/// Every point but a line is a tick, and ticks are counted in every observed run, which costs next to nothing.
/// Lines are counted only from the last tick, and only those that were being watched anyway.
struct Moment {
    /// Goes on to the `count`th arrival at that line, or with no file at any line.
    struct Leg {
        std::string file;
        int line = 0;
        uint64_t count = 0;
    };

    uint64_t tick = 0;
    std::vector<Leg> legs;
    /// False when it lies an unknown number of lines further on, as after a pause in an endless loop.
    bool isExact = true;

    QJsonObject toJson() const;
    static Moment fromJson(const QJsonObject& json);
};

/// Knows the moment of the point that a run has reached.
class MomentCounter {
public:
    void pass(const RunPoint& point);
    Moment now() const;
    uint64_t tick() const { return m_base.tick; }

    /// Says which lines are reported from this point on.
    void setWatch(RunObserver::Watch watch) { m_seesAllLines = watch == RunObserver::Watch::AllLines; }
    /// Counts on from here. Only directly after this or a tick may the watch or the breakpoints change.
    void settle();
    /// They have changed at another time.
    void loseCount() { m_base.isExact = false; }

private:
    Moment m_base;
    bool m_seesAllLines = false;
    /// Each kind of arrival since the base, and which of them the present point is.
    std::vector<Moment::Leg> m_arrivals;
    size_t m_latest = 0;
};

/// Recognises a moment when a run comes to it again.
class MomentFinder {
public:
    explicit MomentFinder(Moment moment = {}) : m_left(std::move(moment)) {}

    /// Give it every point, with the tick that it is or follows.
    bool arrivesAt(const RunPoint& point, uint64_t tick);
    /// Whether all lines must be reported now.
    bool needsLines(uint64_t tick) const { return tick == m_left.tick && !m_left.legs.empty(); }

private:
    Moment m_left;
};

} // namespace mortise::replay
