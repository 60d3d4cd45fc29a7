#pragma once

#include "base/Value.h"

#include <QStringList>

namespace mortise {

/// Which native libraries the user lets run. Any one of these is enough.
struct NativeConsent {
    bool everything = false;
    /// SHA-256 of a library's bytes, in lower-case hex.
    QStringList hashes;
    /// Absolute paths.
    QStringList folders;
};

struct RunLimits {
    double callbackSeconds = 2;
    /// In one callback that cannot be interrupted, before the process ends.
    double stuckSeconds = 10;
    /// For each script language, and again for the events that wait or are retained.
    size_t memoryBytes = size_t(1) << 30;
    size_t waitingEvents = 1'000'000;
    ValueLimits value;
};

struct RunOptions {
    double dt = 1.0 / 60;
    int64_t seed = 0;
    /// Picks another load order that the dependencies allow; 0 for the usual one.
    uint32_t shuffle = 0;
    /// Leaves out the records of publishing, delivering and calling.
    bool quiet = false;
    /// Times each mod from the start. Otherwise that begins with the first `inspect`.
    bool measureCosts = false;
    RunLimits limits;
    NativeConsent native;
};

} // namespace mortise
