#pragma once

#include "docs/DocIndex.h"
#include "graph/Drawing.h"

namespace mortise::docs {

/// A service between its providers and its first few users, as an `svg` element. Empty when it has no user and no
/// rival.
QByteArray serviceGraphSvg(const semantics::Index& index, const ServiceDoc& service,
                           const graph::Palette& palette = {});

} // namespace mortise::docs
