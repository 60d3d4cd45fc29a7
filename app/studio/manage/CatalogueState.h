#pragma once

#include "catalogue/Getting.h"
#include "shell/Shell.h"

namespace mortise::studio {

/// What is known of the open folder's catalogue: its packages, and which of them are installed or out of date.
/// It reads the cache and the folder, and never uses the network.
class CatalogueState : public QObject {
    Q_OBJECT

public:
    explicit CatalogueState(Shell& shell);

    /// Whether the folder's game has a catalogue.
    bool exists() const { return m_exists; }
    /// Its copies share their connections. It is there whenever `listing()` is.
    const std::optional<catalogue::Client>& client() const { return m_known.client; }
    /// Null until one has been fetched, now or on an earlier day.
    const catalogue::ListingPtr& listing() const { return m_known.listing; }
    bool isInstalled(const catalogue::Summary& package) const;
    /// Whether a mod of its name is here, from wherever it came.
    bool hasNamesake(const catalogue::Summary& package) const;
    const std::vector<catalogue::Outdated>& outdated() const { return m_known.outdated; }
    /// Null unless it is installed and has a newer release.
    const catalogue::Outdated* outdated(const catalogue::Summary& package) const;
    /// The same for the package that a mod belongs to.
    const catalogue::Outdated* outdated(const Mod& mod) const;

    void setListing(catalogue::ListingPtr listing);
    /// Adds what a check for updates has found.
    void setChecked(std::vector<catalogue::Outdated> outdated);

signals:
    void changed();

private:
    struct Known {
        std::optional<catalogue::Client> client;
        catalogue::ListingPtr listing;
        /// By the client's keys.
        QSet<QString> installed;
        std::vector<catalogue::Outdated> outdated;
    };

    static Known read(const WorkspacePtr& workspace, catalogue::ListingPtr listing,
                      const std::vector<catalogue::Outdated>& checked);
    void refresh();

    Session& m_session;
    bool m_exists = false;
    /// The snapshot that was read last.
    std::weak_ptr<const Workspace> m_read;
    catalogue::ListingPtr m_fetched;
    std::vector<catalogue::Outdated> m_checked;
    Known m_known;
    Job m_reading;
};

} // namespace mortise::studio
