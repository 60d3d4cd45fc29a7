#pragma once

#include "Installations.h"

namespace mortise::luanti {

/// The engine's worlds, games and packs on this machine.
class Worlds : public Game {
public:
    explicit Worlds(const ModFormat& luanti) : m_luanti(luanti), m_installations(luanti) {}

    /// A world, or the folder of add-ons in some user data.
    std::optional<Target> targetAt(const QString& root, const QStringList& libraries) const;

    std::vector<GameInstallation> installations() const override { return m_installations.all(); }
    std::optional<GameInstallation> installationAt(const QString& folder) const override;
    std::vector<TargetSummary> targets(const GameInstallation& installation) const override;
    QString gameMods(const QString& id) const override;
    Result<PlayCommand> playCommand(const Target& target, const QString& folder) const override;
    ListEntries listEntries(const SourceText& list) const override;
    Result<QByteArray> withEntries(const SourceText& list, const ListEntries& entries) const override;
    std::optional<Package> packageAt(const QString& folder) const override;
    QStringList otherUsers(const Target& target, const Mod& mod) const override;
    Result<> checkCopyable(const Target& target) const override;

private:
    /// The installation that would play what lies in `userData`, with that as its user data if it is not empty.
    GameInstallation engineFor(const QString& userData) const;

    const ModFormat& m_luanti;
    Installations m_installations;
};

} // namespace mortise::luanti
