#pragma once

#include <cstddef>
#include <cstdint>

/// Memory straight from the system.
namespace mortise::platform {

/// Maps memory at an address whose low 32 bits are `lowBits`. Null when the system has none.
void* mapMemory(uint32_t lowBits, size_t size);
/// Addresses that take up memory only once they are used, in large pages where the system has those. Null when it
/// has no such range.
void* reserveMemory(size_t size);
/// Makes a part of such a range ready for use. False when the system cannot promise that much.
bool commitMemory(void* memory, size_t size);
void unmapMemory(void* memory, size_t size);
/// Gives the memory back to the system but keeps its addresses, which may be used again.
void discardMemory(void* memory, size_t size);

} // namespace mortise::platform
