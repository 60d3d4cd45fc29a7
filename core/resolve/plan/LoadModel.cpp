#include "resolve/plan/LoadModel.h"

#include "resolve/Refusals.h"
#include "resolve/plan/Plan.h"

#include <ranges>

namespace mortise {
namespace {

using Need = Dependency::Need;

} // namespace

LoadModel::LoadModel(const Resolution& before) : m_before(before)
{
    for (ModIndex index = 0; index < ModIndex(before.status.size()); ++index) {
        m_constraints.add();
        const bool isShadowed = before.state(index) == ModStatus::State::Shadowed;
        if (isShadowed && before.mod(index).origin == Mod::Origin::Bundled)
            continue;
        m_usable.push_back(index);
        if (isShadowed)
            m_otherCopies[before.mod(index).id].push_back(index);
    }
    addServices();
    for (const ModIndex index : m_usable)
        addMod(index);
    for (const Cycle& cycle : before.cycles)
        forbid(before, cycle);
}

void LoadModel::addServices()
{
    QStringList contested;
    for (const ModIndex index : m_usable) {
        const Mod& mod = m_before.mod(index);
        for (const ProvidedService& provided : mod.provides) {
            std::vector<Provider>& providers = m_providers[provided.name];
            providers.push_back({index, index});
            if (providers.size() == 2)
                contested.append(provided.name);
        }
    }
    // Several providers may load, but the mods that require the service all get the same one.
    for (const QString& service : std::as_const(contested)) {
        // A chain of "one so far is bound" takes three rules a provider, where pairs would take one for each pair.
        Variables earlier;
        for (Provider& provider : m_providers[service]) {
            provider.bound = m_constraints.add();
            const Variable soFar = m_constraints.add();
            require(provider.bound, {provider.mod}, {});
            require(provider.bound, {soFar}, {});
            for (const Variable before : earlier)
                require(before, {soFar}, {});
            exclude(provider.bound, earlier, {.kind = Fact::Kind::OneProvider, .service = service});
            earlier = {soFar};
        }
    }
}

void LoadModel::addMod(ModIndex index)
{
    const Mod& mod = m_before.mod(index);
    if (const auto fault = refusals::unusable(m_before, mod)) {
        require(index, {}, {.kind = Fact::Kind::Unusable, .mod = index, .text = fault->reason});
        return;
    }
    if (m_before.state(index) == ModStatus::State::Shadowed)
        exclude(index, copiesOf(mod.id), {Fact::Kind::OneCopy, index});
    for (const Dependency& dependency : mod.dependencies) {
        if (dependency.target == Dependency::Target::Mod) {
            addModDependency(index, dependency);
        } else if (dependency.need == Need::Required) {
            require(index, {isProvided(dependency)}, {Fact::Kind::Declared, index, &dependency});
        }
    }
}

LoadModel::Variable LoadModel::isProvided(const Dependency& service)
{
    if (const auto known = m_provided.constFind(service.text()); known != m_provided.cend())
        return *known;
    Variables options;
    for (const Provider& provider : m_providers[service.name]) {
        const Contract* const contract = m_before.mod(provider.mod).contract(service.name);
        if (!contract || service.allows(contract->version))
            options.push_back(provider.bound);
    }
    const Variable provided = m_constraints.add();
    require(provided, std::move(options), {});
    return *m_provided.insert(service.text(), provided);
}

void LoadModel::addModDependency(ModIndex index, const Dependency& dependency)
{
    const Mod& mod = m_before.mod(index);
    const LoadRules& rules = mod.format->traits().load;
    const Fact fact{Fact::Kind::Declared, index, &dependency};
    Variables copies = copiesOf(dependency.name);
    const auto fits = [&](ModIndex copy) { return refusals::meetsBounds(mod, dependency, m_before.mod(copy)); };
    if (dependency.need == Need::Conflict) {
        std::erase_if(copies, std::not_fn(fits));
        if (refusals::isListedBuiltIn(m_before, mod, dependency.name))
            copies.push_back(builtIn(dependency.name));
        exclude(index, std::move(copies), fact);
    } else if (dependency.need == Need::Optional) {
        std::erase_if(copies, fits);
        if (copies.empty() || rules.optionalMods == LoadRules::OptionalMods::Nothing)
            return;
        if (std::ranges::count(copies, index) > 0)
            require(index, {}, fact);
        else
            exclude(index, std::move(copies), fact);
    } else if (copies.empty() && rules.builtInMods.contains(dependency.name)) {
        require(index, {builtIn(dependency.name)}, fact);
    } else {
        std::erase_if(
            copies, [&](ModIndex copy) { return !fits(copy) || m_before.mod(copy).placement == Mod::Placement::Last; });
        require(index, std::move(copies), fact);
    }
}

LoadModel::Variable LoadModel::builtIn(const QString& id)
{
    if (!m_builtIns.contains(id))
        m_builtIns.insert(id, m_constraints.add());
    return m_builtIns.value(id);
}

std::vector<ModIndex> LoadModel::copiesOf(const QString& id) const
{
    const ModIndex inUse = m_before.find(id);
    if (inUse < 0)
        return {};
    std::vector<ModIndex> copies = m_otherCopies.value(id);
    copies.insert(copies.begin(), inUse);
    return copies;
}

LoadModel::Variables LoadModel::variablesOf(const QString& id)
{
    Variables copies = copiesOf(id);
    if (copies.empty() && isBuiltIn(*m_before.workspace, id))
        copies.push_back(builtIn(id));
    return copies;
}

LoadModel::Variable LoadModel::loads(const QString& id)
{
    Variables copies = variablesOf(id);
    if (copies.size() == 1)
        return copies.front();
    const Variable goal = m_constraints.add();
    const Fact fact{.kind = copies.empty() ? Fact::Kind::Missing : Fact::Kind::Silent, .text = id};
    require(goal, std::move(copies), fact);
    return goal;
}

LoadModel::Variable LoadModel::copyLoads(const QString& id, const QString& folder)
{
    for (const ModIndex copy : copiesOf(id)) {
        if (m_before.workspace->relativePath(m_before.mod(copy).folder) == folder)
            return copy;
    }
    const Variable never = m_constraints.add();
    require(never, {}, {.kind = Fact::Kind::Missing, .text = folder});
    return never;
}

LoadModel::Variable LoadModel::isOff(const QString& id)
{
    const Variable off = m_constraints.add();
    exclude(off, variablesOf(id), {.kind = Fact::Kind::TurnedOff, .text = id});
    return off;
}

LoadModel::Variable LoadModel::isOff(Variable copy)
{
    const Variable off = m_constraints.add();
    exclude(off, {copy}, {});
    return off;
}

LoadModel::Variable LoadModel::isBound(const QString& service, const QString& id)
{
    Variables options;
    for (const Provider& provider : m_providers[service]) {
        if (m_before.mod(provider.mod).id == id)
            options.push_back(provider.bound);
    }
    const Variable goal = m_constraints.add();
    const Fact fact{
        .kind = options.empty() ? Fact::Kind::NoProvider : Fact::Kind::Chosen, .text = id, .service = service};
    require(goal, std::move(options), fact);
    return goal;
}

bool LoadModel::forbid(const Resolution& resolution, const Cycle& cycle)
{
    if (resolution.loads(cycle.ring.front()))
        return false;
    Variables oneIsOff;
    for (const ModIndex member : cycle.ring | std::views::drop(1))
        oneIsOff.push_back(isOff(member));
    require(cycle.ring.front(), std::move(oneIsOff), {.kind = Fact::Kind::Cycle, .text = resolution.ringText(cycle)});
    return true;
}

QMap<QString, ModIndex> LoadModel::bindings(const Constraints::Outcome& outcome) const
{
    QMap<QString, ModIndex> bound;
    for (const auto& [service, providers] : m_providers.asKeyValueRange()) {
        for (const Provider& provider : providers) {
            if (providers.size() > 1 && outcome.holds(provider.bound))
                bound.insert(service, provider.mod);
        }
    }
    return bound;
}

void LoadModel::require(Variable subject, Variables options, Fact fact)
{
    m_constraints.require(subject, std::move(options));
    m_facts.push_back(std::move(fact));
}

void LoadModel::exclude(Variable subject, Variables others, Fact fact)
{
    m_constraints.exclude(subject, std::move(others));
    m_facts.push_back(std::move(fact));
}

} // namespace mortise
