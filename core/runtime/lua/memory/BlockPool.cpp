#include "runtime/lua/memory/BlockPool.h"

#include "platform/Memory.h"

#include <algorithm>
#include <cstdlib>
#include <cstring>
#include <new>
#include <utility>

namespace mortise::lua {
namespace {

/// Empty pages that are kept for the garbage of the next collection cycle: 16 MiB.
constexpr size_t mostSparePages = 512;

} // namespace

BlockPool::~BlockPool()
{
    for (char* chunk : m_chunks) {
        ASAN_UNPOISON_MEMORY_REGION(chunk, chunkBytes);
        platform::unmapMemory(chunk, chunkBytes);
    }
}

void* BlockPool::allocateSlowly(size_t size)
{
    if (size > largestBlock)
        return std::malloc(size);
    const size_t sizeClass = classOf(size);
    while (m_open[sizeClass] && !m_open[sizeClass]->free)
        close(*m_open[sizeClass], sizeClass);
    return m_open[sizeClass] || newPage(sizeClass) ? allocate(size) : nullptr;
}

void BlockPool::releaseLarge(void* memory)
{
    std::free(memory);
}

void* BlockPool::resize(void* memory, size_t oldSize, size_t size)
{
    if (oldSize > largestBlock && size > largestBlock)
        return std::realloc(memory, size);
    if (classOf(oldSize) == classOf(size) && size <= largestBlock)
        return memory;
    void* moved = allocate(size);
    if (moved) {
        std::memcpy(moved, memory, std::min(oldSize, size));
        release(memory, oldSize);
    }
    return moved;
}

void* BlockPool::takePage()
{
    if (std::vector<void*>& pages = m_spare.empty() ? m_discarded : m_spare; !pages.empty()) {
        void* page = pages.back();
        pages.pop_back();
        return page;
    }
    if (m_chunkUsed == chunkBytes) {
        void* chunk = platform::mapMemory(uint32_t((m_chunks.size() + 1) * chunkBytes), chunkBytes);
        if (!chunk)
            return nullptr;
        m_chunks.push_back(static_cast<char*>(chunk));
        m_chunkUsed = 0;
    }
    return m_chunks.back() + std::exchange(m_chunkUsed, m_chunkUsed + pageBytes);
}

BlockPool::Page* BlockPool::newPage(size_t sizeClass)
{
    void* memory = takePage();
    if (!memory)
        return nullptr;
    ASAN_UNPOISON_MEMORY_REGION(memory, pageBytes);
    Page* page = new (memory) Page;
    const size_t size = (sizeClass + 1) * grain;
    char* first = static_cast<char*>(memory) + sizeof(Page);
    for (size_t index = (pageBytes - sizeof(Page)) / size; index-- > 0;)
        page->free = new (first + index * size) Block{page->free};
    open(*page, sizeClass);
    return page;
}

void BlockPool::refile(Page& page, size_t sizeClass)
{
    if (!page.isOpen)
        open(page, sizeClass);
    // A size's only page stays, or making and freeing one block would lay out a page each time.
    if (page.inUse > 0 || (!page.previous && !page.next))
        return;
    close(page, sizeClass);
    if (m_spare.size() < mostSparePages)
        return m_spare.push_back(&page);
    platform::discardMemory(&page, pageBytes);
    m_discarded.push_back(&page);
}

void BlockPool::open(Page& page, size_t sizeClass)
{
    page.isOpen = true;
    page.previous = nullptr;
    page.next = std::exchange(m_open[sizeClass], &page);
    if (page.next)
        page.next->previous = &page;
}

void BlockPool::close(Page& page, size_t sizeClass)
{
    page.isOpen = false;
    (page.previous ? page.previous->next : m_open[sizeClass]) = page.next;
    if (page.next)
        page.next->previous = page.previous;
}

} // namespace mortise::lua
