#include "bus/Bus.h"

#include "base/Text.h"
#include "base/Tr.h"

namespace mortise {

Bus::OpenCall::OpenCall(Bus& bus, const Member* caller, std::string_view name, ValueView arguments)
    : m_bus(bus),
      m_record{.kind = Record::Kind::Call,
               .id = bus.nextId(),
               .cause = bus.cause(),
               .mod = caller ? caller->id : std::string_view(),
               .name = name,
               .source = bus.currentLine(),
               .value = arguments}
{
    bus.setCause(m_record.id);
    if (bus.m_observer)
        bus.m_observer->reached({RunPoint::Kind::CallOpened, &m_record});
}

void Bus::OpenCall::succeed(ValueView result)
{
    m_record.result = result;
    m_bus.write(m_record);
}

void Bus::OpenCall::fail(std::string_view message)
{
    m_record.ok = false;
    m_record.text = message;
    m_bus.write(m_record);
}

Bus::Bus(RecordSink& sink, BusLimits limits, bool recordsTraffic, RunObserver* observer)
    : m_sink(sink), m_limits(limits), m_observer(observer), m_recordsTraffic(recordsTraffic)
{
}

Member& Bus::member(const std::string& id)
{
    Member& found = m_members[id];
    found.id = id;
    return found;
}

const Member* Bus::findMember(std::string_view id) const
{
    const auto found = m_members.find(id);
    return found == m_members.end() ? nullptr : &found->second;
}

void Bus::setState(Member& member, Member::State state)
{
    member.state = state;
    advanceEpoch();
}

void Bus::noteOverdue(const Fault& where)
{
    if (m_stack.isOverdue() && !m_overdueAt)
        m_overdueAt = where;
}

void Bus::interject(const std::function<void()>& work)
{
    m_stack.restartTimer();
    const int pauses = m_stack.exchangePauses(0);
    work();
    m_stack.exchangePauses(pauses);
    m_stack.restartTimer();
    m_overdueAt.reset();
}

void Bus::abandon()
{
    m_isAbandoned = true;
    for (const auto& [id, member] : m_members)
        m_stack.doom(member);
}

bool Bus::beginCallback()
{
    if (!m_isAbandoned)
        m_observer->reached({RunPoint::Kind::CallbackBegins});
    return !m_isAbandoned;
}

void Bus::endCallback(const Party& party, MaybeFault& fault)
{
    if (m_observer) [[unlikely]]
        m_observer->reached({RunPoint::Kind::CallbackEnded});
    if (m_lastNative)
        enterNative(nullptr);
    if (!m_retired.empty())
        std::exchange(m_retired, {}).clear();
    if (!m_stack.isOverdue())
        return;
    noteOverdue(fault.value_or(Fault()));
    m_stack.setOverdue(false);
    fault = std::exchange(m_overdueAt, {});
    fault->effect = Fault::Effect::Overdue;
    fault->message = Tr::tr("A callback of mod '%1' ran for longer than the time limit of %2 s.")
                         .arg(toQString(party.member.id), QString::number(m_limits.callbackSeconds));
}

void Bus::endCall(Party& party, MaybeFault& fault)
{
    if (const Party* caller = m_stack.current()) {
        if (fault)
            noteOverdue(*fault);
        if (!caller->isScript)
            enterNative(&caller->member);
        return;
    }
    endCallback(party, fault);
    if (fault && fault->effect == Fault::Effect::Overdue)
        stop(party.member, *fault);
}

void Bus::judge(Member& member, const Fault& fault)
{
    if (fault.effect == Fault::Effect::Report)
        report(member, fault);
    else if (fault.effect == Fault::Effect::Refuse)
        refuse(member, fault);
    else
        stop(member, fault);
}

void Bus::stop(Member& member, const Fault& fault)
{
    m_stack.doom(member);
    if (member.state == Member::State::Stopped)
        return;
    setState(member, Member::State::Stopped);
    member.reason = fault.message;
    m_hadFailures = true;
    writeFault(Record::Kind::Stop, member, fault);
}

void Bus::refuse(Member& member, const Fault& fault)
{
    setState(member, Member::State::Refused);
    m_hadFailures = true;
    // Each change to the workspace tries it again, and that is no news.
    if (std::exchange(member.reason, fault.message) != fault.message)
        writeFault(Record::Kind::Refused, member, fault);
}

void Bus::report(const Member& member, const Fault& fault)
{
    writeFault(Record::Kind::Error, member, fault);
}

void Bus::retire(HandlerPtr handler)
{
    if (handler)
        m_retired.push_back(std::move(handler));
}

void Bus::forget(const Party& party)
{
    m_events.forget(party);
    m_services.forget(party);
    std::exchange(m_retired, {}).clear();
}

void Bus::clear()
{
    m_events.clear();
    m_services.clear();
    std::exchange(m_retired, {}).clear();
}

SourceLine Bus::currentLine() const
{
    Party* party = m_stack.current();
    return party ? party->currentLine() : SourceLine();
}

void Bus::write(Record record)
{
    record.frame = m_frame;
    m_sink.write(record);
    if (m_sink.isFull()) {
        const CallStack::Pause pause(m_stack);
        m_sink.flush();
    }
    if (m_observer) [[unlikely]]
        m_observer->reached({RunPoint::Kind::Wrote, &record});
}

void Bus::writeLast(Record record)
{
    takeStrayOutput();
    record.frame = m_frame;
    m_sink.writeLast(record);
}

void Bus::print(const Member& member, std::string_view text, ValueView arguments)
{
    takeStrayOutput();
    write({.kind = Record::Kind::Print,
           .cause = m_cause,
           .mod = member.id,
           .text = text,
           .source = currentLine(),
           .value = arguments});
}

void Bus::writeFault(Record::Kind kind, const Member& member, const Fault& fault)
{
    const QByteArray message = fault.message.toUtf8();
    const QByteArray traceback = fault.traceback.toUtf8();
    const QByteArray file = fault.file.toUtf8();
    write({.kind = kind,
           .cause = m_cause,
           .mod = member.id,
           .text = toView(message),
           .traceback = toView(traceback),
           .source = {toView(file), fault.line}});
}

void Bus::enterNative(const Member* member)
{
    if (member != m_lastNative)
        takeStrayOutput();
    m_lastNative = member;
}

void Bus::takeStrayOutput()
{
    if (!m_lastNative || !m_streams)
        return;
    for (std::string_view text = m_streams->takeWritten(); !text.empty();) {
        const std::string_view line = text.substr(0, text.find('\n'));
        write({.kind = Record::Kind::Print, .cause = m_cause, .mod = m_lastNative->id, .text = line});
        text.remove_prefix(std::min(text.size(), line.size() + 1));
    }
}

} // namespace mortise
