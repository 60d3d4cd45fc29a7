#include "runtime/lua/Schedule.h"

#include "runtime/lua/LuaMod.h"

namespace mortise::lua {

int64_t Schedule::add(LuaMod& mod, double priority, int function)
{
    m_entries[{priority, ++m_lastId}] = {&mod, function};
    m_keysByMod[&mod].emplace(priority, m_lastId);
    return m_lastId;
}

void Schedule::remove(double priority, int64_t id)
{
    if (const auto removed = m_entries.extract({priority, id})) {
        const auto [mod, function] = removed.mapped();
        m_keysByMod[mod].erase(removed.key());
        mod->release(function);
    }
}

void Schedule::removeAll(const LuaMod& mod)
{
    for (const Key& key : m_keysByMod[&mod])
        m_entries.erase(key);
    m_keysByMod.erase(&mod);
}

void Schedule::run()
{
    m_isRunning = true;
    const int64_t lastId = m_lastId;
    for (auto next = m_entries.begin(); next != m_entries.end();) {
        const auto [key, entry] = *next;
        if (key.second <= lastId) {
            entry.mod->runCallback([&entry = entry](lua_State* L) {
                pushRef(L, entry.function);
                lua_pushnumber(L, entry.mod->host().clock().dt);
                lua_call(L, 1, 0);
            });
        }
        next = m_entries.upper_bound(key);
    }
    m_isRunning = false;
}

} // namespace mortise::lua
