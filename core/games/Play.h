#pragma once

#include "games/Game.h"

class QProcess;

namespace mortise {

/// What plays the workspace's target, or else why nothing can. During a search for a faulty mod it plays the trial.
Result<PlayCommand> playCommandFor(const Workspace& workspace);

/// Sets the program, its arguments and its environment. Use a plain QProcess, so that the game outlives Mortise.
void prepare(QProcess& process, const PlayCommand& command);

/// Where a search for a faulty mod keeps its copy of a target.
QString trialFolder(const QString& root);

} // namespace mortise
