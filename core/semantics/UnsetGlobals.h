#pragma once

#include "semantics/Index.h"
#include "semantics/ModFacts.h"

namespace mortise::semantics {

/// A use of something that nobody sets. A file has one for each name, at its worst use.
struct UnsetUse {
    InFile<GlobalUse> use;
    /// The start of the use's path that is not set.
    QStringView path;
    /// An error keeps the mod from loading, and a note is in code that nothing uses.
    Severity severity = Severity::Warning;
    /// The state that it runs in; null where the mod has its own globals.
    const LuaState* state = nullptr;
};

/// The mod's reads of globals that neither its game nor any mod sets.
std::vector<UnsetUse> undefinedGlobals(const Index& index, ModIndex mod);

/// The mod's calls of functions that a shared table plainly lacks.
std::vector<UnsetUse> lackingFunctions(const Index& index, ModIndex mod);

} // namespace mortise::semantics
