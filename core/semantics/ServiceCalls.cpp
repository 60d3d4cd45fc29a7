#include "semantics/ServiceCalls.h"

#include "semantics/CodeHost.h"

namespace mortise::semantics {

bool mayCall(const Mod& mod, const QString& service)
{
    return mod.dependency(Dependency::Target::Service, service) || mod.providesService(service) ||
           !mod.format->traits().bus.servicesNeedDeclaring;
}

const ContractFunction* contractFunctionNamed(const Index& index, const QString& name)
{
    const QStringView service = rootOf(name);
    const Contract* contract = index.contract(service.toString()).contract;
    return contract ? contract->function(QStringView(name).mid(service.size() + 1)) : nullptr;
}

ServiceCalls::ServiceCalls(const Index& index, ModIndex caller) : m_facts(index.facts(caller))
{
    if (!m_facts.host().hostTraits().hasContracts)
        return;
    const Mod& mod = index.mod(caller);
    const auto add = [&](ServiceCall call, QStringView function) {
        call.dependency = mod.dependency(Dependency::Target::Service, call.service);
        call.isOwn = mod.providesService(call.service);
        call.declared = mayCall(mod, call.service);
        const HeldContract held = index.contract(call.service);
        if (held.contract && held.contract->usable &&
            (!call.dependency || call.dependency->allows(held.contract->version))) {
            call.held = held;
            call.function = held.contract->function(function);
        }
        m_calls.push_back(std::move(call));
    };
    for (const InFile<ServiceUse>& use : m_facts.services()) {
        if (use->kind != ServiceUse::Kind::Mention && !use->service.isEmpty())
            add({use.file, &use->site, use.fact, use->service}, use->function);
    }
    for (const InFile<BusUse>& use : m_facts.bus()) {
        if (use->kind != BusUse::Kind::Call || use->isComputed)
            continue;
        if (const ContractFunction* function = contractFunctionNamed(index, use->name))
            add({use.file, &use->site, nullptr, rootOf(use->name).toString(), &use->value}, function->name);
    }
}

bool ServiceCalls::isGuarded(const ServiceCall& call)
{
    return call.isEffect() ? call.use->isOptional : isGuarded(call.service, *call.file, *call.site);
}

bool ServiceCalls::isGuarded(const QString& service, const FileFacts& file, const Site& site)
{
    auto query = m_guards.find(service);
    if (query == m_guards.end())
        query = m_guards.emplace(service, GuardQuery::forService(m_facts, service)).first;
    return query->second.holdsAt(file, site);
}

} // namespace mortise::semantics
