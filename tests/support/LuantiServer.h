#pragma once

#include <QMap>
#include <QString>

namespace mortise::test {

/// What the real Luanti server did with a world.
struct ServerRun {
    /// It loaded its mods and began to play.
    bool started = false;
    /// The folder of each mod that it loaded, by name, with links resolved. Empty unless it started.
    QMap<QString, QString> loaded;
    /// All that it printed.
    QString output;
};

/// The installed `luantiserver` or `minetestserver`. Without one the test program stops, as `./dev test` installs it.
QString luantiServer();

/// Starts the server on `world`, bound to the loopback address, and stops it after `steps` server steps.
/// Its user data is `home`/.minetest, whose minetest.conf it reads and to whose debug.txt it logs.
/// It runs in the world itself, so it adds its databases there, and may add lines to world.mt.
ServerRun runLuantiServer(const QString& home, const QString& world, int steps = 1);

} // namespace mortise::test
