#include "docs/DocIndex.h"

#include "base/Text.h"
#include "base/Tr.h"
#include "semantics/CodeHost.h"
#include "semantics/Query.h"

#include <QCryptographicHash>

namespace mortise::docs {
namespace {

using semantics::Link;

/// Different names give different slugs.
QString slug(const QString& name)
{
    constexpr qsizetype longest = 120;
    const QByteArray bytes = name.toUtf8();
    QByteArray encoded = bytes.toPercentEncoding({}, "~", '~');
    if (encoded.size() > longest)
        encoded = encoded.first(longest) + '~' + QCryptographicHash::hash(bytes, QCryptographicHash::Sha1).toHex();
    return QString::fromLatin1(encoded);
}

std::optional<Address> memberAddress(const ServiceDoc& service, const QString& name)
{
    for (const auto& [mod, contract] : service.providers) {
        if (contract && contract->function(name))
            return Address::function(service.id, name);
        if (contract && contract->event(name))
            return Address::event(service.id, name);
        if (contract && contract->type(name))
            return Address::record(service.id, name);
    }
    return {};
}

} // namespace

Address Address::overview()
{
    return {u"index.html"_s};
}

Address Address::undocumented()
{
    return {u"undocumented.html"_s};
}

Address Address::api(const QString& path)
{
    return {u"lua-api.html"_s, slug(path)};
}

Address Address::mod(const QString& id)
{
    return {u"mod-"_s + slug(id) + u".html"_s};
}

Address Address::modFunction(const QString& mod, const QString& path)
{
    return {Address::mod(mod).page, u"function-"_s + slug(path)};
}

Address Address::topic(const QString& name)
{
    return {u"topic-"_s + slug(name) + u".html"_s};
}

Address Address::service(const QString& id)
{
    return {u"service-"_s + slug(id) + u".html"_s};
}

Address Address::function(const QString& service, const QString& name)
{
    return {Address::service(service).page, u"function-"_s + slug(name)};
}

Address Address::record(const QString& service, const QString& name)
{
    return {Address::service(service).page, u"type-"_s + slug(name)};
}

Address Address::event(const QString& service, const QString& name)
{
    return {Address::service(service).page, u"event-"_s + slug(name)};
}

DocIndex::DocIndex(check::AnalysisPtr analysis, StandIns standIns) : m_analysis(std::move(analysis))
{
    addMods();
    addProviders();
    addUsers();
    const bool keepsAll = standIns == StandIns::All && m_hasLuaApi;
    m_services.removeIf([&](const QMap<QString, ServiceDoc>::iterator& service) {
        const auto isOfRealMod = [this](const auto& part) { return docOf(part.mod) != nullptr; };
        return !keepsAll && std::ranges::none_of(service->providers, isOfRealMod) &&
               std::ranges::none_of(service->users, isOfRealMod) &&
               std::ranges::none_of(service->links, [&](const Link* link) { return isOfRealMod(*link); });
    });
    addLinks();
    addInferredApis();
    addUndocumented();
}

ModDoc* DocIndex::docOf(ModIndex mod)
{
    const auto found = m_mods.find(index().mod(mod).id);
    return found != m_mods.end() && found->mod == mod ? &*found : nullptr;
}

void DocIndex::addMods()
{
    for (ModIndex at = 0; at < index().modCount(); ++at) {
        const Mod& mod = index().mod(at);
        if (mod.origin == Mod::Origin::Bundled || index().resolution().find(mod.id) != at)
            continue;
        m_mods.insert(mod.id, {at});
        m_hasLuaApi =
            m_hasLuaApi || (!semantics::hasInferredApi(mod) &&
                            (mod.sources.isEmpty() || std::ranges::any_of(mod.sources, semantics::isLuaFile)));
    }
    m_hasLuaApi = m_hasLuaApi || m_mods.isEmpty();
    for (const ModDoc& user : std::as_const(m_mods)) {
        for (const Dependency& need : index().mod(user.mod).dependencies) {
            const auto needed = m_mods.find(need.name);
            if (needed != m_mods.end() && &need == index().mod(user.mod).dependency(Dependency::Target::Mod, need.name))
                needed->dependents.push_back(user.mod);
        }
    }
}

void DocIndex::addProviders()
{
    for (const QString& id : index().serviceNames())
        m_services.insert(id, {ServiceDoc::Kind::Contract, id, index().contractsOf(id)});
    for (const semantics::ProvidedInCode& made : index().codeServices()) {
        if (const QString& id = made.service->contract.id; !m_services.contains(id))
            m_services.insert(id, {ServiceDoc::Kind::Code, id, index().contractsOf(id)});
    }
    for (const Link& link : index().links()) {
        if (link.kind == Link::Kind::Provides && link.target == Link::Target::NamedService && link.declared &&
            !m_services.contains(link.name))
            m_services.insert(link.name, {ServiceDoc::Kind::Named, link.name, {{link.mod}}});
    }
}

void DocIndex::addUsers()
{
    const auto isShadowed = [this](ModIndex mod) {
        return index().resolution().state(mod) == ModStatus::State::Shadowed;
    };
    QSet<std::pair<const ServiceDoc*, ModIndex>> known;
    const auto addUser = [&](ServiceDoc& service, ModIndex mod) {
        if (!known.contains({&service, mod}))
            service.users.push_back({mod, index().mod(mod).dependency(Dependency::Target::Service, service.id)});
        known.insert({&service, mod});
    };
    for (ModIndex mod = 0; mod < index().modCount(); ++mod) {
        for (const Dependency& need : index().mod(mod).dependencies) {
            const auto service = m_services.find(need.name);
            if (need.target == Dependency::Target::Service && service != m_services.end() && !isShadowed(mod))
                addUser(*service, mod);
        }
    }
    for (const Link& link : index().links()) {
        const auto service =
            m_services.find(link.target == Link::Target::Topic ? link.name.section(u'.', 0, 0) : link.name);
        if (link.target == Link::Target::Mod || service == m_services.end() || isShadowed(link.mod) ||
            index().mod(link.mod).tests.contains(link.location.file))
            continue;
        service->links.push_back(&link);
        if (link.kind == Link::Kind::Calls && link.owner != link.mod)
            addUser(*service, link.mod);
    }
}

void DocIndex::addLinks()
{
    for (const ServiceDoc& service : std::as_const(m_services)) {
        for (const semantics::HeldContract& held : service.providers) {
            if (ModDoc* provider = docOf(held.mod); provider && !provider->services.endsWith(service.id))
                provider->services += service.id;
        }
    }
    for (const Link& link : index().links()) {
        ModDoc* user = docOf(link.mod);
        if (!user || index().mod(link.mod).tests.contains(link.location.file))
            continue;
        user->links.push_back(&link);
        if (link.target != Link::Target::Topic)
            continue;
        const ServiceDoc* service = find(link.name.section(u'.', 0, 0));
        const auto declaresIt = [&](const semantics::HeldContract& held) {
            return held.contract && held.contract->event(link.name.section(u'.', 1));
        };
        if (service && std::ranges::any_of(service->providers, declaresIt))
            continue;
        TopicDoc& topic = m_topics[link.name];
        topic.name = link.name;
        topic.links.push_back(&link);
        if (link.kind == Link::Kind::Publishes && !user->topics.contains(link.name))
            user->topics += link.name;
    }
}

void DocIndex::addInferredApis()
{
    auto apis = semantics::inferApis(index(), semantics::modsWithInferredApis(index()));
    std::vector<semantics::Symbol> symbols;
    for (ModDoc& mod : m_mods) {
        const QString& id = index().mod(mod.mod).id;
        for (semantics::InferredFunction& function : apis[size_t(mod.mod)]) {
            if (function.isRemote()) {
                if (const auto service = m_services.find(function.symbol.name); service != m_services.end())
                    service->inferred.insert(function.symbol.member, function.entry);
                continue;
            }
            // Other mods may wrap a function of the table that bears a mod's id.
            const QString& path = function.entry.path;
            if (function.module.isEmpty() && (!m_functionOwners.contains(path) || semantics::rootOf(path) == id))
                m_functionOwners.insert(path, id);
            symbols.push_back(function.symbol);
            mod.functions.push_back({std::move(function)});
        }
    }
    auto callers = semantics::Query::callersOf(index(), symbols);
    auto next = callers.begin();
    for (ModDoc& mod : m_mods) {
        const QString& id = index().mod(mod.mod).id;
        for (FunctionDoc& function : mod.functions) {
            function.callers = std::move(*next++);
            if (function.module.isEmpty() && m_functionOwners.value(function.entry.path) != id)
                continue;
            ModIndex last = -1;
            for (const semantics::Reference& caller : function.callers) {
                ModDoc* user = std::exchange(last, caller.mod) != caller.mod ? docOf(caller.mod) : nullptr;
                if (user && user != &mod)
                    user->calls.emplace(id, function.entry.path);
            }
        }
    }
}

void DocIndex::addUndocumented()
{
    QHash<QString, semantics::HeldContract> byFile;
    for (const ModDoc& doc : std::as_const(m_mods)) {
        const Mod& mod = index().mod(doc.mod);
        for (const Contract& contract : mod.contracts) {
            if (mod.origin != Mod::Origin::Workspace)
                break;
            m_hasContracts = true;
            byFile.insert(contract.file, {doc.mod, &contract});
            if (!contract.usable)
                m_undocumented.push_back({doc.mod,
                                          contract.id,
                                          Tr::tr("Its contract cannot be read. 'mortise check' says why."),
                                          {contract.file, contract.idRange}});
        }
    }
    for (const std::vector<Diagnostic>* findings : {&m_analysis->diagnostics, &m_analysis->accepted}) {
        for (const Diagnostic& finding : *findings) {
            if (const auto [mod, contract] = byFile.value(finding.location.file);
                contract && finding.rule == u"missing-doc")
                m_undocumented.push_back({mod, contract->id, finding.message, finding.location});
        }
    }
}

const ServiceDoc* DocIndex::find(const QString& id) const
{
    const auto found = m_services.constFind(id);
    return found == m_services.cend() ? nullptr : &*found;
}

std::optional<Address> DocIndex::addressOf(const QString& written, const ServiceDoc* within) const
{
    QString name = written.section(u'(', 0, 0).replace(u':', u'.');
    if (const std::optional<Address> member = within ? memberAddress(*within, name) : std::nullopt)
        return member;
    if (const semantics::ApiEntry* entry = m_hasLuaApi ? semantics::runtimeEnvironment().find(name) : nullptr;
        entry && entry->isFunction && !entry->isStandard)
        return Address::api(entry->path);
    if (const auto owner = m_functionOwners.constFind(name); owner != m_functionOwners.cend())
        return Address::modFunction(*owner, name);
    if (m_topics.contains(written))
        return Address::topic(written);
    if (name.startsWith(u"Services."))
        name = name.section(u'.', 1);
    if (find(name))
        return Address::service(name);
    if (m_mods.contains(written))
        return Address::mod(written);
    const ServiceDoc* service = find(name.section(u'.', 0, 0));
    return service ? memberAddress(*service, name.section(u'.', 1)) : std::nullopt;
}

} // namespace mortise::docs
