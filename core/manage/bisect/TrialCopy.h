#pragma once

#include "resolve/Resolution.h"

namespace mortise {

/// The world or the like that `path` is, or whose list it is, if trials there must be played on a copy: a game that
/// is opened with mods missing drops what they stored. An empty `path` stands for the workspace itself.
std::optional<Target> targetToCopy(const Workspace& workspace, const QString& path);

/// Makes a fresh copy of `target` in the workspace's `trialFolder`, with a list that loads what `trial` loads.
Result<> copyForTrial(const Target& target, const Resolution& trial);

Result<> removeTrialCopy(const QString& root);

} // namespace mortise
