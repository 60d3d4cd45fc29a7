#pragma once

#include "refactor/Refactoring.h"
#include "semantics/Index.h"

namespace mortise::refactor {

struct ExtractRequest {
    /// A global table, or a dotted path to one.
    QString global;
    QString service;
    /// The mod that will provide it. Needed only when several mods define functions in such a table.
    QString mod;
};

/// Turns a table that other mods call into a service, and rewrites those mods to call that.
Result<Refactoring> extractService(const semantics::Index& index, const ExtractRequest& request);

/// The tables whose functions other mods call, the most called first, each with a service id to offer.
std::vector<ExtractRequest> extractableTables(const semantics::Index& index);

} // namespace mortise::refactor
