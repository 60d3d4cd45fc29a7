#pragma once

#include "change/Change.h"

namespace mortise {

/// As release 0.1.0 stored it in the history. Unlike `fingerprintAt`, it counts a checkout's `.git/index`.
Result<Fingerprint> oldFingerprintAt(const QString& path);

} // namespace mortise
