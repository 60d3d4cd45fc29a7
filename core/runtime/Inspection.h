#pragma once

#include "runtime/RunningMods.h"

namespace mortise {

/// The reply to `inspect`.
Value inspectRun(RunContext& run, const RunningMods& running);

} // namespace mortise
