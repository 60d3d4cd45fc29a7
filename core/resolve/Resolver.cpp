#include "resolve/Resolver.h"

#include "base/Text.h"
#include "resolve/LoadOrder.h"
#include "resolve/Refusals.h"

namespace mortise {
namespace {

using State = ModStatus::State;
using Need = Dependency::Need;

} // namespace

Resolver::Resolver(Resolution& resolution) : m_result(resolution), m_requiredBy(resolution.workspace->mods.size()) {}

void Resolver::run()
{
    chooseCopies();
    indexDeclarations();
    for (const ModIndex index : m_enabled) {
        std::vector<Refusal> faults = ownFaults(index);
        if (faults.empty())
            continue;
        refuse(index, faults.front());
        m_result.status[size_t(index)].furtherFaults.assign(faults.begin() + 1, faults.end());
    }
    refuseDependants();
    refuseCycles();
    do {
        refuseDependants();
        for (Service& each : m_services)
            bind(each);
        joinStandIns();
    } while (refuseConflictsWithStandIns() || refuseOutsideBounds());
    link();
}

void Resolver::chooseCopies()
{
    const Workspace& workspace = *m_result.workspace;
    const auto merit = [&](ModIndex index) {
        const Mod& copy = mod(index);
        const bool isChosen = m_result.profile.copies.value(copy.id) == workspace.relativePath(copy.folder);
        return std::tuple(!isStandIn(index), !refusals::liesTooDeep(copy), isChosen, copy.rank, copy.version);
    };
    m_result.status.assign(workspace.mods.size(), {State::Shadowed});
    m_result.copyInUse.reserve(qsizetype(workspace.mods.size()));
    for (ModIndex index = 0; index < ModIndex(workspace.mods.size()); ++index) {
        const ModIndex rival = m_result.find(mod(index).id);
        if (rival < 0 || merit(index) > merit(rival))
            m_result.copyInUse.insert(mod(index).id, index);
    }
}

Resolver::Service& Resolver::service(const QString& name)
{
    Service*& found = m_servicesByName[name];
    if (!found)
        found = &m_services.emplace_back(Service{name});
    return *found;
}

void Resolver::indexDeclarations()
{
    std::vector<ModIndex> inUse(m_result.copyInUse.cbegin(), m_result.copyInUse.cend());
    sortById(m_result, inUse);
    for (const ModIndex index : inUse) {
        const bool isEnabled = !m_result.profile.disabled.contains(mod(index).id);
        m_result.status[size_t(index)].state = isEnabled ? State::Loads : State::Disabled;
        for (const ProvidedService& provided : mod(index).provides) {
            Service& rendered = service(provided.name);
            rendered.providers.push_back(index);
            rendered.loadableProviders += isEnabled;
        }
        if (!isEnabled)
            continue;
        m_enabled.push_back(index);
        for (const Dependency& dependency : mod(index).dependencies) {
            if (dependency.target == Dependency::Target::Service)
                service(dependency.name).consumers.emplace_back(index, &dependency);
            else if (const ModIndex needed = m_result.find(dependency.name);
                     needed >= 0 && countsAsRequired(index, dependency))
                m_requiredBy[size_t(needed)].emplace_back(index, &dependency);
        }
    }
}

bool Resolver::countsAsRequired(ModIndex index, const Dependency& dependency) const
{
    return dependency.need == Need::Required ||
           (dependency.need == Need::Optional && !refusals::liesTooDeep(mod(m_result.find(dependency.name))) &&
            mod(index).format->traits().load.optionalMods == LoadRules::OptionalMods::CountAsRequired);
}

std::vector<Refusal> Resolver::ownFaults(ModIndex index)
{
    std::vector<Refusal> faults;
    if (auto fault = refusals::unusable(m_result, mod(index)))
        faults.push_back(std::move(*fault));
    for (const Dependency& dependency : mod(index).dependencies) {
        std::optional<Refusal> fault;
        if (dependency.target == Dependency::Target::Service)
            fault = serviceFault(dependency);
        else if (dependency.need == Need::Conflict)
            fault = conflict(index, dependency);
        else
            fault = modFault(index, dependency);
        if (fault)
            faults.push_back(std::move(*fault));
    }
    return faults;
}

std::optional<Refusal> Resolver::modFault(ModIndex index, const Dependency& dependency)
{
    const LoadRules& rules = mod(index).format->traits().load;
    const ModIndex needed = m_result.find(dependency.name);
    const bool isRequired = dependency.need == Need::Required;
    const bool isBuiltIn = rules.builtInMods.contains(dependency.name);
    if (needed < 0 && !isBuiltIn)
        return isRequired ? std::optional(refusals::missing(dependency, nearName(dependency))) : std::nullopt;
    if (m_result.profile.disabled.contains(dependency.name))
        return isRequired ? std::optional(refusals::disabled(dependency, {dependency.name})) : std::nullopt;
    if (needed < 0 || (!isRequired && refusals::liesTooDeep(mod(needed))))
        return {};
    if (isRequired && mod(needed).placement == Mod::Placement::Last)
        return refusals::needsLastMod(dependency);
    if ((isRequired || rules.optionalMods != LoadRules::OptionalMods::Nothing) &&
        !refusals::meetsBounds(mod(index), dependency, mod(needed)))
        return refusals::outsideBounds(dependency, mod(needed), mod(needed).version);
    return {};
}

std::optional<Refusal> Resolver::serviceFault(const Dependency& dependency)
{
    if (dependency.need != Need::Required)
        return {};
    const Service& needed = service(dependency.name);
    if (needed.providers.empty())
        return refusals::missing(dependency, nearName(dependency));
    if (needed.loadableProviders > 0)
        return {};
    QStringList disabled;
    for (const ModIndex provider : needed.providers)
        disabled.append(mod(provider).id);
    return refusals::disabled(dependency, disabled);
}

std::optional<Refusal> Resolver::conflict(ModIndex index, const Dependency& dependency) const
{
    if (refusals::isListedBuiltIn(m_result, mod(index), dependency.name) &&
        !m_result.profile.disabled.contains(dependency.name))
        return refusals::conflict(dependency);
    const ModIndex other = m_result.find(dependency.name);
    if (other < 0 || other == index || m_result.state(other) == State::Disabled ||
        (isStandIn(other) && !m_joinedStandIns.contains(other)) || !dependency.allows(mod(other).version))
        return {};
    return refusals::conflict(dependency);
}

QString Resolver::nearName(const Dependency& dependency)
{
    QStringList& known = m_knownNames.at(size_t(dependency.target));
    if (known.isEmpty() && dependency.target == Dependency::Target::Mod) {
        known = m_result.copyInUse.keys();
    } else if (known.isEmpty()) {
        for (const Service& each : m_services) {
            if (!each.providers.empty())
                known.append(each.name);
        }
    }
    // Each look-up reads every name, so a workspace that is missing thousands gets suggestions for the first.
    constexpr qsizetype mostLookUps = 100;
    auto& found = m_nearNames.at(size_t(dependency.target));
    if (!found.contains(dependency.name) && found.size() < mostLookUps)
        found.insert(dependency.name, nearMatch(dependency.name, known));
    return found.value(dependency.name);
}

void Resolver::refuse(ModIndex index, Refusal refusal)
{
    if (!m_result.loads(index))
        return;
    if (refusal.cause < 0)
        refusal.cause = index;
    m_result.status[size_t(index)] = {State::Refused, std::move(refusal)};
    m_fallen.push_back(index);
}

void Resolver::refuseDependants()
{
    for (; !m_fallen.empty(); m_fallen.pop_front()) {
        const ModIndex fallen = m_fallen.front();
        const auto fallWithIt = [&](ModIndex dependant, const Dependency& dependency) {
            if (m_result.loads(dependant))
                refuse(dependant, refusals::fallsWith(m_result, dependency, fallen));
        };
        for (const auto& [dependant, dependency] : m_requiredBy[size_t(fallen)])
            fallWithIt(dependant, *dependency);
        for (const ProvidedService& provided : mod(fallen).provides) {
            Service& lost = service(provided.name);
            if (--lost.loadableProviders > 0)
                continue;
            for (const auto& [consumer, dependency] : lost.consumers) {
                if (dependency->need == Need::Required)
                    fallWithIt(consumer, *dependency);
            }
        }
    }
}

void Resolver::refuseCycles()
{
    Adjacency waits(m_result.status.size());
    for (const ModIndex index : m_enabled) {
        if (!m_result.loads(index))
            continue;
        for (const Dependency& dependency : mod(index).dependencies) {
            if (!refusesCycle(mod(index), dependency))
                continue;
            if (const ModIndex needed = linkOf(dependency); waitsFor(m_result, index, dependency, needed))
                waits[size_t(index)].push_back(needed);
        }
    }
    for (const std::vector<ModIndex>& knot : knots(m_result, waits)) {
        const Cycle& cycle = m_result.cycles.emplace_back(shortestCycle(m_result, waits, knot));
        const Refusal refusal = refusals::onCycle(m_result, cycle);
        for (const ModIndex member : knot)
            refuse(member, refusal);
    }
}

void Resolver::bind(Service& service) const
{
    Binding& binding = service.binding = {};
    const QString choice = m_result.profile.providers.value(service.name);
    ModIndex standIn = -1;
    for (const ModIndex provider : service.providers) {
        if (!m_result.loads(provider))
            continue;
        if (mod(provider).id == choice)
            binding = {provider, binding.candidates, true};
        if (!isStandIn(provider) || binding.provider == provider)
            binding.candidates.push_back(provider);
        else if (standIn < 0)
            standIn = provider;
    }
    if (binding.candidates.empty() && standIn >= 0)
        binding.candidates.push_back(standIn);
    if (binding.chosenByPlayer || binding.candidates.empty())
        return;

    // Equal bounds are tested once, however many mods state them.
    QHash<QString, std::pair<const Dependency*, int>> demands;
    for (const auto& [index, dependency] : service.consumers) {
        if (binding.candidates.size() > 1 && m_result.loads(index) && dependency->need == Need::Required) {
            auto& demand = demands[dependency->text()];
            demand = {dependency, demand.second + 1};
        }
    }
    const auto merit = [&](ModIndex provider) {
        const Version& version = mod(provider).contract(service.name)->version;
        int met = 0;
        for (const auto& [dependency, mods] : std::as_const(demands))
            met += dependency->allows(version) ? mods : 0;
        return std::pair(met, version);
    };
    binding.provider =
        binding.candidates.size() == 1 ? binding.candidates[0] : std::ranges::max(binding.candidates, {}, merit);
}

void Resolver::joinStandIns()
{
    const auto asks = [&](ModIndex index) { return !isStandIn(index) || m_joinedStandIns.contains(index); };
    const auto anyAsks = [&](const auto& declarations) {
        return std::ranges::any_of(declarations, [&](const auto& declaration) { return asks(declaration.first); });
    };
    const auto isWanted = [&](ModIndex standIn) {
        return anyAsks(m_requiredBy[size_t(standIn)]) ||
               std::ranges::any_of(mod(standIn).provides, [&](const ProvidedService& provided) {
                   const Service& rendered = service(provided.name);
                   const Binding& binding = rendered.binding;
                   return binding.provider == standIn ? binding.chosenByPlayer || anyAsks(rendered.consumers)
                                                      : binding.provider < 0 && anyAsks(rendered.consumers);
               });
    };
    for (qsizetype before = -1; std::exchange(before, m_joinedStandIns.size()) != m_joinedStandIns.size();) {
        for (const ModIndex index : m_enabled) {
            if (!asks(index) && isWanted(index))
                m_joinedStandIns.insert(index);
        }
    }
}

bool Resolver::refuseConflictsWithStandIns()
{
    for (const ModIndex index : m_enabled) {
        for (const Dependency& dependency : mod(index).dependencies) {
            if (auto fault = dependency.need == Need::Conflict ? conflict(index, dependency) : std::nullopt)
                refuse(index, std::move(*fault));
        }
    }
    return !m_fallen.empty();
}

bool Resolver::refuseOutsideBounds()
{
    for (const Service& each : m_services) {
        if (each.binding.provider < 0)
            continue;
        const Mod& provider = mod(each.binding.provider);
        const Version& version = provider.contract(each.name)->version;
        for (const auto& [consumer, dependency] : each.consumers) {
            if (dependency->need == Need::Required && !dependency->allows(version))
                refuse(consumer, refusals::outsideBounds(*dependency, provider, version));
        }
    }
    return !m_fallen.empty();
}

ModIndex Resolver::linkOf(const Dependency& dependency) const
{
    const bool isService = dependency.target == Dependency::Target::Service;
    const ModIndex target =
        isService ? m_servicesByName.value(dependency.name)->binding.provider : m_result.find(dependency.name);
    if (dependency.need == Need::Conflict || !m_result.loads(target))
        return -1;
    return dependency.allows(isService ? mod(target).contract(dependency.name)->version : mod(target).version) ? target
                                                                                                               : -1;
}

void Resolver::link()
{
    for (const ModIndex index : m_enabled) {
        if (isStandIn(index) && !m_joinedStandIns.contains(index))
            m_result.status[size_t(index)] = {State::Unused};
    }
    for (const Service& each : m_services) {
        if (m_result.loads(each.binding.provider))
            m_result.bindings.insert(each.name, each.binding);
    }
    for (const ModIndex index : m_enabled) {
        if (!m_result.loads(index))
            continue;
        for (const Dependency& dependency : mod(index).dependencies)
            m_result.status[size_t(index)].links.push_back(linkOf(dependency));
        m_result.order.push_back(index);
    }
}

} // namespace mortise
