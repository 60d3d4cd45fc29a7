#pragma once

#include "resolve/Resolution.h"

namespace mortise {

/// A ModFormat implements this if its game can refuse to start.
class StartRules {
public:
    virtual ~StartRules() = default;

    /// Those that depend on which mods are enabled. `ModFormat::checkFolders` gives the others.
    virtual std::vector<Diagnostic> startFaults(const Resolution& resolution) const = 0;
};

/// A `no-start` error.
Diagnostic startFault(Location location, const QString& message);
/// The one for a game that stops at these refused mods. It has no location, as each refusal has its own.
Diagnostic stoppedByRefusals(const Resolution& resolution, const std::vector<ModIndex>& refused);

/// For `Resolution::startFaults`.
std::vector<Diagnostic> findStartFaults(const Resolution& resolution);

} // namespace mortise
