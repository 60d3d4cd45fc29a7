#pragma once

/// Marks a class of the core that has signals. On Windows, other modules would otherwise know a signal by the address
/// of a stub, and `connect` would not find it. cmake/Windows.cmake defines it for them.
#ifndef MORTISE_SIGNALS
#define MORTISE_SIGNALS
#endif
