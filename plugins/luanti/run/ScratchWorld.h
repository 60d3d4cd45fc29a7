#pragma once

#include "base/Text.h"
#include "platform/ScratchFolder.h"
#include "run/Engine.h"
#include "run/ModLayout.h"

namespace mortise::luanti {

/// Values for minetest.conf, by key.
using ServerSettings = QMap<QString, QString>;

/// A temporary folder with an empty world that loads the probe and a resolution's mods, and with the server's settings
/// and user data. It links to the mods, or copies them where the user may not make links.
class ScratchWorld {
public:
    /// The server gets the player's settings, then `settings`, then those that keep it confined to this computer.
    static Result<std::unique_ptr<ScratchWorld>> make(const Resolution& resolution, const ModFormat& luanti,
                                                      const Engine& engine, ServerSettings settings);

    QString path() const { return m_folder->path(); }
    QString world() const { return path() + u"/world"_s; }
    QString settingsFile() const { return path() + u"/server.conf"_s; }
    /// One of the files that probe/channel.lua names.
    QString channelFile(const QString& name) const { return world() + u"/mortise/"_s + name; }

    /// `text` with each path that leads through the world to a mod replaced by the real one.
    QString withRealPaths(QString text) const;

private:
    Result<> addMods(const Resolution& resolution, const ModLayout& layout, const Engine& engine);
    Result<> addProbe(const QString& firstMod);
    Result<> link(const QString& below, const QString& real);

    std::unique_ptr<ScratchFolder> m_folder;
    bool m_canLink = true;
    /// Paths in the world, with the real folders that they stand for.
    std::vector<std::pair<QString, QString>> m_realFolders;
};

} // namespace mortise::luanti
