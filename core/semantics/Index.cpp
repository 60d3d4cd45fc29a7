#include "semantics/Index.h"

#include "base/Text.h"
#include "semantics/CodeHost.h"
#include "semantics/ModFacts.h"
#include "semantics/SharedGlobals.h"
#include "semantics/Slips.h"

namespace mortise::semantics {

namespace {

/// Equal for two contracts that promise the same.
QString promisesOf(const Contract& contract)
{
    QStringList parts{contract.version.text()};
    const auto addType = [&parts](const std::optional<Type>& type) { parts << (type ? type->text() : QString()); };
    for (const ContractFunction& function : contract.functions) {
        parts << u"function"_s << function.name;
        for (const TypedName& argument : function.args)
            parts << argument.name << argument.type.text();
        addType(function.returns);
    }
    for (const TypedName& type : contract.types) {
        parts << u"type"_s << type.name << type.type.text();
        for (const TypedName& field : type.type.fields)
            parts << field.name << field.type.text();
    }
    for (const ContractEvent& event : contract.events) {
        parts << u"event"_s << event.name;
        addType(event.payload);
    }
    return parts.join(u'\n');
}

} // namespace

Index::Index(ResolutionPtr resolution, std::vector<ModFactsPtr> facts, FileFactsPtr gameStubs)
    : m_resolution(std::move(resolution)),
      m_facts(std::move(facts)),
      m_gameStubs(std::move(gameStubs)),
      m_hosted(m_facts.size())
{
    for (ModIndex index = 0; index < modCount(); ++index) {
        if (m_resolution->state(index) != ModStatus::State::Shadowed)
            addMod(index);
    }
    askHosts();
}

void Index::addMod(ModIndex index)
{
    for (const ProvidedService& service : mod(index).provides) {
        if (const Contract* contract = mod(index).contract(service.name))
            m_contracts[service.name].append({index, contract});
    }
    for (const CodeService* service : facts(index).codeServices())
        m_codeServicesById[service->contract.id] << m_codeServices.emplace_back(ProvidedInCode{index, service});
}

void Index::askHosts()
{
    std::map<const CodeHost*, std::vector<ModIndex>> modsByHost;
    for (ModIndex index = 0; index < modCount(); ++index)
        modsByHost[&facts(index).host()].push_back(index);
    for (const auto& [host, mods] : modsByHost) {
        std::vector<HostedMod> found = host->placeMods(*this, mods);
        const auto strays = std::make_shared<SharedGlobals>();
        for (size_t at = 0; at < found.size(); ++at) {
            for (const FileFactsPtr& file : facts(mods[at]).files()) {
                const auto runsIt = [&file](const LuaState& state) {
                    return std::ranges::binary_search(state.files, file->path, std::less(), &FileFacts::path);
                };
                if (std::ranges::none_of(found[at].states, runsIt))
                    strays->add(mods[at], *file);
            }
            found[at].strayGlobals = strays;
            m_hosted[size_t(mods[at])] = std::move(found[at]);
        }
    }
    for (HostedMod& hosted : m_hosted) {
        for (Link& link : hosted.links) {
            const QString other = otherMod(link);
            link.declared = link.declared || other.isEmpty() || other == mod(link.mod).id ||
                            mod(link.mod).dependency(Dependency::Target::Mod, other) ||
                            (link.owner >= 0 && mod(link.owner).placement == Mod::Placement::First);
        }
    }
}

QString Index::otherMod(const Link& link) const
{
    return link.owner >= 0 ? mod(link.owner).id : link.target == Link::Target::Mod ? link.name : QString();
}

const FileFacts* Index::fileFacts(const QString& path) const
{
    const ModIndex holder = workspace().modAt(path);
    return holder < 0 ? nullptr : facts(holder).file(path).get();
}

std::span<const HeldContract> Index::contracts(const QString& service) const
{
    const auto found = m_contracts.constFind(service);
    return found == m_contracts.cend() ? std::span<const HeldContract>() : std::span(found->data(), found->size());
}

HeldContract Index::contract(const QString& service) const
{
    const std::span<const HeldContract> all = contracts(service);
    if (all.size() > 1) {
        const auto bound = std::ranges::find(all, m_resolution->provider(service), &HeldContract::mod);
        if (bound != all.end())
            return *bound;
    }
    return all.empty() ? HeldContract() : all.front();
}

std::vector<HeldContract> Index::contractsOf(const QString& service) const
{
    const std::span<const HeldContract> declared = contracts(service);
    std::vector<HeldContract> all(declared.begin(), declared.end());
    const ModIndex first = contract(service).mod;
    std::ranges::stable_partition(all, [first](const HeldContract& held) { return held.mod == first; });
    for (const ProvidedInCode& made : codeServicesNamed(service))
        all.push_back({made.mod, &made.service->contract});
    return all;
}

std::vector<HeldContract> Index::distinctContracts(const QString& service) const
{
    const std::scoped_lock lock(m_answersLock);
    if (const auto known = m_distinctContracts.constFind(service); known != m_distinctContracts.cend())
        return *known;
    // More variants than this are no longer told apart, which keeps the work for each provider small.
    constexpr size_t mostOfOneVersion = 32;
    std::vector<HeldContract>& distinct = m_distinctContracts[service];
    QHash<QString, QSet<QString>> seenByVersion;
    for (const HeldContract& held : contracts(service)) {
        if (!held.contract->usable || mod(held.mod).origin == Mod::Origin::Bundled)
            continue;
        QSet<QString>& seen = seenByVersion[held.contract->version.text()];
        const QString promises = promisesOf(*held.contract);
        if (size_t(seen.size()) < mostOfOneVersion && !seen.contains(promises)) {
            seen.insert(promises);
            distinct.push_back(held);
        }
    }
    return distinct;
}

QString Index::misspeltName(Dependency::Target target, const QString& name) const
{
    const std::scoped_lock lock(m_answersLock);
    const auto [answer, isNew] = m_misspelt.try_emplace({target, name});
    const auto search = [&name, &best = answer->second](const auto& byName) {
        for (auto other = byName.keyBegin(); other != byName.keyEnd(); ++other) {
            if (isSlipOf(name, *other) && (best.isEmpty() || *other < best))
                best = *other;
        }
    };
    if (isNew && target == Dependency::Target::Mod)
        search(m_resolution->copyInUse);
    else if (isNew)
        search(m_contracts);
    return answer->second;
}

bool Index::isUsedAcrossMods(QStringView global) const
{
    std::call_once(m_usesFound, [this] {
        for (const HostedMod& hosted : m_hosted) {
            for (const Link& link : hosted.links)
                m_usedAcrossMods.insert(rootOf(link.member));
        }
    });
    return m_usedAcrossMods.contains(global);
}

QStringList Index::serviceNames() const
{
    QStringList names = m_contracts.keys();
    names.sort();
    return names;
}

ModIndex Index::ownerOf(const QString& name) const
{
    for (qsizetype dot = name.indexOf(u'.'); dot > 0; dot = name.indexOf(u'.', dot + 1)) {
        const QString prefix = name.first(dot);
        const ModIndex holder = contract(prefix).mod;
        const ModIndex namesake = m_resolution->find(prefix);
        if (holder >= 0 && (namesake < 0 || m_resolution->loads(holder)))
            return holder;
        if (namesake >= 0)
            return namesake;
    }
    return -1;
}

std::optional<Location> Index::implementation(ModIndex provider, const Contract& contract,
                                              const QString& function) const
{
    const ModFacts& code = facts(provider);
    const auto lastDefinition = [&code](const QString& path) -> std::optional<Location> {
        const std::span<const InFile<Definition>> found = code.definitionsOf(path);
        return found.empty() ? std::nullopt : std::optional(found.back().location());
    };
    if (std::optional<Location> found = lastDefinition(contract.impl + u'.' + function))
        return found;
    for (const InFile<BusUse>& use : code.bus()) {
        if (use->kind == BusUse::Kind::Provide && use->name == contract.id + u'.' + function)
            return use->handler.isEmpty() ? use.location() : lastDefinition(use->handler).value_or(use.location());
    }
    for (const CodeService* service : code.codeServices()) {
        if (const ContractFunction* made = &service->contract == &contract ? contract.function(function) : nullptr)
            return Location{contract.file, made->range};
    }
    return {};
}

std::vector<ModIndex> Index::modsDefining(const QString& global) const
{
    std::call_once(m_globalsFound, [this] {
        for (ModIndex index = modCount() - 1; index >= 0; --index) {
            if (mod(index).origin == Mod::Origin::Bundled || m_resolution->state(index) == ModStatus::State::Shadowed)
                continue;
            for (const QString& name : facts(index).ownGlobals())
                m_globals.insert(name, index);
        }
    });
    const auto [begin, end] = std::as_const(m_globals).equal_range(global);
    return {begin, end};
}

} // namespace mortise::semantics
