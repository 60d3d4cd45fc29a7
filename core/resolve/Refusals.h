#pragma once

#include "resolve/Resolution.h"

/// Each way in which a mod is refused, in words.
namespace mortise::refusals {

/// A bad manifest, or a provided service whose contract is missing or bad.
std::optional<Refusal> unusableFiles(const Mod& mod);
Refusal missing(const Dependency& dependency, const QString& nearMatch);
/// `mods` would meet the dependency, but are disabled.
Refusal disabled(const Dependency& dependency, const QStringList& mods);
Refusal outsideBounds(const Dependency& dependency, const Mod& found, const Version& version);
Refusal conflict(const Dependency& dependency);
Refusal needsLastMod(const Dependency& dependency);
Refusal onCycle(const Resolution& resolution, const Cycle& cycle);
Refusal fallsWith(const Resolution& resolution, const Dependency& dependency, ModIndex fallen);

} // namespace mortise::refusals
