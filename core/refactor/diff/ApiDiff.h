#pragma once

#include "refactor/diff/ContractDiff.h"

namespace mortise::refactor {

/// Whose APIs are compared. An update in a world changes add-ons, which lie outside the workspace.
enum class ApiScope : uint8_t { OwnMods, AllMods };

/// Whether `before` has a mod with an inferred API that is not the same object in `after`. If not, there is no need to
/// read any code for `compareApis`.
bool mayChangeApis(const Workspace& before, const Workspace& after, ApiScope scope = ApiScope::OwnMods);

/// How the inferred APIs differ, by mod, with the calls in `callers` that each change
/// breaks. A function that has moved to another mod, or lives on as an alias, is not gone. A call that was edited since
/// `before` counts as adapted to new parameters.
std::vector<ServiceDiff> compareApis(const semantics::Index& before, const semantics::Index& after,
                                     const semantics::Index& callers, ApiScope scope = ApiScope::OwnMods);

} // namespace mortise::refactor
