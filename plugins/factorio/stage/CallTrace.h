#pragma once

#include "Sources.h"
#include "bus/Record.h"

#include <chrono>

namespace mortise::factorio {

/// Makes a record of each call from one mod's code into another's, and measures each mod's time. The functions of
/// `core` count as the game's own, so their time is the caller's.
class CallTrace {
public:
    using Clock = std::chrono::steady_clock;

    CallTrace(const Sources& sources, std::function<void(const Record&)> write);

    /// The time between these two is that of `mod`, apart from its calls. `finish` fails the calls that are left.
    void begin(const StageMod& mod);
    void finish();
    /// From Lua's hook.
    void called(lua_State* state, lua_Debug& event);
    void returned(lua_State* state);
    /// Call it when functions may have been freed.
    void forgetNames() { m_names.clear(); }

    /// The id of the innermost call that is under way, or 0.
    uint64_t current() const { return m_open.empty() ? 0 : m_open.back().id; }
    std::map<const StageMod*, Clock::duration> takeCosts() { return std::exchange(m_costs, {}); }

private:
    struct OpenCall {
        uint64_t id;
        /// Where its function is on Lua's stack.
        ptrdiff_t depth;
        Place from;
        const StageMod* provider;
        std::string name;
        Value arguments;
    };

    const StageMod* modOf(const CallInfo& call) const;
    const std::string& nameOf(lua_State* state, lua_Debug& event);
    void close(const TValue* results, const TValue* end);
    void charge();

    const Sources& m_sources;
    std::function<void(const Record&)> m_write;
    const StageMod* m_core;
    const StageMod* m_loading = nullptr;
    std::vector<OpenCall> m_open;
    uint64_t m_lastId = 0;
    std::unordered_map<const Proto*, std::string> m_names;
    ValueBuilder m_builder;
    Clock::time_point m_since;
    std::map<const StageMod*, Clock::duration> m_costs;
};

} // namespace mortise::factorio
