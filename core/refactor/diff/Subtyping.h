#pragma once

#include "model/Contract.h"

namespace mortise::refactor {

/// Whether every value of `narrow` passes as `wide`. Records compare by their fields, each in its own contract.
bool accepts(const Contract& wideContract, const Type& wide, const Contract& narrowContract, const Type& narrow);

/// The same for types that name no record.
bool accepts(const Type& wide, const Type& narrow);

} // namespace mortise::refactor
