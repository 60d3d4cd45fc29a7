#pragma once

#include "manage/proposals/Proposal.h"
#include "semantics/Index.h"

namespace mortise {

/// A function of a service, and the enabled mods whose code calls it.
struct CalledFunction {
    QString name;
    QStringList callers;
};

struct ProviderCandidate {
    ModPtr mod;
    /// Null when its contract is missing or unusable.
    const Contract* contract = nullptr;
    bool isBound = false;
    /// For each of the called functions, whether its contract has it.
    std::vector<bool> has;
    /// A plan takes time for every mod, so only the first candidates get one. Without it the fields below are empty.
    bool isPlanned = false;
    /// What picking it would enable and disable, or why it cannot be picked.
    Proposal proposal;
    /// What would load, but work worse with it, as sentences.
    QStringList breaks;
    /// The other providers that picking it would leave with nothing to do.
    QStringList idleRivals;
};

/// What the chooser shows, whichever way the player came to it.
struct ProviderComparison {
    QString service;
    std::vector<CalledFunction> functions;
    std::vector<ProviderCandidate> candidates;
};

/// Works out `intent` with each provider in turn; one without a title stands for the choice alone.
/// `code` is an index of the workspace of `intent.start`.
Result<ProviderComparison> compareProviders(const Intent& intent, const QString& service, const semantics::Index& code,
                                            const Cancellation& cancellation = {});

/// The candidate with its plan, made now if it has none.
Result<ProviderCandidate> planCandidate(const Intent& intent, const ProviderComparison& comparison, size_t index,
                                        const Cancellation& cancellation = {});

/// `intent` with one provider picked, and optionally its idle rivals disabled.
Intent withProvider(Intent intent, const QString& service, const ProviderCandidate& picked, bool disableRivals);

/// The services that several installed mods provide, sorted. Stand-ins do not count.
QStringList contestedServices(const Resolution& resolution);

/// The loading providers of a service that is bound to another, unless a mod needs them or they are bound by choice.
std::vector<ModIndex> idleRivals(const Resolution& resolution);
/// The ids of those that provide `service`.
QStringList idleRivals(const Resolution& resolution, const QString& service);

} // namespace mortise
