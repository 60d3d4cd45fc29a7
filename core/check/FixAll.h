#pragma once

#include "change/Change.h"
#include "check/Analysis.h"

namespace mortise::check {

struct Fixes {
    Change change;
    int count = 0;
    /// What checking gives once the change is applied.
    AnalysisPtr after;
};

/// Whether `fixAll` takes this finding on: an error or a warning whose fix is safe.
bool isFixedUnasked(const Diagnostic& finding);

/// One change with all of those fixes. They are tried in memory and checked again, round by round,
/// so fixes to one manifest build on each other, and one that would get a mod refused is left out.
Result<Fixes> fixAll(const AnalysisPtr& analysis, const CheckOptions& options);

} // namespace mortise::check
