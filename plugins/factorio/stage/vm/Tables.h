#pragma once

#include "vm/Layout.h"

/// Lua's tables, with the game's order: `pairs` gives the keys 1 to 1024 first, and then the others as they were added.
/// The linker takes Tables.cpp in place of the table code in Lua's static library. The functions here use no
/// metamethod, run no Lua code, and leave Lua's stack alone.
namespace mortise::factorio::tables {

/// Nil when there is no such key.
const TValue& get(const Table& table, const TValue& key);
/// The same for a string that Lua may not have. It searches the whole table.
const TValue& field(const Table& table, std::string_view name);
/// What `rawequal` says.
bool isSame(const TValue& a, const TValue& b);
/// A table with the same keys and values.
Table* shallowCopy(lua_State* state, const Table& table);
void append(lua_State* state, Table& list, TValue value);

/// Calls `visit(key, value)` in the order of `pairs`.
template <class Visit>
void forEach(const Table& table, Visit visit)
{
    for (int at = 0; at < table.arraySize; ++at) {
        if (!table.array[at].isNil())
            visit(TValue::of(double(at + 1)), table.array[at]);
    }
    for (uint32_t at = 0; at < table.usedNodes; ++at) {
        if (const Node& node = table.nodes[at]; !node.value.isNil())
            visit(node.key, node.value);
    }
}

} // namespace mortise::factorio::tables
