#pragma once

#include "runtime/Runtime.h"

namespace mortise {

/// Carries out one line of `run --stdin`, and writes its reply to `sink`.
void obeyCommand(Runtime& runtime, std::string_view line, RecordSink& sink);

} // namespace mortise
