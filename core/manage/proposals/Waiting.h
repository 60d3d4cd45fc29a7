#pragma once

#include "resolve/Resolution.h"

namespace mortise {

/// The player's mods that are off, that lacked something they require `before`, and that find it all installed `after`.
/// Sorted.
QStringList noLongerWaiting(const Resolution& before, const Resolution& after);

} // namespace mortise
