#pragma once

#include "catalogue/Connection.h"

namespace mortise::catalogue {

/// Why a release is fetched. A catalogue may count these apart.
enum class Purpose : uint8_t { Wanted, Needed, Update };

/// A catalogue's API, for the length of one job. It offers only what suits the workspace's engine, and may remember
/// answers. Its const functions are called from several threads at once.
class Service {
public:
    virtual ~Service() = default;

    /// What suits the workspace's game too, the most popular first.
    virtual Result<std::vector<Summary>> list() = 0;
    virtual Result<Details> details(const QString& package) = 0;
    /// The newest release of every package, by `packageKey`.
    virtual Result<QHash<QString, QString>> newestReleases() = 0;

    /// The id of the package that the player means by an id or a name. The failure says why there is none.
    virtual Result<QString> find(const QString& name) = 0;
    /// For each mod, as `Need::packages`.
    virtual Result<std::vector<QStringList>> packagesHolding(const QStringList& mods) = 0;
    /// For each package, the releases to choose from, the newest first. There are none where it is unknown.
    virtual Result<std::vector<std::vector<Release>>> releases(const QStringList& packages) = 0;
    /// For each source, a release to hand to `complete`; or nothing where the package is unknown.
    virtual Result<std::vector<std::optional<Release>>> exactReleases(const std::vector<PackageSource>& sources) = 0;
    /// What is known of a package from the answers so far.
    virtual Summary summary(const QString& package) const = 0;

    /// Fills in what a download needs. False where the release is gone.
    virtual Result<bool> complete(Release& release) const = 0;
    /// The address and the credentials of its archive.
    virtual Request downloadRequest(const Release& release, Purpose purpose) const = 0;
};

/// What a format's plugin also implements when its game has a catalogue of mods. It is called from several threads.
class Catalogue : public PackageSources {
public:
    /// For people.
    virtual QString catalogueTitle() const = 0;
    virtual QString builtInAddress() const = 0;
    /// What the player has set in the game; or empty.
    virtual QString configuredAddress(const Workspace&) const { return {}; }
    /// Whether this could be a package's id or name. Nothing else is ever sent, or made into a path.
    virtual bool isPackageName(const QString& text) const = 0;
    /// Both arguments outlive it.
    virtual std::unique_ptr<Service> service(const Connection& connection, const Workspace& workspace) const = 0;

    /// The name of the file, where the game reads the archive itself. Otherwise empty.
    virtual QString archiveName(const Release&) const { return {}; }
    /// Writes into an unpacked release what the game's own client would.
    virtual Result<> label(const QString& /*folder*/, const Release&) const { return {}; }
};

} // namespace mortise::catalogue
