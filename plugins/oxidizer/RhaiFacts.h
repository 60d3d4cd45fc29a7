#pragma once

#include "RhaiShim.h"
#include "check/Facts.h"

namespace mortise::oxidizer {

check::FileFacts readRhaiFacts(const RhaiShim& shim, const SourceText& source);

} // namespace mortise::oxidizer
