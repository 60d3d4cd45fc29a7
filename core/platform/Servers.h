#pragma once

#include "base/Result.h"

/// What it takes to run a game's server as a child.
namespace mortise::platform {

/// A UDP port of the loopback address that is free at this moment.
Result<int> freeLoopbackPort();

/// Makes a file whose reader waits until another process writes to it.
Result<> makeNamedPipe(const QString& path);

/// The memory that a process holds, or 0 when that is not known.
size_t residentBytes(qint64 processId);
/// The processor time that a process has used, or 0 when that is not known.
double processorSeconds(qint64 processId);

} // namespace mortise::platform
