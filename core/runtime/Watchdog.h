#pragma once

#include "bus/Bus.h"
#include "platform/Signals.h"
#include "runtime/RunOptions.h"

namespace mortise {

/// Times callbacks from another thread, so that they pay nothing while all is well. It acts by a signal to the
/// thread that made it, where the state of the running code can be touched safely.
class Watchdog {
public:
    /// `interrupt` is called from the signal handler while a callback is overdue, or keeps the observer waiting.
    Watchdog(Bus& bus, const RunLimits& limits, std::function<void()> interrupt);

    /// Ends the process with a last record when it crashes, or when a mod calls `exit`.
    void reportCrashes();

private:
    void watch(const std::stop_token& stop);
    void actOnLongCallback();
    [[noreturn]] void endProcess(std::string_view message, std::string_view cause, SourceLine where = {});

    Bus& m_bus;
    RunLimits m_limits;
    std::function<void()> m_interrupt;
    /// Translated beforehand, since a signal handler cannot. %1 is the mod, and %2 the cause.
    std::string m_stuckMessage;
    std::string m_crashMessage;
    std::string m_strayCrashMessage;
    std::string m_exitMessage;
    std::string m_stuckSeconds;

    std::atomic<uint64_t> m_overdueSerial = 0;
    std::atomic_bool m_isStuck = false;
    std::optional<platform::CrashGuard> m_crashGuard;
    platform::Interrupter m_interrupter{[this] { actOnLongCallback(); }};
    std::jthread m_thread{[this](const std::stop_token& stop) { watch(stop); }};
};

} // namespace mortise
