#pragma once

#include "resolve/Resolution.h"

namespace mortise {

/// A declaration in another mod's manifest that names a mod, or a service that the mod is bound to.
struct Dependant {
    ModIndex mod = -1;
    const Dependency* dependency = nullptr;
};

/// Who needs this mod, among the mods that load or are refused.
std::vector<Dependant> dependantsOf(const Resolution& resolution, ModIndex mod);

/// One sentence on why the mod loads or does not.
QString explainState(const Resolution& resolution, ModIndex mod);

/// What became of one of the mod's declarations, such as "from ul_Health" or "not installed".
QString explainDependency(const Resolution& resolution, const Dependency& dependency);

} // namespace mortise
