#pragma once

#include "catalogue/Listing.h"
#include "manage/install/Sources.h"

#include <chrono>

namespace mortise::catalogue {

class Catalogue;
class Network;
class Transport;

struct ClientOptions {
    /// In place of the game's own setting and of the built-in address.
    QString address;
    /// A transfer that brings next to nothing for this long has failed.
    std::chrono::milliseconds patience = std::chrono::seconds(20);
    /// Before a busy server is asked again. It doubles each time.
    std::chrono::milliseconds firstWait = std::chrono::milliseconds(500);
    /// In place of the network.
    std::shared_ptr<Transport> transport;
};

/// The way to a workspace's catalogue. It is a cheap value, for any thread. Each function that takes a Cancellation
/// uses the network and waits for it, so keep those off the GUI's thread.
class Client {
public:
    /// Whether the workspace's game has a catalogue.
    static bool exists(const Workspace& workspace);
    /// Fails without one, and for an address that is not a web address. It does not use the network.
    static Result<Client> open(WorkspacePtr workspace, ClientOptions options = {});

    /// The catalogue's name, for people.
    QString title() const;
    const QUrl& address() const { return m_address; }
    const ClientOptions& options() const { return m_options; }
    const Catalogue& catalogue() const { return *m_catalogue; }
    Network& network() const { return *m_network; }

    /// The last one that was fetched, however old; or null.
    ListingPtr cachedListing() const;
    /// From the cache for as long as the catalogue allows that.
    Result<ListingPtr> listing(const Cancellation& cancellation) const;
    Result<Details> details(const QString& package, const Cancellation& cancellation) const;
    /// The bytes of an image file. They are cached.
    Result<QByteArray> picture(const QUrl& address, const Cancellation& cancellation) const;

    /// Equal for two spellings of one id. Use it to compare a `Summary::id` with a `PackageSource::package`.
    QString key(const QString& package) const;
    /// The keys of the packages that are installed in `workspace`. It reads files.
    QSet<QString> installedKeys(const Workspace& workspace) const;

private:
    Client(const Catalogue& catalogue, WorkspacePtr workspace, QUrl address, ClientOptions options);
    QString listingFile() const;

    const Catalogue* m_catalogue;
    WorkspacePtr m_workspace;
    QUrl m_address;
    ClientOptions m_options;
    std::shared_ptr<Network> m_network;
};

} // namespace mortise::catalogue
