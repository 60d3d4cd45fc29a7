#pragma once

#include "model/ModFormat.h"

#include <QDateTime>

namespace mortise {

/// One installed copy of an engine.
struct GameInstallation {
    enum class Source : uint8_t { System, Flatpak, Snap, Steam, Added };

    const ModFormat* format = nullptr;
    Source source = Source::System;
    /// Empty when unknown.
    QString version;
    /// The program that plays, and the arguments that always follow it. Empty when there is none.
    QStringList command;
    /// A program that only serves, where one is installed.
    QString server;
    /// The player's mods, worlds, settings and logs. It may not exist yet.
    QString userData;
    /// What came with the engine.
    QString sharedData;
};

/// What a list of targets shows of one. Opening `path` as a workspace gives the rest.
struct TargetSummary {
    QString name;
    QString path;
    QString gameId;
    QString gameTitle;
    /// An image file, or empty.
    QString picture;
    QDateTime lastPlayed;
};

/// Mods that are installed, switched and removed as one thing.
struct Package {
    enum class Kind : uint8_t { Pack, Game };

    Kind kind = Kind::Pack;
    QString id;
    QString title;
    QString folder;
    QString description;
    /// An image file, or empty.
    QString picture;
};

/// What a game's list says of each mod, in words that only its plugin reads.
using ListEntries = QMap<QString, QString>;

struct PlayCommand {
    QString program;
    QStringList arguments;
    /// Variables to add.
    QMap<QString, QString> environment;
};

/// What a format's plugin also implements when its mods belong to a game that can be installed on this machine.
/// It is called from several threads.
class Game {
public:
    virtual ~Game() = default;

    /// Those in the usual places and in `addedGameFolders()`, the preferred one first.
    virtual std::vector<GameInstallation> installations() const = 0;
    /// What a folder that the user names holds, if it is an installation.
    virtual std::optional<GameInstallation> installationAt(const QString& folder) const = 0;
    virtual std::vector<TargetSummary> targets(const GameInstallation& installation) const = 0;
    /// The folder of mods of the installed game with this id, or an empty string.
    virtual QString gameMods(const QString& id) const = 0;
    /// Plays `folder`, which is the target's path or a copy of it. The program is always an installation's.
    virtual Result<PlayCommand> playCommand(const Target& target, const QString& folder) const = 0;

    virtual ListEntries listEntries(const SourceText& list) const = 0;
    /// The UTF-8 text with these entries set, and all else kept. An empty one stands for a mod that was not listed.
    virtual Result<QByteArray> withEntries(const SourceText& list, const ListEntries& entries) const = 0;

    /// The pack or the game whose own folder this is.
    virtual std::optional<Package> packageAt(const QString&) const { return {}; }
    /// The names of the other targets that load this copy of an add-on.
    virtual QStringList otherUsers(const Target&, const Mod&) const { return {}; }
    /// Fails where playing a copy of the target's folder would still change the original.
    virtual Result<> checkCopyable(const Target&) const { return {}; }
};

/// Null for a format without one.
inline const Game* gameOf(const ModFormat* format)
{
    return dynamic_cast<const Game*>(format);
}

} // namespace mortise
