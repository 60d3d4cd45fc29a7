#pragma once

#include "model/Workspace.h"

namespace mortise {

struct StoredProfile;

/// Which package of a catalogue something was installed from.
struct PackageSource {
    /// The catalogue's id for it, such as "author/name".
    QString package;
    /// The catalogue's id for the release. As a `Version` it orders releases, and is held against bounds.
    QString release;

    bool operator==(const PackageSource&) const = default;
};

/// What a format's plugin also implements when its installs say where they came from.
class PackageSources {
public:
    virtual ~PackageSources() = default;

    /// A fixed word for the game's catalogue, which exported profiles carry.
    virtual QString catalogueId() const = 0;
    /// `whole` is a mod, or a pack or a game as `asOneMod` gives it.
    virtual std::optional<PackageSource> sourceOf(const Mod& whole) const = 0;
    /// Equal for two spellings of one package's id.
    virtual QString packageKey(const QString& package) const { return package; }
};

struct InstalledPackage {
    PackageSource source;
    /// The mod's or the pack's id.
    QString name;
    /// Its folder or its archive.
    QString path;
    /// Empty where the game's mods state none.
    QString version;
    /// As indexes into `Workspace::mods`.
    std::vector<int> mods;
    bool isGame = false;
};

/// What the player installed from the game's catalogue, in the order of the workspace's mods. A link or a checkout of a
/// repository is someone's work, and is left out. It reads a file for each, so keep it off the GUI's thread.
std::vector<InstalledPackage> installedPackages(const Workspace& workspace);

/// For an export: writes into a profile the source of each package that it uses. The entry of one that it wants, and
/// that is not installed, stays.
void namePackages(StoredProfile& profile, const Workspace& workspace);
/// What `namePackages` wrote of one catalogue.
std::vector<PackageSource> sharedPackages(const StoredProfile& profile, const QString& catalogueId);

} // namespace mortise
