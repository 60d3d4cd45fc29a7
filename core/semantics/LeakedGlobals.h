#pragma once

#include "semantics/Index.h"
#include "semantics/ModFacts.h"

namespace mortise::semantics {

/// A global that was most likely meant to be a local. A function has one for each name, at its first assignment.
struct LeakedGlobal {
    InFile<Definition> definition;
    /// False where it does no more than take up a name, or the mod does without `local` as a habit.
    bool canFail = true;
};

std::vector<LeakedGlobal> leakedGlobals(const Index& index, ModIndex mod);

} // namespace mortise::semantics
