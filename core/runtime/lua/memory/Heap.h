#pragma once

#include "runtime/lua/Stack.h"
#include "runtime/lua/memory/BlockPool.h"

namespace mortise::lua {

class LuaVm;

/// Lua's memory, and its limit.
///
/// The request that crosses the limit may be anyone's, and inside the allocator nothing can be weighed. So it is
/// granted, and at the next instruction `check` stops whichever mod holds the most. Only a request that could
/// not be anyone else's fault is refused at once.
class Heap {
public:
    Heap(LuaVm& vm, size_t limit) : m_vm(vm), m_limit(limit), m_checkAbove(limit) {}

    /// A `lua_Alloc`, whose first argument is the heap.
    static void* allocate(void* heap, void* block, size_t oldSize, size_t size) noexcept;

    bool needsCheck() const { return m_needsCheck; }
    void check(lua_State* L);

private:
    [[gnu::noinline]] void* resize(void* block, size_t oldSize, size_t size) noexcept;
    bool mayGrow(size_t growth);
    void stopLargestHolder(lua_State* L);

    LuaVm& m_vm;
    BlockPool m_pool;
    size_t m_limit;
    size_t m_used = 0;
    size_t m_checkAbove;
    bool m_needsCheck = false;
    bool m_isChecking = false;
    size_t m_refusedBytes = 0;
    const void* m_refusedParty = nullptr;
};

} // namespace mortise::lua
