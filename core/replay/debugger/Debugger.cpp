#include "replay/debugger/Debugger.h"

#include "base/Text.h"
#include "base/Tr.h"
#include "replay/Playback.h"
#include "replay/debugger/DebugCommands.h"
#include "runtime/RunCommands.h"

#include <QCoreApplication>
#include <QJsonDocument>

namespace mortise::replay {

void Debugger::serve(platform::PrivateStreams& streams)
{
    m_commands.emplace(streams, m_playback.recording().setup.options, urgencyOf, m_playback.observer().wantsAttention);
    hold();
    playToEnd();
    while (const auto command = m_commands->wait(CommandQueue::Urgency::BetweenFrames)) {
        // A watcher of the folders may have changes to hand over.
        QCoreApplication::processEvents();
        if (m_playback.hasEnded())
            continue;
        obey(*command);
        playToEnd();
    }
}

void Debugger::playToEnd()
{
    m_playback.playToEnd();
    while (m_journey && !m_playback.hasEnded()) {
        follow(m_journey->reachedEnd());
        m_playback.playToEnd();
    }
    notePresent();
    m_playback.flush();
}

void Debugger::obey(const CommandQueue::Command& command)
{
    if (const std::optional<Result<Value>> outcome = obeyDebugCommand(*this, command.json)) {
        writeReply(m_sink, command.json, m_playback.runtime().clock().frame, *outcome);
        return m_playback.flush();
    }
    if (command.urgency == CommandQueue::Urgency::BetweenFrames)
        forgetPlace();
    m_playback.obey(command.line);
}

void Debugger::obeyUrgent()
{
    const CallStack::Pause pause(m_playback.runtime().bus().stack());
    while (const auto command = m_commands->takeUrgent())
        obey(*command);
}

void Debugger::passBegins()
{
    forgetPlace();
    m_breakpoints.resetCounts();
    m_causes = {};
    m_callbackTick = 0;
}

void Debugger::reached(const RunPoint& point)
{
    if (point.kind != RunPoint::Kind::Line && m_playback.observer().wantsAttention)
        obeyUrgent();
    if (isTraffic(point)) {
        Record link = *point.record;
        link.frame = m_playback.runtime().clock().frame;
        m_causes.add(link);
    } else if (point.kind == RunPoint::Kind::CallbackBegins) {
        m_callbackTick = m_playback.moments().tick();
        if (std::exchange(m_haveFilesChanged, false))
            m_breakpoints.followFiles();
    } else if (point.record) {
        m_haveFilesChanged |= point.record->kind == Record::Kind::Start || point.record->kind == Record::Kind::Reload;
    }
    m_heldAtId = isTraffic(point) ? point.record->id : 0;

    Breakpoints::Hit hit = m_breakpoints.test(point);
    if (m_journey)
        return follow(m_journey->reached(point, hit));
    notePresent();
    for (const QString& text : std::as_const(hit.logs)) {
        notify(u"log"_s, {{u"text"_s, text},
                          {u"frame"_s, qint64(m_playback.runtime().clock().frame)},
                          {u"mod"_s, modOf({.file = std::string(point.line.file)})},
                          {u"file"_s, toQString(point.line.file)},
                          {u"line"_s, point.line.line}});
    }
    if (endsStep(point) && hit.reason.empty())
        hit.reason = m_isPausing ? "pause" : "step";
    if (!hit.reason.empty())
        stop(std::move(hit));
}

bool Debugger::endsStep(const RunPoint& point)
{
    if (m_step == Step::None)
        return false;
    // A coroutine is followed across its yields, so that a step over `Test.step` ends on the test's next line.
    if (point.kind == RunPoint::Kind::CallbackBegins && !m_stepFrom.script.coroutine)
        m_step = Step::In;
    return point.kind == RunPoint::Kind::Line &&
           (m_step == Step::In || StackLevel::of(m_playback.runtime()).isNotBelow(m_stepFrom));
}

void Debugger::coroutineEnded(uint32_t coroutine)
{
    if (m_step != Step::None && coroutine == m_stepFrom.script.coroutine)
        m_step = Step::In;
}

void Debugger::frameEnded()
{
    constexpr qint64 millisecondsBetweenReports = 100;
    if (m_playback.observer().wantsAttention)
        obeyUrgent();
    if (!m_journey || !m_sinceProgress.hasExpired(millisecondsBetweenReports))
        return;
    m_sinceProgress.start();
    const uint64_t frame = m_playback.runtime().clock().frame;
    notify(u"progress"_s,
           {{u"frame"_s, qint64(frame)}, {u"frames"_s, qint64(std::max(frame, m_journey->lastFrame()))}});
    m_sink.flush();
}

RunObserver::Watch Debugger::wantedWatch() const
{
    if (m_journey)
        return m_journey->wantedWatch(m_breakpoints);
    return m_step == Step::None ? m_breakpoints.wantedWatch(false) : RunObserver::Watch::AllLines;
}

void Debugger::follow(Journey::Next next)
{
    if (next == Journey::Next::BeginAgain)
        m_playback.beginAgain();
    if (next != Journey::Next::Arrive)
        return;
    // A language may show its variables only at the start of a line, and not inside `print` or a call.
    const std::vector<MixedStack::Frame>& frames = stack().frames();
    if (m_journey->arrival().reason == "goto" && !frames.empty() && frames.front().scopes.empty())
        return setOut(Journey::toPreviousLine(m_playback, m_callbackTick, "goto"));
    stop(m_journey->arrival());
}

void Debugger::setOut(Journey journey)
{
    m_journey = std::move(journey);
    m_sinceProgress.start();
    m_step = Step::None;
    m_isHeld = false;
    m_playback.beginAgain();
}

void Debugger::stop(Breakpoints::Hit hit)
{
    const CallStack::Pause pause(m_playback.runtime().bus().stack());
    m_journey.reset();
    m_step = Step::None;
    forgetPlace();
    notePresent();
    QJsonObject notice{{u"reason"_s, toQString(hit.reason)},
                       {u"frame"_s, qint64(m_playback.runtime().clock().frame)},
                       {u"records"_s, qint64(m_playback.progress().records)},
                       {u"past"_s, m_playback.isPast()}};
    if (!hit.message.isEmpty())
        notice.insert(u"message", hit.message);
    if (!stack().frames().empty()) {
        const ScriptFrame& top = stack().frames().front();
        notice.insert(u"mod", modOf(top));
        notice.insert(u"file", toQString(top.file));
        notice.insert(u"line", top.line);
    }
    notify(u"stopped"_s, notice);
    m_playback.flush();
    hold();
}

void Debugger::hold()
{
    m_playback.settle();
    for (m_isHeld = true; m_isHeld;) {
        if (const auto command = m_commands->wait(CommandQueue::Urgency::WhenHeld)) {
            obey(*command);
            continue;
        }
        // The client has gone.
        m_isHeld = false;
        m_breakpoints.clear();
        if (m_playback.isPast())
            m_playback.end();
    }
    forgetPlace();
    m_playback.settle();
    if (CallStack& calls = m_playback.runtime().bus().stack(); !calls.isOverdue())
        calls.restartTimer();
}

void Debugger::departed(const QString& message)
{
    m_hasDeparted = true;
    stop({"departed", message});
    m_hasDeparted = false;
}

void Debugger::futureDropped()
{
    notify(u"cut"_s, {{u"records"_s, qint64(m_playback.progress().records)}});
    notePresent();
}

void Debugger::testEnded(const testing::Verdict& verdict)
{
    if (m_journey)
        return;
    notify(u"verdict"_s, {{u"ok"_s, verdict.failure.isEmpty()},
                          {u"message"_s, verdict.failure},
                          {u"file"_s, m_playback.runtime().resolution().workspace->relativePath(verdict.file)},
                          {u"line"_s, verdict.line}});
}

void Debugger::notePresent()
{
    if (const bool isPast = m_playback.isPast(); std::exchange(m_wasPast, isPast) && !isPast)
        notify(u"present"_s, {});
}

void Debugger::notify(const QString& event, QJsonObject fields)
{
    fields.insert(u"event", event);
    const Result<Value> value = Value::fromJson(toView(QJsonDocument(fields).toJson(QJsonDocument::Compact)));
    m_sink.write({.kind = Record::Kind::Debug,
                  .frame = m_playback.runtime().clock().frame,
                  .value = value ? value->view() : ValueView()});
    if (m_sink.isFull())
        m_sink.flush();
}

void Debugger::resume(Step step)
{
    m_step = step;
    m_stepFrom = StackLevel::of(m_playback.runtime());
    m_stepFrom.script.calls -= step == Step::Out ? 1 : 0;
    m_isPausing = m_isHeld = false;
}

void Debugger::pause()
{
    if (m_isHeld)
        return;
    m_journey.reset();
    m_step = Step::In;
    m_isPausing = true;
}

void Debugger::stepBack()
{
    setOut(Journey::toPreviousLine(m_playback, m_callbackTick));
}

void Debugger::reverseContinue()
{
    setOut(Journey::toPreviousHit(m_playback));
}

void Debugger::goTo(uint64_t record)
{
    setOut(Journey::toRecord(m_playback, record));
}

Result<Variable> Debugger::change(const VariablePath& path, std::string_view code)
{
    if (const Result<MixedStack::Place> place = stack().locate(path); !place)
        return place.failure();
    if (!m_isHeld || m_hasDeparted || path.frame < 0)
        return Failure{Tr::tr("This works only in a frame of a run that has stopped at a line.")};
    return m_playback.change(path, code);
}

const MixedStack& Debugger::stack()
{
    return m_stack ? *m_stack : m_stack.emplace(m_playback.runtime());
}

void Debugger::addCauses(ValueBuilder& out)
{
    m_causes.addChain(m_heldAtId ? m_heldAtId : m_playback.runtime().bus().cause(), out);
}

QString Debugger::modOf(const ScriptFrame& frame)
{
    const Workspace& workspace = *m_playback.runtime().resolution().workspace;
    const QString path = m_playback.absolutePath(frame.file);
    const int index = workspace.modAt(path);
    return index < 0 ? fileName(path) : workspace.mods[size_t(index)]->id;
}

int64_t Debugger::referTo(VariablePath path)
{
    m_paths.push_back(std::move(path));
    return m_forgottenPaths + std::ssize(m_paths);
}

Result<VariablePath> Debugger::pathOf(int64_t reference) const
{
    if (reference <= m_forgottenPaths || reference > m_forgottenPaths + std::ssize(m_paths))
        return Failure{Tr::tr("There is no such 'ref'. Each lasts only until the run goes on.")};
    return m_paths[size_t(reference - m_forgottenPaths - 1)];
}

void Debugger::forgetPlace()
{
    m_stack.reset();
    m_forgottenPaths += std::ssize(m_paths);
    m_paths.clear();
}

} // namespace mortise::replay
