#pragma once

#include <QSet>
#include <QStringList>

#include <memory>
#include <vector>

namespace mortise {

class ModFormat;

/// A folder in which an engine looks for mods.
struct SearchedFolder {
    enum class Role : uint8_t {
        /// The mods that come with the game.
        Game,
        /// The target's own, such as a world's `worldmods`.
        Own,
        AddOns,
    };

    /// It may not exist.
    QString path;
    Role role = Role::AddOns;
    /// What the game's list calls this folder, where it names copies by path.
    QString prefix;
};

/// What is played: a world, or a mods folder with its list. A game's shared folder of add-ons is described in the
/// same way, but has no `list`. All paths are absolute, and empty where there is no such thing.
struct Target {
    const ModFormat* format = nullptr;
    QString name;
    QString path;
    /// The game's own list of enabled mods, which may not exist yet.
    QString list;
    /// The ids that the list names, where the engine has mods of its own that it may name.
    QSet<QString> listed;

    QString gameId;
    QString gameTitle;
    /// Empty when the game was not found.
    QString gameFolder;
    /// Of the installation that would play it, such as "5.6.1".
    QString engineVersion;
    QString userData;

    std::vector<SearchedFolder> folders;
    /// Where `install` puts add-ons, and where it puts whole games.
    QString addOnFolder;
    QString gamesFolder;
    /// Why the engine would not start on it, such as that its game is not installed.
    QString fault;
};

using TargetPtr = std::shared_ptr<const Target>;

} // namespace mortise
