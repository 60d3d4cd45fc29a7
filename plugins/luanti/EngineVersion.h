#pragma once

#include "Conf.h"
#include "model/Target.h"
#include "model/Version.h"

namespace mortise::luanti {

/// Whether the installed engine is older than `version`. One that is not known counts as the current one.
bool isOlderThan(const Target* target, QStringView version);

/// A warning if a mod.conf or game.conf says that it is not for the installed engine, which tries it all the same.
std::optional<Diagnostic> checkEngineVersion(const Conf& conf, const Target* target);

} // namespace mortise::luanti
