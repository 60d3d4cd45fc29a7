#include "runtime/lua/memory/BlockPool.h"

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
    const auto freeAll = [](Page* page) {
        while (page)
            std::free(std::exchange(page, page->next));
    };
    std::ranges::for_each(m_open, freeAll);
    freeAll(m_spare);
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

BlockPool::Page* BlockPool::newPage(size_t sizeClass)
{
    m_spareCount -= m_spare != nullptr;
    void* memory = m_spare ? std::exchange(m_spare, m_spare->next) : std::aligned_alloc(pageBytes, pageBytes);
    if (!memory)
        return nullptr;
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
    if (m_spareCount == mostSparePages)
        return std::free(&page);
    page.next = std::exchange(m_spare, &page);
    ++m_spareCount;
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
