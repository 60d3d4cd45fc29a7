#pragma once

#include <array>
#include <cstddef>
#include <cstdint>
#include <vector>

#ifdef __SANITIZE_ADDRESS__
#include <sanitizer/asan_interface.h>
#else
#define ASAN_POISON_MEMORY_REGION(memory, size)
#define ASAN_UNPOISON_MEMORY_REGION(memory, size)
#endif

namespace mortise::lua {

/// Memory for one thread whose user knows each block's size, as Lua does. Copying a value between mods is mostly
/// making and freeing small tables, where `malloc` would take a third of the time.
///
/// The same requests give the same low 32 bits of each small block's address, in every process. Lua hashes tables,
/// functions and coroutines by those bits, so they decide the order of `pairs`.
class BlockPool {
public:
    BlockPool() = default;
    BlockPool(const BlockPool&) = delete;
    BlockPool& operator=(const BlockPool&) = delete;
    ~BlockPool();

    /// Null when the system has no more.
    void* allocate(size_t size)
    {
        void* block = takeReady(size);
        return block ? block : allocateSlowly(size);
    }

    /// Null when no block of that size lies ready.
    void* takeReady(size_t size)
    {
        Page* page = size <= largestBlock ? m_open[classOf(size)] : nullptr;
        if (!page || !page->free) [[unlikely]]
            return nullptr;
        Block* block = page->free;
        ASAN_UNPOISON_MEMORY_REGION(block, (classOf(size) + 1) * grain);
        page->free = block->next;
        ++page->inUse;
        return block;
    }

    void release(void* memory, size_t size)
    {
        if (size > largestBlock)
            return releaseLarge(memory);
        Page& page = *reinterpret_cast<Page*>(reinterpret_cast<uintptr_t>(memory) & ~(pageBytes - 1));
        auto* block = static_cast<Block*>(memory);
        block->next = page.free;
        page.free = block;
        ASAN_POISON_MEMORY_REGION(block, (classOf(size) + 1) * grain);
        if (--page.inUse == 0 || !page.isOpen) [[unlikely]]
            refile(page, classOf(size));
    }

    /// Like `realloc`.
    void* resize(void* memory, size_t oldSize, size_t size);

private:
    /// That of a function with 255 upvalues, the largest thing that Lua hashes by its address.
    static constexpr size_t largestBlock = 2080;
    static constexpr size_t grain = 16;
    static constexpr size_t pageBytes = size_t(32) << 10;
    static constexpr size_t chunkBytes = size_t(4) << 20;

    struct Block {
        Block* next;
    };
    /// The start of a page, whose blocks are all of one size.
    struct alignas(grain) Page {
        Block* free = nullptr;
        uint32_t inUse = 0;
        /// Whether it is in its size's list of pages that may have room.
        bool isOpen = false;
        Page* previous = nullptr;
        Page* next = nullptr;
    };

    static size_t classOf(size_t size) { return (size - 1) / grain; }
    void* allocateSlowly(size_t size);
    static void releaseLarge(void* memory);
    void* takePage();
    Page* newPage(size_t sizeClass);
    void refile(Page& page, size_t sizeClass);
    void open(Page& page, size_t sizeClass);
    void close(Page& page, size_t sizeClass);

    std::array<Page*, largestBlock / grain + 1> m_open{};
    std::vector<char*> m_chunks;
    /// How much of the newest chunk has been made into pages.
    size_t m_chunkUsed = chunkBytes;
    /// Pages with no block in use, the last of which is taken first.
    std::vector<void*> m_spare;
    /// Likewise, but the system has had their memory back.
    std::vector<void*> m_discarded;
};

} // namespace mortise::lua
