#pragma once

#include "semantics/Index.h"

namespace mortise::refactor {

/// One difference between two versions of a contract.
struct ContractChange {
    /// Which of the callers it concerns.
    enum class Reach : uint8_t {
        Everyone,
        Calls,
        /// Those whose value for `argument` may not fit `type`.
        Argument,
        /// Those that give `argument` by its name.
        ArgumentName,
        /// Those that call by `call_service`.
        JsonCalls,
        /// Those that read `path` in the result at `position`.
        Result,
        /// Those that read `path` in the payload.
        Subscribers,
    };

    QString message;
    bool breaksCallers = false;
    /// A mod that renders the old contract has to change in order to render the new one.
    bool breaksProviders = false;
    Reach reach = Reach::Calls;
    /// The function or event.
    QString member;
    /// Its old name and position.
    QString argument;
    size_t position = 0;
    /// Its new type, which is nil when it is gone.
    Type type;
    /// The fields that lead to what changed inside the argument, result or payload, and that as text.
    QStringList path;
    QString field;
    /// Other paths may lead to that field too.
    bool isRecursive = false;
    /// From `findBrokenSites`.
    std::vector<semantics::Link> sites;

    /// Such as "breaks callers".
    QString verdict() const;
    /// Each site as "file:line".
    QStringList places(const Workspace& workspace) const;
};

/// How one service, or the inferred API of one mod, has changed.
struct ServiceDiff {
    QString id;
    /// The mod that holds the contract, if any.
    QString mod;
    /// Nothing where the service is absent.
    std::optional<Version> before;
    std::optional<Version> after;
    std::vector<ContractChange> changes;
    /// The new contract, which defines the types in `changes`.
    std::shared_ptr<const Contract> contract;
    /// `id` and the versions are those of a mod without a contract.
    bool isInferred = false;

    bool breaksCallers() const;
    /// It breaks callers, and its version does not say so. An inferred API promises nothing, so it fails only when a
    /// call that breaks is known.
    bool fails() const;
    /// Such as "tides  1 → 2  (sea)".
    QString heading() const;
    /// To raise the version, where that is called for; otherwise empty.
    QString advice() const;
};

/// A contract, and the id of its mod.
using OwnedContract = std::pair<QString, const Contract*>;

/// Those of the workspace's own mods, unusable ones too.
std::vector<OwnedContract> contractsOf(const Workspace& workspace);

/// The services that differ, by id. Each contract is held against the same mod's, or else another mod's with its id.
/// Unusable contracts are passed over, and docs and `impl` are not compared. `around`, which may be null, has the
/// types of the services that a side names but lacks.
std::vector<ServiceDiff> compareContracts(std::span<const OwnedContract> before, std::span<const OwnedContract> after,
                                          const Workspace* around);

/// Fills in the calls, subscriptions and reads of a field in `code` that each change breaks, or may break for all the
/// text shows.
void findBrokenSites(std::span<ServiceDiff> diffs, const semantics::Index& code);

/// The changes that break callers, and where, in a few sentences. Paths are relative to `workspace`.
QString breakageText(const ServiceDiff& diff, const Workspace& workspace);

} // namespace mortise::refactor
