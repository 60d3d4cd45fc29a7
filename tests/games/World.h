#pragma once

#include "support/Folder.h"
#include "support/LuantiServer.h"
#include "support/Program.h"

namespace mortise::test {

/// A home folder with Luanti's user data: the game `g`, and the world `w` on it.
struct World {
    World(std::initializer_list<std::pair<QString, QByteArray>> files, const QByteArray& lines = {})
    {
        write("games/g/game.conf", "title = G\n");
        write("games/g/mods/.keep", "");
        write("mods/.keep", "");
        write("worlds/w/world.mt", "gameid = g\nbackend = sqlite3\n" + lines);
        for (const auto& [relative, bytes] : files)
            write(relative, bytes);
    }

    QString path() const { return home.path(".minetest/worlds/w"); }
    void write(const QString& relative, const QByteArray& bytes) const { home.write(".minetest/" + relative, bytes); }
    QByteArray read(const QString& relative) const { return home.read(".minetest/" + relative); }
    ServerRun play(int steps = 1) const { return runLuantiServer(home.path(), path(), steps); }

    Folder home;
};

} // namespace mortise::test
