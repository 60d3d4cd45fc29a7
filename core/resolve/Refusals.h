#pragma once

#include "resolve/Resolution.h"

/// Each way in which a mod is refused, in words.
namespace mortise::refusals {

/// A bad manifest, a folder that the game does not read, or a provided service whose contract is missing or bad.
std::optional<Refusal> unusableFiles(const Mod& mod);
/// Whether `found` meets the bounds of `dependency`, as the game of `asker` compares versions.
bool meetsBounds(const Mod& asker, const Dependency& dependency, const Mod& found);
/// Whether the mod lies in a subfolder where its game does not look.
bool liesTooDeep(const Mod& mod);

Refusal missing(const Dependency& dependency, const QString& nearMatch);
/// `mods` would meet the dependency, but are disabled.
Refusal disabled(const Dependency& dependency, const QStringList& mods);
Refusal outsideBounds(const Dependency& dependency, const Mod& found, const Version& version);
Refusal conflict(const Dependency& dependency);
Refusal needsLastMod(const Dependency& dependency);
Refusal onCycle(const Resolution& resolution, const Cycle& cycle);
Refusal fallsWith(const Resolution& resolution, const Dependency& dependency, ModIndex fallen);

} // namespace mortise::refusals
