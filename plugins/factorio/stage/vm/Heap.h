#pragma once

#include "vm/Layout.h"

#include <array>
#include <map>
#include <set>
#include <vector>

namespace mortise::factorio {

/// What a Lua state tells the one who runs it. None of these may run Lua code, or move Lua's stack.
class VmHost {
public:
    virtual ~VmHost() = default;

    /// For the `birth` of a new table.
    virtual Place currentPlace() const = 0;
    /// The table has this host as its `watcher`.
    virtual void willWrite(Table& table, const TValue& key) = 0;
    /// Much has been allocated since the last `Heap::collect`.
    virtual void collectSoon() = 0;
    virtual void ranOutOfMemory() = 0;

    lua_State* state = nullptr;
};

/// All the memory of one Lua state, in one range of addresses. So a state is dropped without freeing its objects, and
/// is saved and restored by copying bytes. Lua's collector is off, and only ever runs whole, in `collect`.
class Heap {
    static constexpr size_t grain = 16;
    static constexpr size_t largestSmall = 1024;

    struct Books {
        size_t top = 0;
        size_t inUse = 0;
        /// What may still be allocated before the next collection. Freeing adds nothing, as it may leave a useless gap.
        int64_t allowance = 0;
        /// What is left of the block from which small ones are cut.
        char* spare = nullptr;
        size_t spareSize = 0;
        /// By size. Each free block starts with a pointer to the next.
        std::array<void*, largestSmall / grain + 1> freeSmall{};
        std::map<char*, size_t> freeByAddress;
        std::set<std::pair<size_t, char*>> freeBySize;
    };

public:
    struct Saved {
        Books books;
        std::vector<char> bytes;
    };

    explicit Heap(size_t limit, VmHost* host = nullptr);
    Heap(const Heap&) = delete;
    Heap& operator=(const Heap&) = delete;
    ~Heap();

    static VmHost* hostOf(lua_State* state);

    /// Drops the state that was there. Null when there is no memory.
    lua_State* newState();
    bool wantsCollection() const { return m_books.allowance < 0; }
    void collect(lua_State* state);
    Saved save() const { return {m_books, {m_memory, m_memory + m_books.top}}; }
    void restore(const Saved& saved);

private:
    static void* reallocate(void* heap, void* block, size_t oldSize, size_t size);
    void* allocate(size_t size);
    char* allocateLarge(size_t size);
    void release(void* block, size_t size);
    void planCollection();

    char* m_memory;
    size_t m_limit;
    VmHost* m_host;
    Books m_books;
};

} // namespace mortise::factorio
