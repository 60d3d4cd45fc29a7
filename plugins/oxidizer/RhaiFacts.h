#pragma once

#include "RhaiShim.h"
#include "semantics/Facts.h"

namespace mortise::oxidizer {

semantics::FileFacts readRhaiFacts(const RhaiShim& shim, const SourceText& source);

} // namespace mortise::oxidizer
