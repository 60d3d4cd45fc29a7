#include "replay/debugger/Journey.h"

#include "replay/Playback.h"

namespace mortise::replay {

Journey::Journey(Playback& playback, Goal goal, std::string_view reason)
    : m_playback(&playback),
      m_goal(goal),
      m_arrival{reason},
      m_lastFrame(playback.runtime().clock().frame),
      m_origin(playback.moments().now()),
      m_end(m_origin),
      m_level(StackLevel::of(playback.runtime()))
{
}

Journey Journey::toRecord(Playback& playback, uint64_t record)
{
    const Recording& recording = playback.recording();
    Journey journey(playback, Goal::Record, "goto");
    journey.m_record = record;
    // An estimate, for the progress.
    journey.m_lastFrame = uint64_t(double(recording.frames) * double(record) / double(recording.records));
    return journey;
}

Journey Journey::toPreviousLine(Playback& playback, uint64_t callbackTick, std::string_view reason)
{
    constexpr uint64_t earlierTicks = 32;
    Journey journey(playback, Goal::PreviousLine, reason);
    journey.m_firstWatchedTick = callbackTick - std::min(callbackTick, earlierTicks);
    // The line before is unknown, so this goes to the last moment that is known.
    if (!journey.m_origin.isExact)
        journey.m_goal = Goal::Moment;
    return journey;
}

Journey Journey::toPreviousHit(Playback& playback)
{
    return {playback, Goal::PreviousHit, "breakpoint"};
}

RunObserver::Watch Journey::wantedWatch(const Breakpoints& breakpoints) const
{
    const uint64_t tick = m_playback->moments().tick();
    if (m_goal == Goal::NextLine || (m_goal != Goal::Record && m_end.needsLines(tick)) ||
        (m_goal == Goal::PreviousLine && tick >= m_firstWatchedTick))
        return RunObserver::Watch::AllLines;
    return breakpoints.wantedWatch(m_goal != Goal::PreviousHit);
}

Journey::Next Journey::reached(const RunPoint& point, const Breakpoints::Hit& hit)
{
    const MomentCounter& moments = m_playback->moments();
    if (m_goal == Goal::Record)
        return seekRecord(point);
    if (m_goal == Goal::NextLine) {
        const bool isOver = m_endsWithCallback && point.kind == RunPoint::Kind::CallbackEnded;
        return point.kind == RunPoint::Kind::Line || isOver ? Next::Arrive : Next::GoOn;
    }
    // Before anything has run, the origin is no point at all.
    if (m_end.arrivesAt(point, moments.tick()) || m_origin.tick == 0) {
        if (m_goal != Goal::Moment)
            return turnBack();
        if (point.kind != RunPoint::Kind::CallbackBegins)
            return Next::Arrive;
        m_goal = Goal::NextLine;
        m_endsWithCallback = true;
    } else if (m_goal == Goal::PreviousLine) {
        noteLine(point);
    } else if (m_goal == Goal::PreviousHit && !hit.reason.empty()) {
        m_found = moments.now();
        m_arrival = hit;
    }
    return Next::GoOn;
}

void Journey::noteLine(const RunPoint& point)
{
    if (point.kind == RunPoint::Kind::CallbackBegins && !m_level.script.coroutine)
        m_found.reset();
    if (point.kind != RunPoint::Kind::Line || m_playback->moments().tick() < m_firstWatchedTick)
        return;
    m_lastLine = m_playback->moments().now();
    if (StackLevel::of(m_playback->runtime()).isNotBelow(m_level))
        m_found = m_lastLine;
}

Journey::Next Journey::turnBack()
{
    const bool mayLieEarlier = m_level.script.coroutine ? !m_found : !m_lastLine;
    if (m_goal == Goal::PreviousLine && mayLieEarlier && std::exchange(m_firstWatchedTick, 0) > 0) {
        m_end = MomentFinder(m_origin);
    } else if (const std::optional<Moment>& target = m_found ? m_found : m_lastLine) {
        m_goal = Goal::Moment;
        m_end = MomentFinder(*target);
    } else {
        m_goal = Goal::NextLine;
        m_arrival = {"start"};
    }
    return Next::BeginAgain;
}

Journey::Next Journey::reachedEnd()
{
    return m_goal == Goal::PreviousLine || m_goal == Goal::PreviousHit ? turnBack() : Next::Arrive;
}

/// A call is recorded when it ends, and a fault when its code has unwound. Both are more use before that.
Journey::Next Journey::seekRecord(const RunPoint& point)
{
    const RecordMark* mark = m_playback->recording().mark(m_record);
    if (mark && point.kind == RunPoint::Kind::CallOpened && mark->recordKind() == Record::Kind::Call)
        return RecordMark::keyOfCall(point.record->id) == mark->key ? Next::Arrive : Next::GoOn;
    if (mark && point.kind == RunPoint::Kind::Failing)
        return !point.isCaught && isFaultAhead(point.message) ? Next::Arrive : Next::GoOn;
    if (m_playback->progress().records < m_record)
        return Next::GoOn;
    // These are recorded before their code runs.
    const Record::Kind kind = point.record ? point.record->kind : Record::Kind::Print;
    if (kind != Record::Kind::Start && kind != Record::Kind::Reload && kind != Record::Kind::Deliver)
        return Next::Arrive;
    m_goal = Goal::NextLine;
    // A reload begins with the old code's cleanup, which seldom has a line.
    m_endsWithCallback = kind != Record::Kind::Reload;
    return Next::GoOn;
}

bool Journey::isFaultAhead(std::string_view message) const
{
    const Recording& recording = m_playback->recording();
    // The calls that the error passes through are recorded first.
    uint64_t next = m_playback->progress().records + 1;
    while (next < m_record && recording.mark(next)->recordKind() == Record::Kind::Call)
        ++next;
    const RecordMark& mark = *recording.mark(m_record);
    return next == m_record && mark.recordKind() != Record::Kind::Call && mark.key == RecordMark::keyOfMessage(message);
}

} // namespace mortise::replay
