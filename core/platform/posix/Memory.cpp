#include "platform/Memory.h"

#include <algorithm>

#include <sys/mman.h>
#include <unistd.h>

namespace mortise::platform {

void* mapMemory(uint32_t lowBits, size_t size)
{
    const auto map = [size](uintptr_t hint) {
        return ::mmap(reinterpret_cast<void*>(hint), size, PROT_READ | PROT_WRITE, MAP_PRIVATE | MAP_ANONYMOUS, -1, 0);
    };
    // The system's own choice shows where addresses are valid. The search goes down from there, or from
    // 128 GiB where the choice is lower, as under Valgrind.
    void* memory = map(0);
    for (auto high = std::max<uintptr_t>(reinterpret_cast<uintptr_t>(memory) >> 32, 32); memory != MAP_FAILED; --high) {
        if (uint32_t(reinterpret_cast<uintptr_t>(memory)) == lowBits)
            return memory;
        ::munmap(memory, size);
        memory = high > 1 ? map((high - 1) << 32 | lowBits) : MAP_FAILED;
    }
    return nullptr;
}

void* reserveMemory(size_t size)
{
    void* memory = ::mmap(nullptr, size, PROT_READ | PROT_WRITE, MAP_PRIVATE | MAP_ANONYMOUS | MAP_NORESERVE, -1, 0);
    if (memory == MAP_FAILED)
        return nullptr;
    ::madvise(memory, size, MADV_HUGEPAGE);
    return memory;
}

bool commitMemory(void*, size_t)
{
    return true;
}

void unmapMemory(void* memory, size_t size)
{
    ::munmap(memory, size);
}

void discardMemory(void* memory, size_t size)
{
    // The system would round the size up to its pages, and so discard what follows.
    if (size % size_t(::getpagesize()) == 0)
        ::madvise(memory, size, MADV_DONTNEED);
}

} // namespace mortise::platform
