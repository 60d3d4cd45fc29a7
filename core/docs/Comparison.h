#pragma once

#include "docs/DocIndex.h"
#include "markup/Html.h"

namespace mortise::docs {

/// Tables with a column for each provider's contract, in which the rows that differ stand out.
/// Empty unless the service has rival contracts.
Html comparisonHtml(const semantics::Index& index, const ServiceDoc& service);

} // namespace mortise::docs
