#pragma once

#include "runtime/Runtime.h"

namespace mortise {

/// Carries out one line of `run --stdin`, and writes its reply to `sink`.
void obeyCommand(Runtime& runtime, std::string_view line, RecordSink& sink);

// Its parts, for a run that keeps its own count of commands and frames.
/// A longer line of input is cut there.
size_t longestCommand(const RunOptions& options);
Result<Value> readCommand(std::string_view line, const RunOptions& options);
/// 0 for none.
uint64_t commandId(ValueView command);
void writeReply(RecordSink& sink, ValueView command, uint64_t frame, const Result<Value>& outcome);
/// Of the command `step`.
Result<uint64_t> framesToStep(ValueView command);
Value stepReply(const RunClock& clock);

} // namespace mortise
