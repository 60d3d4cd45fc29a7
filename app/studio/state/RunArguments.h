#pragma once

#include "resolve/Resolution.h"

namespace mortise::studio {

/// The path and options that make a child `mortise` resolve as the studio has.
QStringList runArguments(const Resolution& resolution);

} // namespace mortise::studio
