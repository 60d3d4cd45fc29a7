#include "platform/Memory.h"

#include "platform/windows/Win32.h"

namespace mortise::platform {

void* mapMemory(uint32_t lowBits, size_t size)
{
    // From 1 TiB up, the addresses are nearly all free.
    for (uintptr_t high = 256; high < 1024; ++high) {
        void* const wanted = reinterpret_cast<void*>(high << 32 | lowBits);
        if (void* memory = ::VirtualAlloc(wanted, size, MEM_RESERVE | MEM_COMMIT, PAGE_READWRITE))
            return memory;
    }
    return nullptr;
}

void* reserveMemory(size_t size)
{
    return ::VirtualAlloc(nullptr, size, MEM_RESERVE, PAGE_READWRITE);
}

bool commitMemory(void* memory, size_t size)
{
    return ::VirtualAlloc(memory, size, MEM_COMMIT, PAGE_READWRITE) != nullptr;
}

void unmapMemory(void* memory, size_t)
{
    ::VirtualFree(memory, 0, MEM_RELEASE);
}

void discardMemory(void* memory, size_t size)
{
    ::VirtualAlloc(memory, size, MEM_RESET, PAGE_READWRITE);
}

} // namespace mortise::platform
