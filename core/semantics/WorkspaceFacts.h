#pragma once

#include "semantics/FactReader.h"
#include "semantics/Index.h"

namespace mortise::semantics {

struct WorkspaceFacts {
    /// One for each of the workspace's mods.
    std::vector<ModFactsPtr> mods;
    FileFactsPtr gameStubs;
    int parsedCount = 0;
};

/// Reads every source file on all cores, and takes from `previous` what has not changed.
/// After a cancellation the result is incomplete.
WorkspaceFacts readFacts(const Workspace& workspace, const std::vector<const FactReader*>& readers,
                         const Index* previous, const Cancellation& cancellation);

} // namespace mortise::semantics
