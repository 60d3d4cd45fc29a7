#pragma once

#include "base/Components.h"
#include "resolve/Resolution.h"

namespace mortise {

/// Ignoring case, as every list of mods is sorted.
void sortById(const Resolution& resolution, std::vector<ModIndex>& mods);

/// Whether `mod` must load after `link`, the mod that meets its dependency.
bool waitsFor(const Resolution& resolution, ModIndex mod, const Dependency& dependency, ModIndex link);

/// The groups of mods that all wait for each other. Groups and their members are sorted by id.
std::vector<std::vector<ModIndex>> knots(const Resolution& resolution, const Adjacency& waits);

/// The shortest ring through a knot's first mod.
Cycle shortestCycle(const Resolution& resolution, const Adjacency& waits, const std::vector<ModIndex>& knot);

/// Puts `resolution.order`, which is sorted by id, into load order, and notes the required cycles.
void putInLoadOrder(Resolution& resolution);

/// The same mods in another order that their dependencies allow. Two mods keep their order when others come and go.
ResolutionPtr withShuffledOrder(const Resolution& resolution, uint32_t seed);

/// Whether the mod's game refuses a cycle that this dependency is part of.
bool refusesCycle(const Mod& mod, const Dependency& dependency);

} // namespace mortise
