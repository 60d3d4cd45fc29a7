#pragma once

#include "games/Game.h"

namespace mortise::factorio {

/// The game's installations on this machine, each with its one mods folder.
class Installations : public Game {
public:
    explicit Installations(const ModFormat& factorio) : m_factorio(factorio) {}

    /// A folder with a mod-list.json, or an installation's mods folder that has none yet.
    std::optional<Target> targetAt(const QString& root, const QStringList& libraries) const;

    std::vector<GameInstallation> installations() const override;
    std::optional<GameInstallation> installationAt(const QString& folder) const override;
    std::vector<TargetSummary> targets(const GameInstallation& installation) const override;
    QString gameMods(const QString& id) const override;
    Result<PlayCommand> playCommand(const Target& target, const QString& folder) const override;
    ListEntries listEntries(const SourceText& list) const override;
    Result<QByteArray> withEntries(const SourceText& list, const ListEntries& entries) const override;

private:
    const ModFormat& m_factorio;
};

} // namespace mortise::factorio
