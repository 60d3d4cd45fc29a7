#pragma once

#include "refactor/extract/CallerFile.h"

namespace mortise::refactor {

/// What an extraction does to one of the other mods, its manifest included.
struct CallerMod {
    Refactoring edits;
    std::vector<FunctionUse> uses;
    /// How many `Game:isModEnabled` calls become `Services.has`.
    int guardCount = 0;
    bool isRewritten = false;
};

Result<CallerMod> rewriteCallerMod(const semantics::ModFacts& mod, const Extraction& extraction, const Files& files);

} // namespace mortise::refactor
