#pragma once

#include "model/Workspace.h"

namespace mortise {

/// Mods are named by their index in `Workspace::mods`; -1 is none.
using ModIndex = int;

struct Refusal {
    enum class Kind : uint8_t {
        BadManifest,
        /// It lies in a subfolder that its game does not read.
        TooDeep,
        BadContract,
        NoContract,
        Conflict,
        MissingMod,
        MissingProvider,
        VersionMismatch,
        Cycle,
        /// Something that it requires is refused; `cause` is another mod.
        FallsWithAnother,
    };

    Kind kind = Kind::BadManifest;
    /// A sentence without the mod as its subject, such as "It requires the service 'tides', which no mod provides."
    QString reason;
    /// The mod at the root of it, which may be the refused mod itself.
    ModIndex cause = -1;
    /// The manifest line or fault behind it.
    Location location;
    /// The declaration that was not met, where there is one. It points into the refused mod.
    const Dependency* dependency = nullptr;
    /// The known name that a missing one probably misspells.
    QString nearMatch;
};

struct ModStatus {
    enum class State : uint8_t {
        Loads,
        Disabled,
        Refused,
        /// Another copy with its id counts instead.
        Shadowed,
        /// A stand-in that no mod asks for.
        Unused,
    };

    State state = State::Loads;
    std::optional<Refusal> refusal;
    /// For each of the mod's `dependencies`, the loading mod that meets it within its bounds, or -1.
    /// Conflicts and built-in mods give -1. Empty unless the mod loads.
    std::vector<ModIndex> links;
    /// What else in its own manifest would refuse it, once `refusal` is mended.
    std::vector<Refusal> furtherFaults;
};

struct Binding {
    ModIndex provider = -1;
    /// The loadable providers, by id. Stand-ins are among them only when bound.
    std::vector<ModIndex> candidates;
    bool chosenByPlayer = false;
};

/// Mods that wait for each other: each needs the next, and the last needs the first.
struct Cycle {
    std::vector<ModIndex> ring;
    /// The line of `ring[0]` that names `ring[1]`.
    Location location;
};

/// What would load, in what order, and why. It changes nothing.
struct Resolution {
    WorkspacePtr workspace;
    Profile profile;
    /// One for each of `workspace->mods`.
    std::vector<ModStatus> status;
    std::vector<ModIndex> order;
    /// Each service that a loading mod provides.
    QMap<QString, Binding> bindings;
    /// One for each knot of mods that require each other, and for each cycle that an engine refuses.
    std::vector<Cycle> cycles;
    /// For each id, the copy that counts.
    QHash<QString, ModIndex> copyInUse;
    /// Why the game would not start.
    std::vector<Diagnostic> startFaults;

    const Mod& mod(ModIndex index) const { return *workspace->mods[size_t(index)]; }
    ModStatus::State state(ModIndex index) const { return status[size_t(index)].state; }
    bool loads(ModIndex index) const { return index >= 0 && state(index) == ModStatus::State::Loads; }
    ModIndex find(const QString& id) const { return copyInUse.value(id, -1); }
    ModIndex provider(const QString& service) const;
    /// By id.
    std::vector<ModIndex> refused() const;
    /// "a -> b -> a", with arrows.
    QString ringText(const Cycle& cycle) const;
};

using ResolutionPtr = std::shared_ptr<const Resolution>;

/// Equal input gives equal output, whatever the order of files on disk.
ResolutionPtr resolve(WorkspacePtr workspace, Profile profile);

} // namespace mortise
