#pragma once

#include "manage/Manager.h"

/// What the player can ask of the catalogue. Each shows its progress and then a plan, and changes nothing before the
/// player confirms that.
namespace mortise::studio {

/// `ids` are the catalogue's, and `titles` are for the player.
void installPackages(Manager& manager, const QStringList& ids, const QStringList& titles);
/// Finds the packages that hold these mods.
void getMods(Manager& manager, const QStringList& ids);
void updatePackage(Manager& manager, const InstalledPackage& package);
void updateAll(Manager& manager);
/// Only marks what is out of date.
void checkForUpdates(Manager& manager);
/// Fetches the packages that an exported profile names and this folder lacks, if there are any.
void importSharedProfile(Manager& manager, const QString& name, const QString& file);

} // namespace mortise::studio
