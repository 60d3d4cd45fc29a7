#pragma once

#include "vm/Layout.h"

#include <atomic>
#include <mutex>
#include <thread>

namespace mortise::factorio {

/// Times the mods' code from another thread. Once the time is used up, `hook` is called at each instruction of the
/// watched state. If the code goes on even so, the process ends with `stuckExitCode`.
class TimeLimit {
public:
    TimeLimit(double seconds, lua_Hook hook) : m_limit(seconds), m_hook(hook) {}

    /// Gives the whole time anew.
    void restart();
    /// The time runs while a state is watched. Gives the one that was, or null.
    lua_State* watch(lua_State* state);
    bool isUsedUp() const { return m_seconds >= m_limit; }

private:
    void count(const std::stop_token& stop);

    const double m_limit;
    const lua_Hook m_hook;
    std::mutex m_mutex;
    lua_State* m_state = nullptr;
    std::atomic<double> m_seconds = 0;
    std::jthread m_thread{[this](const std::stop_token& stop) { count(stop); }};
};

} // namespace mortise::factorio
