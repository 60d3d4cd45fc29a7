#pragma once

#include "author/docs/Catalogue.h"

namespace mortise::author {

/// Tables with a column for each provider's contract, in which the rows that differ stand out.
/// Empty unless the service has rival contracts.
QString comparisonHtml(const check::Index& index, const ServiceDoc& service);

} // namespace mortise::author
