#pragma once

#include "Command.h"
#include "runtime/RunOptions.h"

namespace mortise::cli {

/// The options of every command that runs mods: time, seed, consent to native code, and the limits.
QList<QCommandLineOption> runFlags();
RunOptions readRunFlags(const Invocation& call);

} // namespace mortise::cli
