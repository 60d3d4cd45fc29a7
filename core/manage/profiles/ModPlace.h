#pragma once

#include "games/Game.h"
#include "resolve/Resolution.h"

namespace mortise {

/// Whose a mod is, from the player's side.
enum class ModOwner : uint8_t {
    /// Mortise may update and remove it.
    Player,
    /// It comes with the game.
    Game,
    /// It lies in a read-only folder, such as the system's add-ons.
    Library,
    StandIn,
};

ModOwner ownerOf(const Workspace& workspace, const Mod& mod);

/// Why the player cannot turn this copy on or off, as a sentence; empty when they can.
QString whyNotSwitchable(const Workspace& workspace, const Mod& mod);

/// The outermost pack that it lies in, or else its game. It reads a file, so ask once for each `Mod::package`.
std::optional<Package> packageOf(const Mod& mod);

/// Whether it is managed along with its `package`. It is not where the pack or the game itself has been opened.
bool isInPackage(const Workspace& workspace, const Mod& mod);

/// The mods of the pack that has this id, folder name or path; none if there is no such pack.
std::vector<ModIndex> packMembers(const Workspace& workspace, const QString& name);

} // namespace mortise
