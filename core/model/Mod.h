#pragma once

#include "base/Diagnostic.h"
#include "model/Contract.h"

#include <QStringList>

#include <memory>

namespace mortise {

class ModFormat;

/// Something that a manifest says about another mod or a service.
struct Dependency {
    enum class Target : uint8_t { Mod, Service };
    enum class Need : uint8_t { Required, Optional, Conflict };

    Target target = Target::Mod;
    Need need = Need::Required;
    QString name;
    /// All must hold.
    std::vector<Bound> bounds;
    /// False when the target need not load first.
    bool orders = true;
    /// An optional mod that is enabled along with the mod that names it.
    bool isRecommended = false;
    /// Of the name.
    Location location;

    bool allows(const Version& version) const;
    /// The name with its bounds, such as "injuries >= 2".
    QString text() const;
    bool operator==(const Dependency&) const = default;
};

struct ProvidedService {
    QString name;
    Location location;

    bool operator==(const ProvidedService&) const = default;
};

/// One copy of a mod, as its files describe it. All paths are absolute.
struct Mod {
    enum class Origin : uint8_t {
        Workspace,
        /// Read-only: it gets no findings and no edits.
        Library,
        /// A stand-in that comes with Mortise; read-only too.
        Bundled,
    };
    enum class Placement : uint8_t { First, Normal, Last };

    QString id;
    QString name;
    Version version;
    QString author;
    QString link;
    QString description;
    /// An image that shows it, or empty. Read it through `Workspace::files`.
    QString picture;

    const ModFormat* format = nullptr;
    Origin origin = Origin::Workspace;
    /// May lie inside an archive; read it through `Workspace::files`.
    QString folder;
    /// Empty when the format needs none and the mod has none.
    QString manifest;
    /// The folders between the root that it was found under and the mod, such as "Packs/Core".
    QString pack;
    /// The folder of the outermost pack that it lies in, or else of its game; empty for neither.
    QString package;
    /// Unless empty: the folder around it that its game does not look into.
    QString unsearchedFolder;
    /// Its game loads it whatever the list says.
    bool isAlwaysOn = false;
    /// The versions of the game that take it.
    std::vector<Bound> gameBounds;
    /// Among copies with one id, a higher rank wins before versions are compared.
    int rank = 0;
    Placement placement = Placement::Normal;

    std::vector<ProvidedService> provides;
    std::vector<Dependency> dependencies;
    /// Every contract file, provided or not.
    std::vector<Contract> contracts;

    /// What runs at the start, in order.
    QStringList scripts;
    QStringList scenes;
    QStringList tests;
    /// Every file of code, by path: the three lists above, and whatever they might load.
    QStringList sources;
    /// The other files that its code may name, such as pictures, by path below the folder.
    QStringList assets;
    /// The file that the manifest's native library resolves to; it may not exist.
    QString nativeLibrary;

    /// What reading it found, such as `bad-manifest`, `bad-contract`, `unknown-key` and `unreadable`.
    std::vector<Diagnostic> diagnostics;

    /// The first `bad-manifest` error, which refuses the mod.
    const Diagnostic* manifestFault() const;
    bool providesService(QStringView service) const;
    const Contract* contract(QStringView service) const;
    /// Its strongest declaration of a need, conflicts aside, or null.
    const Dependency* dependency(Dependency::Target target, QStringView name) const;
    /// Where to point at the mod as a whole: its manifest, or else its first script.
    Location location() const;

    void report(const QString& rule, Severity severity, Location location, const QString& message);
    bool operator==(const Mod&) const = default;
};

using ModPtr = std::shared_ptr<const Mod>;

} // namespace mortise
