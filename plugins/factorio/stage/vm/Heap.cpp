#include "vm/Heap.h"

#include "platform/Memory.h"

#include <algorithm>
#include <cstring>

namespace mortise::factorio {

Heap::Heap(size_t limit, VmHost* host)
    : m_memory(static_cast<char*>(platform::reserveMemory(limit))), m_limit(m_memory ? limit : 0), m_host(host)
{
}

Heap::~Heap()
{
    platform::unmapMemory(m_memory, m_limit);
}

VmHost* Heap::hostOf(lua_State* state)
{
    void* heap = nullptr;
    lua_getallocf(state, &heap);
    return static_cast<Heap*>(heap)->m_host;
}

lua_State* Heap::newState()
{
    m_books = {};
    planCollection();
    lua_State* state = lua_newstate(reallocate, this);
    if (state)
        lua_gc(state, LUA_GCSTOP, 0);
    return state;
}

void Heap::collect(lua_State* state)
{
    lua_gc(state, LUA_GCCOLLECT, 0);
    planCollection();
}

void Heap::planCollection()
{
    // Most of what mods make stays, so a usual load is over before the first collection.
    constexpr size_t leastGrowth = size_t(192) << 20;
    m_books.allowance = int64_t(std::min(std::max(m_books.inUse, leastGrowth), (m_limit - m_books.inUse) / 2));
}

void Heap::restore(const Saved& saved)
{
    m_books = saved.books;
    std::memcpy(m_memory, saved.bytes.data(), saved.bytes.size());
}

void* Heap::reallocate(void* heap, void* block, size_t oldSize, size_t size)
{
    Heap& self = *static_cast<Heap*>(heap);
    const auto rounded = [](size_t bytes) { return (bytes + grain - 1) & ~(grain - 1); };
    oldSize = block ? rounded(oldSize) : 0;
    size = rounded(std::min(size, self.m_limit + 1));
    if (size == oldSize)
        return block;
    // Lua relies on shrinking never to fail.
    if (size < oldSize) {
        self.release(static_cast<char*>(block) + size, oldSize - size);
        return size ? block : nullptr;
    }
    void* moved = self.allocate(size);
    if (moved && block) {
        std::memcpy(moved, block, oldSize);
        self.release(block, oldSize);
    }
    return moved;
}

void* Heap::allocate(size_t size)
{
    constexpr size_t spareBytes = size_t(64) << 10;
    Books& books = m_books;
    void* block = nullptr;
    if (size > largestSmall) {
        block = allocateLarge(size);
    } else if (void*& first = books.freeSmall[size / grain]; first) {
        block = std::exchange(first, *static_cast<void**>(first));
    } else {
        if (books.spareSize < size) {
            books.spare = allocateLarge(spareBytes);
            books.spareSize = books.spare ? spareBytes : 0;
        }
        block = books.spare;
        if (block) {
            books.spare += size;
            books.spareSize -= size;
        }
    }
    books.inUse += block ? size : 0;
    books.allowance -= int64_t(size);
    if (m_host && !block)
        m_host->ranOutOfMemory();
    else if (m_host && wantsCollection())
        m_host->collectSoon();
    return block;
}

char* Heap::allocateLarge(size_t size)
{
    Books& books = m_books;
    const auto best = books.freeBySize.lower_bound({size, nullptr});
    if (best == books.freeBySize.end()) {
        const bool hasRoom = size <= m_limit - books.top && platform::commitMemory(m_memory + books.top, size);
        return hasRoom ? m_memory + std::exchange(books.top, books.top + size) : nullptr;
    }
    const auto [room, block] = books.freeBySize.extract(best).value();
    books.freeByAddress.erase(block);
    if (room > size) {
        books.freeByAddress.emplace(block + size, room - size);
        books.freeBySize.emplace(room - size, block + size);
    }
    return block;
}

void Heap::release(void* block, size_t size)
{
    Books& books = m_books;
    books.inUse -= size;
    if (size <= largestSmall) {
        *static_cast<void**>(block) = std::exchange(books.freeSmall[size / grain], block);
        return;
    }
    char* start = static_cast<char*>(block);
    const auto join = [&](auto neighbour) {
        start = std::min(start, neighbour->first);
        size += neighbour->second;
        books.freeBySize.erase({neighbour->second, neighbour->first});
        return books.freeByAddress.erase(neighbour);
    };
    auto after = books.freeByAddress.lower_bound(start);
    if (after != books.freeByAddress.end() && after->first == start + size)
        after = join(after);
    if (after != books.freeByAddress.begin() && std::prev(after)->first + std::prev(after)->second == start)
        join(std::prev(after));
    books.freeByAddress.emplace(start, size);
    books.freeBySize.emplace(size, start);
}

} // namespace mortise::factorio
