#pragma once

#include <cstdint>
#include <map>
#include <set>

namespace mortise::lua {

class LuaMod;

/// The functions that one phase of each frame calls: by priority, and then in the order in which they were added.
class Schedule {
public:
    /// Takes over `function`, a reference that `mod` keeps. Gives an id for `remove`.
    int64_t add(LuaMod& mod, double priority, int function);
    void remove(double priority, int64_t id);
    void removeAll(const LuaMod& mod);

    /// Those that are added meanwhile wait for the next time.
    void run();
    bool isRunning() const { return m_isRunning; }

private:
    struct Entry {
        LuaMod* mod;
        int function;
    };

    /// A priority and an id.
    using Key = std::pair<double, int64_t>;

    std::map<Key, Entry> m_entries;
    std::map<const LuaMod*, std::set<Key>> m_keysByMod;
    int64_t m_lastId = 0;
    bool m_isRunning = false;
};

} // namespace mortise::lua
