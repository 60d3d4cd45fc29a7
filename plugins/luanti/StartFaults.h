#pragma once

#include "resolve/Resolution.h"

namespace mortise::luanti {

/// The plain folder that keeps the engine from finding the mod in `folder`, or an empty string.
QString unsearchedFolderAround(const ModFolder& folder);

/// What is wrong with the game's and the world's own files, and folders that the engine would fail to load.
std::vector<Diagnostic> checkFolders(const Workspace& workspace);

/// What stops the engine, given the mods that are enabled.
std::vector<Diagnostic> startFaults(const Resolution& resolution, const ModFormat& luanti);

} // namespace mortise::luanti
