#pragma once

#include <array>
#include <cstddef>
#include <cstdint>

namespace mortise::lua {

/// Memory for one thread whose user knows each block's size, as Lua does. Copying a value between mods is mostly
/// making and freeing small tables, where `malloc` would take a third of the time.
class BlockPool {
public:
    BlockPool() = default;
    BlockPool(const BlockPool&) = delete;
    BlockPool& operator=(const BlockPool&) = delete;
    /// Every block must have been released.
    ~BlockPool();

    /// Null when the system has no more.
    void* allocate(size_t size)
    {
        Page* page = size <= largestBlock ? m_open[classOf(size)] : nullptr;
        if (!page || !page->free) [[unlikely]]
            return allocateSlowly(size);
        Block* block = page->free;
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
        if (--page.inUse == 0 || !page.isOpen) [[unlikely]]
            refile(page, classOf(size));
    }

    /// Like `realloc`.
    void* resize(void* memory, size_t oldSize, size_t size);

private:
#ifdef __SANITIZE_ADDRESS__
    // The sanitizer sees only what `malloc` hands out.
    static constexpr size_t largestBlock = 0;
#else
    static constexpr size_t largestBlock = 512;
#endif
    static constexpr size_t grain = 16;
    static constexpr size_t pageBytes = size_t(32) << 10;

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
    Page* newPage(size_t sizeClass);
    void refile(Page& page, size_t sizeClass);
    void open(Page& page, size_t sizeClass);
    void close(Page& page, size_t sizeClass);

    std::array<Page*, largestBlock / grain + 1> m_open{};
    Page* m_spare = nullptr;
    size_t m_spareCount = 0;
};

} // namespace mortise::lua
