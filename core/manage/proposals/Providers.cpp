#include "manage/proposals/Providers.h"

#include "base/Text.h"
#include "base/Tr.h"

namespace mortise {
namespace {

constexpr size_t mostPlannedCandidates = 12;

std::vector<CalledFunction> calledFunctions(const semantics::Index& code, const QString& service,
                                            const Resolution& enabled)
{
    QMap<QString, QStringList> callers;
    for (const semantics::Link* link : code.linksTo(semantics::Link::Target::Service, service)) {
        const Mod& caller = code.mod(link->mod);
        const ModIndex inUse = enabled.find(caller.id);
        const bool counts =
            inUse >= 0 && enabled.mod(inUse).folder == caller.folder && !enabled.profile.disabled.contains(caller.id);
        if (counts && link->kind == semantics::Link::Kind::Calls && !link->member.isEmpty() &&
            !caller.providesService(service) && !caller.tests.contains(link->location.file))
            callers[link->member].append(caller.id);
    }
    std::vector<CalledFunction> functions;
    for (const auto& [name, ids] : callers.asKeyValueRange()) {
        ids.removeDuplicates();
        functions.push_back({name, ids});
    }
    return functions;
}

QStringList whatBreaks(const ProviderComparison& comparison, const ProviderCandidate& candidate)
{
    const Resolution& after = *candidate.proposal.after.resolution;
    QStringList sentences;
    for (size_t i = 0; i < comparison.functions.size(); ++i) {
        QStringList callers = comparison.functions[i].callers;
        callers.removeIf([&](const QString& id) { return !after.loads(after.find(id)); });
        if (!candidate.has[i] && !callers.isEmpty())
            sentences.append(
                Tr::tr("It lacks '%1', called by %2.").arg(comparison.functions[i].name, listOfNames(callers)));
    }
    for (const ModIndex index : after.order) {
        const Dependency* const use = after.mod(index).dependency(Dependency::Target::Service, comparison.service);
        if (use && candidate.contract && !use->allows(candidate.contract->version))
            sentences.append(
                Tr::tr("'%1' would go without, as it asks for '%2'.").arg(after.mod(index).id, use->text()));
    }
    return sentences;
}

} // namespace

Result<ProviderComparison> compareProviders(const Intent& intent, const QString& service, const semantics::Index& code,
                                            const Cancellation& cancellation)
{
    const auto unpicked = propose(intent, cancellation);
    if (!unpicked)
        return unpicked.failure();
    const Resolution& start = *intent.start.resolution;
    const Resolution& base = unpicked->isPossible() ? *unpicked->after.resolution : start;
    ProviderComparison comparison{service, calledFunctions(code, service, base)};
    for (const ModIndex index : providersOf(start, service)) {
        ProviderCandidate candidate{start.workspace->mods[size_t(index)]};
        const Contract* const contract = candidate.mod->contract(service);
        candidate.contract = contract && contract->usable ? contract : nullptr;
        candidate.isBound = base.provider(service) == index;
        for (const CalledFunction& function : comparison.functions)
            candidate.has.push_back(candidate.contract && candidate.contract->function(function.name));
        comparison.candidates.push_back(std::move(candidate));
    }
    for (size_t index = 0; index < std::min(comparison.candidates.size(), mostPlannedCandidates); ++index) {
        auto planned = planCandidate(intent, comparison, index, cancellation);
        if (!planned)
            return planned.failure();
        comparison.candidates[index] = std::move(*planned);
    }
    return comparison;
}

Result<ProviderCandidate> planCandidate(const Intent& intent, const ProviderComparison& comparison, size_t index,
                                        const Cancellation& cancellation)
{
    ProviderCandidate candidate = comparison.candidates.at(index);
    if (std::exchange(candidate.isPlanned, true))
        return candidate;
    auto proposal = propose(withProvider(intent, comparison.service, candidate, false), cancellation);
    if (!proposal)
        return proposal.failure();
    candidate.proposal = std::move(*proposal);
    if (const ResolutionPtr& after = candidate.proposal.after.resolution) {
        candidate.breaks = whatBreaks(comparison, candidate);
        candidate.idleRivals = idleRivals(*after, comparison.service);
        candidate.idleRivals.removeIf([&](const QString& id) { return intent.request.load.contains(id); });
    }
    return candidate;
}

Intent withProvider(Intent intent, const QString& service, const ProviderCandidate& picked, bool disableRivals)
{
    if (intent.files.title().isEmpty())
        intent = choosing(intent.start, service, picked.mod->id);
    intent.request.bind.insert(service, picked.mod->id);
    intent.request.mayEnable = true;
    if (disableRivals)
        intent.request.disable += picked.idleRivals;
    return intent;
}

QStringList contestedServices(const Resolution& resolution)
{
    QHash<QString, int> providers;
    QStringList services;
    for (const ModIndex index : resolution.copyInUse) {
        for (const ProvidedService& provided : resolution.mod(index).provides) {
            if (resolution.mod(index).origin != Mod::Origin::Bundled && ++providers[provided.name] == 2)
                services.append(provided.name);
        }
    }
    services.sort();
    return services;
}

std::vector<ModIndex> idleRivals(const Resolution& resolution)
{
    std::vector<bool> isIdle(resolution.status.size());
    for (const Binding& binding : resolution.bindings) {
        for (const ModIndex candidate : binding.candidates) {
            if (candidate != binding.provider)
                isIdle[size_t(candidate)] = true;
        }
    }
    for (const Binding& binding : resolution.bindings) {
        if (binding.chosenByPlayer)
            isIdle[size_t(binding.provider)] = false;
    }
    std::vector<ModIndex> open;
    std::ranges::copy_if(resolution.order, std::back_inserter(open),
                         [&](ModIndex index) { return !isIdle[size_t(index)]; });
    while (!open.empty()) {
        const ModIndex index = open.back();
        open.pop_back();
        const std::vector<Dependency>& dependencies = resolution.mod(index).dependencies;
        for (size_t i = 0; i < dependencies.size(); ++i) {
            const ModIndex link = resolution.status[size_t(index)].links[i];
            const bool needs = dependencies[i].need == Dependency::Need::Required ||
                               dependencies[i].target == Dependency::Target::Service;
            if (link >= 0 && needs && isIdle[size_t(link)]) {
                isIdle[size_t(link)] = false;
                open.push_back(link);
            }
        }
    }
    std::vector<ModIndex> idle;
    std::ranges::copy_if(resolution.order, std::back_inserter(idle),
                         [&](ModIndex index) { return isIdle[size_t(index)]; });
    return idle;
}

QStringList idleRivals(const Resolution& resolution, const QString& service)
{
    QStringList ids;
    for (const ModIndex rival : idleRivals(resolution)) {
        if (resolution.mod(rival).providesService(service) && resolution.provider(service) != rival)
            ids.append(resolution.mod(rival).id);
    }
    return ids;
}

} // namespace mortise
