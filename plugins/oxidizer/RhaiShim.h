#pragma once

#include "Game.h"

#include <mortise/abi.h>

#include <atomic>

// The C interface of the Rust library in shim/, whose abi.rs and lib.rs mirror it. The bus is the native
// table, and values are the bytes of a ValueView.
namespace mortise::oxidizer {

/// A script that stands at the start of a line.
struct RhaiStop;

enum class RhaiQuestion : uint8_t {
    /// The calls under way, innermost first, each with the `name` that it called, and its `file` and `line`.
    Callers,
    /// An object of those in scope, and of `this`.
    Variables,
    /// An expression's value, worked out on copies.
    Look,
    CheckSyntax,
    Execute,
};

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

    /// The shim counts the script's calls here, if there is an `atLine`.
    uint32_t depth = 0;
    const std::atomic_bool* reportsLines = nullptr;
    /// Null for a run that nobody debugs, whose scripts then pay nothing.
    void (*atLine)(void* user, mortise_text file, uint32_t line, RhaiStop* stop) = nullptr;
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
    static constexpr uint32_t currentVersion = 4;
    /// Gets a value, or else a message.
    using TakeAnswer = void (*)(void* user, bool succeeded, mortise_text bytes);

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
    /// The first line from `line` on that has code, or 0.
    uint32_t (*lineWithCode)(mortise_text source, uint32_t line);
    void (*ask)(RhaiStop* stop, RhaiQuestion question, mortise_text code, TakeAnswer take, void* user);
    /// `RhaiQuestion::Look` for a script that is not running.
    void (*look)(RhaiScript* script, mortise_text code, TakeAnswer take, void* user);
};

} // namespace mortise::oxidizer
