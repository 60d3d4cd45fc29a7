#include "TimeLimit.h"

#include "../StageProtocol.h"

#include <condition_variable>

namespace mortise::factorio {

void TimeLimit::restart()
{
    const std::scoped_lock lock(m_mutex);
    m_seconds = 0;
}

lua_State* TimeLimit::watch(lua_State* state)
{
    const std::scoped_lock lock(m_mutex);
    return std::exchange(m_state, state);
}

void TimeLimit::count(const std::stop_token& stop)
{
    constexpr std::chrono::duration<double> tick(0.02);
    constexpr double graceSeconds = 1;
    std::condition_variable_any sleeper;
    std::unique_lock lock(m_mutex);
    // Counting ticks, rather than reading a clock, leaves out the time for which the process was suspended.
    while (!sleeper.wait_for(lock, stop, tick, [&] { return stop.stop_requested(); })) {
        if (!m_state)
            continue;
        m_seconds = m_seconds + tick.count();
        if (m_seconds >= m_limit + graceSeconds)
            std::_Exit(stuckExitCode);
        // Lua lets a hook be set at any moment.
        if (isUsedUp())
            lua_sethook(m_state, m_hook, LUA_MASKCOUNT, 1);
    }
}

} // namespace mortise::factorio
