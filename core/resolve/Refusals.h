#pragma once

#include "resolve/Resolution.h"

/// Each way in which a mod is refused, in words.
namespace mortise::refusals {

/// What refuses a mod whichever others are enabled: a bad manifest, a folder that the game does not read, another
/// version of the game, or a provided service whose contract is missing or bad.
std::optional<Refusal> unusable(const Resolution& resolution, const Mod& mod);
/// Whether `id` comes with the game of `asker` and lies in no folder, while the game's list shows that it is installed.
bool isListedBuiltIn(const Resolution& resolution, const Mod& asker, const QString& id);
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
