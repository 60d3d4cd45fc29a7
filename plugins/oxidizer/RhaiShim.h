#pragma once

#include "Game.h"

#include <mortise/abi.h>

// The C interface of the Rust library in shim/, whose abi.rs and lib.rs mirror it. The bus is the native
// table, and values are the bytes of a ValueView.
namespace mortise::oxidizer {

/// What the host decides or stores for one mod.
struct RhaiKeeper {
    void* user = nullptr;
    /// The shim counts this. Past the ceiling, an allocation ends the process.
    ptrdiff_t heldBytes = 0;
    ptrdiff_t ceilingBytes = 0;
    /// The shim sets these during each call of the bus.
    mortise_text file{};
    uint32_t line = 0;

    /// Whether the mod may hold `bytes` more. After a no, the script unwinds, and then calls `outOfMemory`.
    bool (*mayGrow)(void* user, size_t bytes) = nullptr;
    void (*outOfMemory)(void* user, const mortise_fault* where) = nullptr;
    /// Simulated seconds.
    double (*now)(void* user) = nullptr;
    void (*needsGame)(void* user, mortise_text function) = nullptr;
    /// Empty when there is none.
    mortise_text (*stored)(void* user, Shelf shelf, mortise_text key) = nullptr;
    void (*store)(void* user, Shelf shelf, mortise_text key, mortise_text value) = nullptr;
};

struct RhaiFile {
    mortise_text path;
    mortise_text text;
    /// Its path from the folder that holds the mod, by which `import` finds it.
    mortise_text name;
    /// False for a file that can only be imported.
    bool isScript;
};

struct RhaiScript;

/// Faults and results come through the `fail` and `reply` of the script's table.
struct RhaiShim {
    static constexpr uint32_t currentVersion = 3;

    uint32_t version;
    RhaiScript* (*create)(const mortise_host* table, RhaiKeeper* keeper);
    void (*destroy)(RhaiScript* script);
    /// The code in use stays until `run`.
    void (*compile)(RhaiScript* script, const RhaiFile* files, size_t count);
    void (*run)(RhaiScript* script);
    /// `clock` is null, or a frame's two arguments.
    void (*call)(RhaiScript* script, mortise_text callback, const double* clock);
    void (*evaluate)(RhaiScript* script, mortise_text code);
    /// Frees its code and its `this`, as soon as it is not running.
    void (*clear)(RhaiScript* script);
    /// Parses a file, and hands `take` its functions, its imports and its calls of the bus as JSON. For any thread.
    void (*facts)(mortise_text source, void (*take)(void* user, mortise_text json), void* user);
};

} // namespace mortise::oxidizer
