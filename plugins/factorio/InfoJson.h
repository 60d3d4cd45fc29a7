#pragma once

#include "model/ModFormat.h"

namespace mortise::factorio {

/// From an item of `dependencies`, such as "? name >= 1.2.0".
std::optional<Dependency> parseDependency(const QString& text);

void readInfo(const ModFolder& folder, Mod& mod);

/// Gives nothing for a mod in a zip file.
std::optional<TextEdit> addDependency(const Files& files, const Mod& mod, const Dependency& dependency);

} // namespace mortise::factorio
