#include "runtime/lua/memory/Heap.h"

#include "base/Text.h"
#include "base/Tr.h"
#include "runtime/lua/LuaMod.h"
#include "runtime/lua/memory/MemoryByMod.h"

namespace mortise::lua {

void* Heap::allocate(void* heap, void* block, size_t oldSize, size_t size) noexcept
{
    Heap& self = *static_cast<Heap*>(heap);
    if (size == 0) {
        if (block) {
            self.m_used -= oldSize;
            self.m_pool.release(block, oldSize);
        }
        return nullptr;
    }
    // The usual request makes no call, and so saves no registers.
    if (!block && self.m_used + size <= self.m_checkAbove) {
        if (void* ready = self.m_pool.takeReady(size)) {
            self.m_used += size;
            return ready;
        }
    }
    return self.resize(block, block ? oldSize : 0, size);
}

void* Heap::resize(void* block, size_t oldSize, size_t size) noexcept
{
    if (size > oldSize && m_used + (size - oldSize) > m_checkAbove && !mayGrow(size - oldSize))
        return nullptr;
    void* moved = block ? m_pool.resize(block, oldSize, size) : m_pool.allocate(size);
    if (moved)
        m_used += size - oldSize;
    return moved;
}

bool Heap::mayGrow(size_t growth)
{
    if (m_isChecking || !m_vm.bus())
        return true;
    m_needsCheck = true;
    m_vm.interrupt();
    if (growth <= m_limit && m_used + growth <= m_checkAbove + m_limit)
        return true;
    m_refusedBytes = growth;
    m_refusedParty = m_vm.bus()->stack().current();
    return false;
}

void Heap::check(lua_State* L)
{
    const CallStack::Pause pause(m_vm.bus()->stack());
    m_isChecking = true;
    const auto finish = qScopeGuard([this] {
        m_isChecking = m_needsCheck = false;
        m_refusedBytes = 0;
        // Close under the limit, a full collection at every allocation would stall all mods.
        m_checkAbove = std::max(m_limit, std::min(m_used, m_limit) + m_limit / 8);
    });
    lua_gc(L, LUA_GCCOLLECT);
    if (m_used + m_refusedBytes > m_limit) {
        stopLargestHolder(L);
        lua_gc(L, LUA_GCCOLLECT);
    }
}

void Heap::stopLargestHolder(lua_State* L)
{
    LuaMod* largest = nullptr;
    size_t most = 0;
    for (auto [mod, bytes] : memoryByMod(m_vm, L)) {
        bytes += &mod->host().party() == m_refusedParty ? m_refusedBytes : 0;
        if (bytes > most)
            std::tie(largest, most) = std::pair(mod, bytes);
    }
    if (!largest)
        return;
    // Only code that is running has a place to point at.
    Fault fault = m_vm.bus()->stack().current() == &largest->host().party() ? m_vm.faultHere(L, {}) : Fault();
    fault.message = Tr::tr("Lua's memory is over its limit of %1 MiB, and mod '%2' holds the most: about %3 MiB.")
                        .arg(QString::number(m_limit >> 20), largest->host().mod().id, QString::number(most >> 20));
    largest->host().stop(fault);
    emptyClosures(m_vm, L, *largest);
    largest->discard(L);
    m_vm.interrupt();
}

} // namespace mortise::lua
