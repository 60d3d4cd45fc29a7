#pragma once

#include "catalogue/Client.h"
#include "manage/proposals/Proposal.h"

namespace mortise::semantics {
class FactReader;
}

namespace mortise::catalogue {

/// What a long job is given.
struct Work {
    Cancellation cancellation;
    /// Is told what is going on, and how much of that is done: from 0 to 1, or negative while that is not known.
    /// It is called on other threads, but on one at a time.
    std::function<void(const QString& step, double fraction)> progress;
    /// `Extensions::all<FactReader>()`, to find the calls that an update breaks.
    std::vector<const semantics::FactReader*> readers;
};

/// What the player wants from a catalogue.
struct Order {
    /// Packages to install, by id or by name.
    QStringList install;
    /// Installed packages to update, by id. One whose newer releases all clash with something stays, with a note.
    QStringList update;
    /// The ids of mods to get, where a package has them. See `missingMods`.
    QStringList mods;
    /// Archives and folders to install in the same step.
    QStringList files;
    /// A mod's id to the package to take it from.
    QMap<QString, QString> picks;
};

/// A needed mod that several packages hold.
struct Choice {
    QString mod;
    /// The one that the plan takes comes first. To take another, put it in `Order::picks` and ask again.
    std::vector<Summary> packages;
};

/// Downloaded, checked and unpacked, but not yet installed.
struct Delivery {
    /// Why the order cannot be met, as the facts that clash. Then the rest is empty.
    QStringList clash;
    /// To be proposed and applied like any other. Its effects hold release notes, the calls that an update breaks, and
    /// what could not be had.
    Intent intent;
    std::vector<Choice> choices;
};

/// Picks releases that fit together and with what is installed, and fetches them with all that they need.
/// Nothing changes but the cache, so it is cheap to ask again with other picks.
Result<Delivery> getting(const Client& client, const Setup& setup, const Order& order, const Work& work = {});

/// The ids of the mods that are enabled or that enabled mods require, and that are not installed in a version that
/// fits. Sorted. It does not use the network.
QStringList missingMods(const Setup& setup);

struct Outdated {
    InstalledPackage installed;
    /// The newest release for this game. `getting` tells its notes, and whether it fits.
    QString release;
};

/// It takes the same few requests for any number of packages.
Result<std::vector<Outdated>> findOutdated(const Client& client, const Workspace& workspace,
                                           const Cancellation& cancellation = {});

/// The same as far as a listing shows it, without the network.
std::vector<Outdated> findOutdated(const Client& client, const Workspace& workspace, const Listing& listing);

/// Whether importing this exported profile would fetch anything. It does not use the network.
bool importNeedsPackages(const Workspace& workspace, const QString& file);

/// As `importing`, along with the very releases that the profile names. One that the catalogue no longer has becomes a
/// warning, and keeps its entry.
Result<Intent> importingWithPackages(const Client& client, const Setup& setup, const QString& name, const QString& file,
                                     const Work& work = {});

} // namespace mortise::catalogue
