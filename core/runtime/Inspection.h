#pragma once

#include "runtime/RunningMods.h"

namespace mortise {

/// The reply to `inspect`.
Value inspectRun(RunContext& run, const RunningMods& running);

/// What `ask` gives, such as `ModCode::scenes`, asked under the limits of a callback.
Value askCode(HostedCode& host, Value (ModCode::*ask)());

} // namespace mortise
