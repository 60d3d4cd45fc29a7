#pragma once

#include "replay/Moment.h"
#include "replay/debugger/Breakpoints.h"
#include "replay/debugger/StackLevel.h"

namespace mortise::replay {

/// A way to another moment of the run, which takes one pass from the start or more.
///
/// A record or a known moment takes one. To go back, a first pass runs up to the present and notes the last line or
/// breakpoint on the way, and a second goes there.
class Journey {
public:
    enum class Next : uint8_t { GoOn, BeginAgain, Arrive };

    static Journey toRecord(Playback& playback, uint64_t record);
    /// To the line before, as stepping over would have come from it. `callbackTick` began the present callback.
    static Journey toPreviousLine(Playback& playback, uint64_t callbackTick, std::string_view reason = "step");
    static Journey toPreviousHit(Playback& playback);

    /// `hit` is what the breakpoints say of the point.
    Next reached(const RunPoint& point, const Breakpoints::Hit& hit);
    /// The recording has ended first.
    Next reachedEnd();
    RunObserver::Watch wantedWatch(const Breakpoints& breakpoints) const;

    /// For the `stopped` notice.
    const Breakpoints::Hit& arrival() const { return m_arrival; }
    uint64_t lastFrame() const { return m_lastFrame; }

private:
    enum class Goal : uint8_t { Record, Moment, NextLine, PreviousLine, PreviousHit };

    Journey(Playback& playback, Goal goal, std::string_view reason);
    Next seekRecord(const RunPoint& point);
    bool isFaultAhead(std::string_view message) const;
    void noteLine(const RunPoint& point);
    Next turnBack();

    Playback* m_playback;
    Goal m_goal;
    Breakpoints::Hit m_arrival;
    uint64_t m_lastFrame = 0;
    uint64_t m_record = 0;
    /// For `NextLine`: the callback may have none.
    bool m_endsWithCallback = false;

    /// Where it set out, and where this pass ends.
    Moment m_origin;
    MomentFinder m_end;
    StackLevel m_level;
    /// Lines are slow to watch, so at first that begins only shortly before the origin.
    uint64_t m_firstWatchedTick = 0;
    std::optional<Moment> m_found;
    std::optional<Moment> m_lastLine;
};

} // namespace mortise::replay
