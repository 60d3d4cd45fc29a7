#pragma once

#include "change/Change.h"

namespace mortise {

/// Of what is at `path` itself, without following a link. Times and permissions do not count.
Result<Fingerprint> fingerprintAt(const QString& path);

/// Of a file that holds these bytes.
Fingerprint fingerprintOf(const QByteArray& bytes);

} // namespace mortise
