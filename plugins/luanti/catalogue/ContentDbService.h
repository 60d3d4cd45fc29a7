#pragma once

#include "catalogue/Catalogue.h"

namespace mortise::luanti {

/// ContentDB's web API. A package's needs have no bounds, and are known only for its newest release, so the one release
/// on offer is the newest that takes this engine.
class ContentDbService final : public catalogue::Service {
public:
    /// `hidden` holds the flags of the packages that the player does not want to see.
    ContentDbService(const catalogue::Connection& connection, const Workspace& workspace, QStringList hidden);

    Result<std::vector<catalogue::Summary>> list() override;
    Result<catalogue::Details> details(const QString& package) override;
    Result<QHash<QString, QString>> newestReleases() override;
    Result<QString> find(const QString& name) override;
    Result<std::vector<QStringList>> packagesHolding(const QStringList& mods) override;
    Result<std::vector<std::vector<catalogue::Release>>> releases(const QStringList& packages) override;
    Result<std::vector<std::optional<catalogue::Release>>>
    exactReleases(const std::vector<PackageSource>& sources) override;
    catalogue::Summary summary(const QString& package) const override;
    Result<bool> complete(catalogue::Release& release) const override;
    catalogue::Request downloadRequest(const catalogue::Release& release, catalogue::Purpose purpose) const override;

private:
    struct PackageList {
        std::vector<catalogue::Summary> packages;
        /// By key, and by the keys that a package had before.
        QHash<QString, size_t> places;

        const catalogue::Summary* find(const QString& key) const;
    };
    /// What one package holds and requires.
    struct Contents {
        QString id;
        bool isGame = false;
        QStringList mods;
        QStringList required;
    };

    QString key(const QString& package) const { return m_connection.client().key(package); }
    QUrl packageAddress(const QString& package, const QStringList& rest, const catalogue::Query& query = {}) const;
    std::optional<catalogue::Summary> readSummary(const QJsonObject& json) const;
    /// `subject` is what the query is for.
    Result<catalogue::Query> engineQuery(const QString& subject);
    Result<> loadList(std::optional<PackageList>& list, const QStringList& hidden);
    /// Also those that are hidden, as the player has them or a friend has. Null for the unknown.
    Result<std::vector<const catalogue::Summary*>> lookUp(const QStringList& packages);
    Result<> loadContents();
    QSet<QString> packagesForOtherGames() const;
    QStringList inEnginesOrder(const QString& mod, const QStringList& packages) const;
    void readNeeds(const QJsonObject& answer);

    const catalogue::Connection& m_connection;
    const Workspace& m_workspace;
    const QStringList m_hidden;
    std::optional<catalogue::Query> m_engineQuery;
    std::optional<PackageList> m_shown;
    std::optional<PackageList> m_all;
    std::optional<std::vector<Contents>> m_contents;
    QHash<QString, std::vector<catalogue::Need>> m_needs;
};

} // namespace mortise::luanti
