#include "bus/Services.h"

#include "base/Text.h"
#include "base/Tr.h"
#include "bus/Bus.h"

namespace mortise {
namespace {

std::optional<Member::Declaration> declaration(const Member& member, std::string_view service)
{
    const auto found = member.services.find(service);
    return found == member.services.end() ? std::nullopt : std::optional(found->second);
}

Failure notProvided(std::string_view name)
{
    return {Tr::tr("At present no mod provides '%1'.").arg(toQString(name))};
}

Failure hasStopped(const Member& provider)
{
    return {Tr::tr("Its provider '%1' has stopped.").arg(toQString(provider.id))};
}

Failure notInContract(const Contract& contract, std::string_view name)
{
    QStringList known;
    for (const ContractFunction& function : contract.functions)
        known << function.name;
    const QString wanted = toQString(ownedPart(name));
    return {Tr::tr("The contract of '%1' has no function '%2'.").arg(contract.id, wanted) +
            didYouMean(nearMatch(wanted, known))};
}

} // namespace

std::string_view ownerPart(std::string_view name)
{
    return name.substr(0, name.find('.'));
}

std::string_view ownedPart(std::string_view name)
{
    return name.substr(std::min(name.size(), ownerPart(name).size() + 1));
}

const Services::Bound* Services::bound(std::string_view service) const
{
    const auto found = m_bound.find(service);
    return found == m_bound.end() ? nullptr : &found->second;
}

const Interface& Services::interfaceOf(const Bound& service) const
{
    if (!service.interface) {
        const auto others = [&](const QString& id) {
            m_borrowers.insert(service.contract->id.toStdString());
            const Bound* other = bound(id.toStdString());
            return other ? other->contract : nullptr;
        };
        service.interface = std::make_unique<Interface>(*service.contract, service.contract->scope(others));
    }
    return *service.interface;
}

/// The epoch must advance with it, since routes point into interfaces.
void Services::dropBorrowedTypes()
{
    for (const std::string& id : std::exchange(m_borrowers, {})) {
        if (const Bound* service = bound(id))
            service->interface.reset();
    }
}

void Services::bind(Member& provider, const Contract& contract, ModPtr mod)
{
    const std::string id = contract.id.toStdString();
    if (boundTo(id) != &provider)
        unbind(id);
    Bound& service = m_bound[id];
    if (service.contract == &contract)
        return;
    if (service.contract) {
        removeEndpoints([&](std::string_view name, const Endpoint&) {
            return ownerPart(name) == id && signature(name) && !contract.function(toQString(ownedPart(name)));
        });
    }
    service = {&provider, &contract, std::move(mod)};
    dropBorrowedTypes();
    m_bus.advanceEpoch();
}

void Services::unbind(std::string_view service)
{
    const auto found = m_bound.find(service);
    if (found == m_bound.end())
        return;
    removeEndpoints([&](std::string_view name, const Endpoint&) { return ownerPart(name) == service; });
    m_bus.events().forgetRetained(*found->second.provider, found->first + '.');
    m_bound.erase(found);
    dropBorrowedTypes();
    m_bus.advanceEpoch();
}

const Member* Services::boundTo(std::string_view service) const
{
    const Bound* found = bound(service);
    return found ? found->provider : nullptr;
}

const Member* Services::runningProvider(const Member& caller, std::string_view service) const
{
    const Member* provider = boundTo(service);
    const bool isThere = provider && provider->state == Member::State::Running;
    return isThere && declaration(caller, service) != Member::Declaration::Absent ? provider : nullptr;
}

const Signature* Services::signature(std::string_view name) const
{
    const Bound* service = bound(ownerPart(name));
    return service ? interfaceOf(*service).function(ownedPart(name)) : nullptr;
}

const Shape* Services::payload(std::string_view topic) const
{
    const Bound* service = bound(ownerPart(topic));
    return service ? interfaceOf(*service).payload(ownedPart(topic)) : nullptr;
}

Result<bool> Services::mayUseName(const Member& member, std::string_view name) const
{
    if (!isUtf8(name))
        return Failure{Tr::tr("The name '%1' is not UTF-8.").arg(toQString(name))};
    const Member* provider = boundTo(ownerPart(name));
    if (!ownedPart(name).empty() && declaration(member, ownerPart(name)) == Member::Declaration::Provides)
        return provider == &member;
    if (provider) {
        return Failure{
            Tr::tr("Mod '%1' does not own '%2': the names of the service '%3' are those of its provider, '%4'.")
                .arg(toQString(member.id), toQString(name), toQString(ownerPart(name)), toQString(provider->id))};
    }
    if (name.size() > member.id.size() + 1 && name.starts_with(member.id) && name[member.id.size()] == '.')
        return true;
    return Failure{Tr::tr("Mod '%1' does not own '%2'. Its own names start with '%1.'.")
                       .arg(toQString(member.id), toQString(name))};
}

Result<> Services::provide(Party& party, std::string_view name, HandlerPtr handler)
{
    const Result<bool> counts = mayUseName(party.member, name);
    if (!counts)
        return counts.failure();
    if (*counts) {
        Endpoint& endpoint = m_endpoints[std::string(name)];
        endpoint.party = &party;
        endpoint.handler.swap(handler);
        m_bus.advanceEpoch();
    }
    // The handler that was replaced may be running, and a library counts on its own lasting as long.
    m_bus.retire(std::move(handler));
    return {};
}

Result<const Signature*> Services::contractRoute(const Member* caller, std::string_view name) const
{
    const std::string_view id = ownerPart(name);
    const auto declared = caller ? declaration(*caller, id) : Member::Declaration::Uses;
    if (!declared && caller->policy.servicesNeedDeclaring) {
        return Failure{Tr::tr("The service '%1' is not declared. Name it under MODULE_SERVICES or MODULE_USES.")
                           .arg(toQString(id))};
    }
    const Bound* service = bound(id);
    if (!service || declared == Member::Declaration::Absent)
        return notProvided(id);
    if (service->provider->state == Member::State::Stopped)
        return hasStopped(*service->provider);
    if (service->provider->state != Member::State::Running)
        return notProvided(id);
    if (const Signature* found = interfaceOf(*service).function(ownedPart(name)))
        return found;
    return notInContract(*service->contract, name);
}

Result<Services::Route> Services::route(const Member* caller, std::string_view name, Reach reach)
{
    const auto found = m_endpoints.find(name);
    Endpoint* endpoint = found == m_endpoints.end() ? nullptr : &found->second;
    if (endpoint && endpoint->caller == caller && endpoint->epoch == m_bus.epoch() && reach == Reach::AnyName)
        return Route{endpoint, endpoint->signature};

    const Signature* contracted = nullptr;
    if (reach == Reach::OnlyContracts || signature(name)) {
        const Result<const Signature*> checked = contractRoute(caller, name);
        if (!checked)
            return checked.failure();
        if (!endpoint) {
            return Failure{Tr::tr("Its provider '%1' has no function for it, neither by 'impl' nor by 'provide'.")
                               .arg(toQString(boundTo(ownerPart(name))->id))};
        }
        contracted = *checked;
    }
    const Bound* service = bound(ownerPart(name));
    const Member* provider = endpoint  ? &endpoint->party->member
                             : service ? service->provider
                                       : m_bus.findMember(ownerPart(name));
    if (provider && provider->state == Member::State::Stopped)
        return hasStopped(*provider);
    // The caller may have meant a named service, or a function of the contract.
    if (!endpoint && service)
        return Failure{notProvided(name).message + u' ' + notInContract(*service->contract, name).message};
    if (!endpoint || !provider->isAlive())
        return notProvided(name);
    endpoint->caller = caller;
    endpoint->epoch = m_bus.epoch();
    endpoint->signature = contracted;
    return Route{endpoint, contracted};
}

Result<> Services::admit(const Endpoint& endpoint) const
{
    const CallStack& stack = m_bus.stack();
    if (endpoint.party->isScript && stack.contains(*endpoint.party) && !endpoint.handler->isReentrant()) {
        return Failure{Tr::tr("Its provider '%1' is busy: it is running further up this call.")
                           .arg(toQString(endpoint.party->member.id))};
    }
    if (stack.isFull())
        return Failure{Tr::tr("The calls are nested too deep: the limit is %1.").arg(CallStack::mostNestedCalls)};
    return {};
}

Result<> Services::invoke(const Route& route, ValueView argument, ValueBuilder& result)
{
    if (Result<> admitted = admit(*route.endpoint); !admitted)
        return admitted;
    if (route.signature) {
        if (Result<> fits = checkArguments(*route.signature, argument); !fits)
            return fits;
    }
    Handler& handler = *route.endpoint->handler;
    if (Result<> ran = run(*route.endpoint, [&] { return handler.invoke(argument, &result); }); !ran)
        return ran;
    return route.signature ? checkResults(*route.signature, result.view()) : Result<>();
}

Result<> Services::call(const Member* caller, std::string_view name, ValueView argument, ValueBuilder& result)
{
    result.clear();
    std::optional<Bus::OpenCall> record;
    if (m_bus.recordsTraffic())
        record.emplace(m_bus, caller, name, argument);
    const Result<Route> found = route(caller, name, Reach::AnyName);
    if (found && record)
        record->setProvider(found->endpoint->party->member);
    const Result<> outcome = found ? invoke(*found, argument, result) : found.failure();
    if (outcome) {
        if (record)
            record->succeed(result.view());
        return {};
    }
    if (record)
        record->fail(outcome.error().toStdString());
    return callFailure(caller, name, outcome.error());
}

Failure Services::callFailure(const Member* caller, std::string_view name, const QString& reason) const
{
    if (!caller)
        return {Tr::tr("The call of '%1' failed. %2").arg(toQString(name), reason)};
    return {Tr::tr("The call of '%1' by mod '%2' failed. %3").arg(toQString(name), toQString(caller->id), reason)};
}

Failure Services::providerFailure(const Member& provider, const MaybeFault& fault)
{
    if (provider.state == Member::State::Stopped)
        return hasStopped(provider);
    return {Tr::tr("Its provider '%1' says: %2").arg(toQString(provider.id), fault->message)};
}

void Services::removeEndpoints(const std::function<bool(std::string_view, const Endpoint&)>& unwanted)
{
    for (auto entry = m_endpoints.begin(); entry != m_endpoints.end();) {
        if (unwanted(entry->first, entry->second)) {
            m_bus.retire(std::move(entry->second.handler));
            entry = m_endpoints.erase(entry);
        } else {
            ++entry;
        }
    }
    m_bus.advanceEpoch();
}

void Services::forget(const Party& party)
{
    removeEndpoints([&](std::string_view, const Endpoint& endpoint) { return endpoint.party == &party; });
}

void Services::clear()
{
    m_bus.advanceEpoch();
    m_endpoints.clear();
}

} // namespace mortise
