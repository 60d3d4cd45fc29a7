#pragma once

#include "refactor/diff/ContractDiff.h"
#include "semantics/Query.h"

namespace mortise::refactor {

/// For a change inside a result or a payload: replaces each call and subscription among its sites by the places that
/// read the field, or hand on a table that holds it. A site whose value cannot be followed stays.
void narrowToReads(ContractChange& change, semantics::Query& query);

} // namespace mortise::refactor
