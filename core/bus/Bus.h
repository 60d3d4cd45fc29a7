#pragma once

#include "bus/CallStack.h"
#include "bus/Events.h"
#include "bus/RunObserver.h"
#include "bus/Services.h"
#include "platform/Streams.h"

namespace mortise {

struct BusLimits {
    /// Only for the message: a watchdog outside the bus does the timing.
    double callbackSeconds = 0;
    size_t waitingEvents = 0;
    size_t eventBytes = 0;
};

/// Carries events and calls between mods, runs their callbacks, and records both. It knows no language.
class Bus {
public:
    /// The record of a call that is under way.
    class OpenCall {
    public:
        OpenCall(Bus& bus, const Member* caller, std::string_view name, ValueView arguments);
        ~OpenCall() { m_bus.setCause(m_record.cause); }
        Q_DISABLE_COPY_MOVE(OpenCall)

        void setProvider(const Member& provider) { m_record.provider = provider.id; }
        void succeed(ValueView result);
        void fail(std::string_view message);

    private:
        Bus& m_bus;
        Record m_record;
    };

    Bus(RecordSink& sink, BusLimits limits, bool recordsTraffic, RunObserver* observer = nullptr);

    Events& events() { return m_events; }
    Services& services() { return m_services; }
    CallStack& stack() { return m_stack; }
    const BusLimits& limits() const { return m_limits; }
    /// Null for most runs.
    RunObserver* observer() const { return m_observer; }

    /// Adds it if it is new.
    Member& member(const std::string& id);
    const Member* findMember(std::string_view id) const;
    void setState(Member& member, Member::State state);
    /// Changes whenever a call or a name might lead elsewhere than before.
    uint64_t epoch() const { return m_epoch; }
    void advanceEpoch() { ++m_epoch; }

    /// Runs a mod's code under the time limit, while no other code runs, and leaves its fault to the caller.
    template <class Work>
    MaybeFault attempt(Party& party, Work&& work)
    {
        if (m_observer || m_isAbandoned) [[unlikely]] {
            if (!beginCallback())
                return Fault();
        }
        MaybeFault fault = enter(party, work);
        endCallback(party, fault);
        return fault;
    }
    /// The same, but a fault stops the mod, and then new subscribers get their retained values.
    template <class Work>
    void runCallback(Party& party, Work&& work)
    {
        if (const MaybeFault fault = attempt(party, work))
            judge(party.member, *fault);
        m_cause = 0;
        settle();
    }
    /// Runs a provider's code, for another mod or for a command.
    template <class Work>
    MaybeFault runCall(Party& party, Work&& work)
    {
        MaybeFault fault = enter(party, work);
        if (fault || !party.isScript || m_lastNative || m_stack.isIdle())
            endCall(party, fault);
        return fault;
    }
    /// Runs the debugger's code while a callback is held, under a time limit of its own.
    void interject(const std::function<void()>& work);
    /// Makes the running code unwind, and lets no more run. Such a run can only be destroyed.
    void abandon();
    /// Notes where the code was when its time ran out. The first note counts.
    void noteOverdue(const Fault& where);
    void settle()
    {
        if (m_events.owesRetained())
            m_events.deliverRetained();
    }

    /// Acts on a fault as its effect says.
    void judge(Member& member, const Fault& fault);
    void stop(Member& member, const Fault& fault);
    void refuse(Member& member, const Fault& fault);
    void report(const Member& member, const Fault& fault);
    bool hadFailures() const { return m_hadFailures; }

    /// Destroys a handler later, when no code can be inside it and its destructor may use the bus.
    void retire(HandlerPtr handler);
    /// Destroys the party's handlers. None of them may be running.
    void forget(const Party& party);
    /// Destroys every handler.
    void clear();

    bool recordsTraffic() const { return m_recordsTraffic; }
    void setFrame(uint64_t frame) { m_frame = frame; }
    uint64_t nextId() { return ++m_lastId; }
    uint64_t cause() const { return m_cause; }
    void setCause(uint64_t id) { m_cause = id; }
    SourceLine currentLine() const;
    /// Fills in its frame.
    void write(Record record);
    /// From a signal handler, as the process ends.
    void writeLast(Record record);
    void print(const Member& member, std::string_view text, ValueView arguments = {});
    void captureOutput(platform::PrivateStreams& streams) { m_streams = &streams; }

private:
    template <class Work>
    MaybeFault enter(Party& party, Work& work)
    {
        if (!party.isScript)
            enterNative(&party.member);
        const CallStack::Entry entry(m_stack, party);
        return work();
    }
    /// False when no code may run any more.
    bool beginCallback();
    void enterNative(const Member* member);
    void takeStrayOutput();
    void endCallback(const Party& party, MaybeFault& fault);
    void endCall(Party& party, MaybeFault& fault);
    void writeFault(Record::Kind kind, const Member& member, const Fault& fault);

    RecordSink& m_sink;
    BusLimits m_limits;
    RunObserver* m_observer;
    bool m_recordsTraffic;
    bool m_isAbandoned = false;
    bool m_hadFailures = false;
    uint64_t m_epoch = 1;
    uint64_t m_frame = 0;
    uint64_t m_lastId = 0;
    uint64_t m_cause = 0;
    CallStack m_stack;
    MaybeFault m_overdueAt;
    platform::PrivateStreams* m_streams = nullptr;
    /// Whose native code ran last in this callback, and so wrote any stray output.
    const Member* m_lastNative = nullptr;
    NameMap<Member> m_members;
    std::vector<HandlerPtr> m_retired;
    Events m_events{*this};
    Services m_services{*this};
};

template <class Work>
Result<> Services::run(Endpoint& endpoint, Work&& work)
{
    ++endpoint.calls;
    Party& party = *endpoint.party;
    const MaybeFault fault = m_bus.runCall(party, work);
    if (fault || party.member.state == Member::State::Stopped)
        return providerFailure(party.member, fault);
    return {};
}

} // namespace mortise
