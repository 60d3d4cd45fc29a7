#pragma once

#include "Home.h"
#include "catalogue/Getting.h"
#include "support/CatalogueServers.h"

namespace mortise::test {

/// A home folder whose commands use one catalogue, with an empty cache.
class Player : public Home {
public:
    /// `workspace` is below the home folder.
    explicit Player(QString catalogue, QString workspace = u".minetest/worlds/w"_s);
    /// One who has Factorio 2.0, and is logged in.
    explicit Player(const PortalServer& portal);

    QString workspace() const { return folder.path(m_workspace); }
    /// The arguments of `env` that run a command in the workspace. A `+` within a word stands for a space.
    QStringList command(const QString& words) const;
    Outcome mortise(const QString& words) const { return runProgram(u"env"_s, command(words)); }
    /// The ids of the mods that load, sorted.
    QString loading() const;
    /// The games' files, without what Mortise keeps for itself.
    QMap<QString, QByteArray> gameFiles() const;

    Setup setup() const;
    /// It waits only briefly before it asks again.
    catalogue::Client client(std::chrono::milliseconds patience = std::chrono::seconds(60)) const;

private:
    QString m_catalogue;
    QString m_workspace;
};

} // namespace mortise::test
