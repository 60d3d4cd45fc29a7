#include "runtime/Watchdog.h"

#include "base/Tr.h"

#include <condition_variable>

namespace mortise {
namespace {

using Seconds = std::chrono::duration<double>;

/// How long the last record may take, should the crash have left a lock held.
constexpr unsigned lastWordsSeconds = 5;
/// Watching lines makes a script up to so many times slower, which is no fault of its own.
constexpr int watchingSlowdown = 10;

} // namespace

Watchdog::Watchdog(Bus& bus, const RunLimits& limits, std::function<void()> interrupt)
    : m_bus(bus),
      m_limits(limits),
      m_interrupt(std::move(interrupt)),
      m_stuckMessage(
          Tr::tr("Mod '%1' is stuck where it cannot be interrupted, so the run ends after %2 s.").toStdString()),
      m_crashMessage(Tr::tr("Mod '%1' crashed (%2), so the run ends.").toStdString()),
      m_strayCrashMessage(Tr::tr("The run crashed (%2) outside any mod's callback.").toStdString()),
      m_exitMessage(Tr::tr("Mod '%1' made the process exit, so the run ends.").toStdString()),
      m_stuckSeconds(QString::number(limits.stuckSeconds).toStdString())
{
}

void Watchdog::reportCrashes()
{
    m_crashGuard.emplace([this](const char* cause) {
        const bool isInMod = m_interrupter.isOnItsThread() && !m_bus.stack().isIdle();
        if (cause)
            endProcess(isInMod ? m_crashMessage : m_strayCrashMessage, cause);
        if (isInMod)
            endProcess(m_exitMessage, {});
    });
}

void Watchdog::watch(const std::stop_token& stop)
{
    const Seconds tick(std::clamp(std::min(m_limits.callbackSeconds, m_limits.stuckSeconds) / 10, 0.001, 0.05));
    const CallStack& stack = m_bus.stack();
    std::mutex mutex;
    std::unique_lock lock(mutex);
    std::condition_variable_any sleeper;
    const RunObserver* observer = m_bus.observer();
    uint64_t serial = 0;
    Seconds elapsed{};
    // Counting ticks, rather than reading a clock, leaves out the time for which the process was suspended.
    while (!sleeper.wait_for(lock, stop, tick, [&] { return stop.stop_requested(); })) {
        if (std::exchange(serial, stack.serial()) != serial || serial % 2 == 0)
            elapsed = {};
        else if (!stack.isPaused())
            elapsed += observer && observer->watch != RunObserver::Watch::Nothing ? tick / watchingSlowdown : tick;
        m_isStuck = elapsed.count() >= m_limits.stuckSeconds;
        const bool isOverdue = m_isStuck || elapsed.count() >= m_limits.callbackSeconds;
        m_overdueSerial = isOverdue ? serial : 0;
        if (isOverdue || (observer && observer->wantsAttention && elapsed.count() > 0 && !stack.isPaused()))
            m_interrupter.interrupt();
    }
}

void Watchdog::actOnLongCallback()
{
    CallStack& stack = m_bus.stack();
    if (stack.serial() % 2 == 0 || stack.isPaused())
        return;
    if (stack.serial() == m_overdueSerial) {
        if (m_isStuck)
            endProcess(m_stuckMessage, m_stuckSeconds, m_bus.currentLine());
        stack.setOverdue(true);
    } else if (RunObserver* observer = m_bus.observer()) {
        observer->isAttentionDue = true;
    } else {
        return;
    }
    m_interrupt();
}

void Watchdog::endProcess(std::string_view message, std::string_view cause, SourceLine where)
{
    platform::endProcessAfter(lastWordsSeconds);
    const Party* party = m_interrupter.isOnItsThread() ? m_bus.stack().current() : nullptr;
    const std::string_view mod = party ? party->member.id : std::string_view();
    char text[1024];
    size_t size = 0;
    while (!message.empty()) {
        const bool isPlace = message.starts_with("%1") || message.starts_with("%2");
        const std::string_view piece = !isPlace ? message.substr(0, 1) : message[1] == '1' ? mod : cause;
        size += piece.copy(text + size, sizeof text - size);
        message.remove_prefix(isPlace ? 2 : 1);
    }
    m_bus.writeLast({.kind = Record::Kind::Stop, .mod = mod, .text = {text, size}, .source = where});
    platform::exitAtOnce(1);
}

} // namespace mortise
