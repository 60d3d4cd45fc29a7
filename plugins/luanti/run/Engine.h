#pragma once

#include "games/Game.h"
#include "model/Workspace.h"

namespace mortise::luanti {

/// The installed programs that run a workspace's mods.
struct Engine {
    /// The program, and the arguments that make it a server.
    QStringList server;
    /// Empty when only a server is installed.
    QString client;
    QString version;
    /// The player's minetest.conf, which need not exist.
    QString settingsFile;
};

/// Fails with what to install.
Result<Engine> findEngine(const Game& game, const Workspace& workspace);

} // namespace mortise::luanti
