#include "docs/Catalogue.h"

#include "base/Text.h"
#include "semantics/CodeHost.h"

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

Catalogue::Catalogue(check::AnalysisPtr analysis) : m_analysis(std::move(analysis))
{
    addProviders();
    addUsers();
    addFindings();
}

void Catalogue::addProviders()
{
    // The stand-ins are of no use unless some mod can call a contract.
    const auto callsContracts = [this](ModIndex mod) {
        return semantics::hostOf(index().mod(mod)).hostTraits().hasContracts;
    };
    const std::vector<ModIndex>& order = index().resolution().order;
    const bool showsStandIns = order.empty() || std::ranges::any_of(order, callsContracts);
    for (const QString& id : index().serviceNames()) {
        const auto providers = index().contractsOf(id);
        if (showsStandIns || index().mod(providers.front().mod).origin != Mod::Origin::Bundled)
            m_services.insert(id, {ServiceDoc::Kind::Contract, id, providers});
    }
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

void Catalogue::addUsers()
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

void Catalogue::addFindings()
{
    QHash<QString, ServiceDoc*> byFile;
    for (ServiceDoc& service : m_services) {
        for (const semantics::HeldContract& held : service.providers) {
            if (held.contract)
                byFile.insert(held.contract->file, &service);
        }
    }
    for (const std::vector<Diagnostic>* findings : {&m_analysis->diagnostics, &m_analysis->accepted}) {
        for (const Diagnostic& finding : *findings) {
            if (ServiceDoc* service = finding.rule == u"missing-doc" ? byFile.value(finding.location.file) : nullptr)
                service->undocumented.push_back(&finding);
        }
    }
}

const ServiceDoc* Catalogue::find(const QString& id) const
{
    const auto found = m_services.constFind(id);
    return found == m_services.cend() ? nullptr : &*found;
}

const ServiceDoc* Catalogue::onPage(const QString& page) const
{
    const auto found =
        std::ranges::find_if(m_services, [&](const ServiceDoc& one) { return Address::service(one.id).page == page; });
    return found == m_services.cend() ? nullptr : &*found;
}

int Catalogue::undocumentedCount() const
{
    int count = 0;
    for (const ServiceDoc& service : m_services)
        count += int(service.undocumented.size());
    return count;
}

std::optional<Address> Catalogue::addressOf(const QString& written, const ServiceDoc* within) const
{
    QString name = written.section(u'(', 0, 0).replace(u':', u'.');
    if (const std::optional<Address> member = within ? memberAddress(*within, name) : std::nullopt)
        return member;
    if (const semantics::ApiEntry* entry = semantics::runtimeEnvironment().find(name);
        entry && entry->isFunction && !entry->isStandard)
        return Address::api(entry->path);
    if (name.startsWith(u"Services."))
        name = name.section(u'.', 1);
    if (find(name))
        return Address::service(name);
    const ServiceDoc* service = find(name.section(u'.', 0, 0));
    return service ? memberAddress(*service, name.section(u'.', 1)) : std::nullopt;
}

} // namespace mortise::docs
