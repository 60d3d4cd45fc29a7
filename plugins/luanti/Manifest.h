#pragma once

#include "model/ModFormat.h"

namespace mortise::luanti {

bool isModName(const QString& name);
/// Reads mod.conf, and depends.txt where the engine would.
void readManifest(const ModFolder& folder, Mod& mod);

/// Edits the file that the engine takes this mod's dependencies from.
std::optional<TextEdit> addDependency(const Files& files, const Mod& mod, const Dependency& dependency);

} // namespace mortise::luanti
