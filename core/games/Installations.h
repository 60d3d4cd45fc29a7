#pragma once

#include "games/Game.h"

namespace mortise {

struct InstalledGame {
    GameInstallation installation;
    /// The one played last comes first.
    std::vector<TargetSummary> targets;
};

/// It may ask an installed program for its version, so keep it off the GUI's thread.
std::vector<InstalledGame> findInstalledGames(const std::vector<const ModFormat*>& formats);

/// Such as "Flatpak".
QString sourceName(GameInstallation::Source source);

/// The folders that the user has named as a game's, such as an unpacked download. Both programs share them.
QStringList addedGameFolders();
/// Fails while their file cannot be read, which leaves them out.
Result<> checkAddedGameFolders();
/// Fails when no game is found in it.
Result<> addGameFolder(const QString& folder, const std::vector<const ModFormat*>& formats);
Result<> forgetGameFolder(const QString& folder);

/// The folder of mods of the installed game with this id, to be used as a library.
Result<QString> installedGameMods(const QString& id, const std::vector<const ModFormat*>& formats);

/// For plugins: the installation whose user data this is, or else the preferred one; null when there is none.
const GameInstallation* installationFor(const std::vector<GameInstallation>& all, const QString& userData);
/// For plugins: whether two paths lead to one place.
bool isSameFolder(const QString& a, const QString& b);
/// For plugins: the path of an installed program with one of these names, or an empty string.
QString findProgram(const QStringList& names);

} // namespace mortise
