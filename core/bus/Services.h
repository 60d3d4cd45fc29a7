#pragma once

#include "bus/Interface.h"

namespace mortise {

class Bus;

/// Who owns which names, the named services, and calls to them and to contracts.
class Services {
public:
    struct Endpoint;

    /// Where a caller's calls of one name go, until the bus's epoch changes.
    struct Route {
        Endpoint* endpoint = nullptr;
        /// Null for a plain named service.
        const Signature* signature = nullptr;
    };
    struct Endpoint {
        Party* party = nullptr;
        HandlerPtr handler;
        uint64_t calls = 0;
        /// Whose route to it was last worked out, and when.
        const Member* caller = nullptr;
        uint64_t epoch = 0;
        const Signature* signature = nullptr;
    };
    enum class Reach : uint8_t { AnyName, OnlyContracts };

    explicit Services(Bus& bus) : m_bus(bus) {}

    /// Makes `provider` the one that is bound to the contract, which `mod` keeps alive.
    void bind(Member& provider, const Contract& contract, ModPtr mod);
    void unbind(std::string_view service);
    const Member* boundTo(std::string_view service) const;
    /// The provider, while it is running and within `caller`'s bounds.
    const Member* runningProvider(const Member& caller, std::string_view service) const;
    /// Of a contract's function or event, such as "tides.level".
    const Signature* signature(std::string_view name) const;
    const Shape* payload(std::string_view topic) const;

    /// Whether `member` may publish or provide `name`. False when it may, but to no effect.
    Result<bool> mayUseName(const Member& member, std::string_view name) const;
    Result<> provide(Party& party, std::string_view name, HandlerPtr handler);

    /// A null `caller` is a command, which needs no declaration.
    Result<Route> route(const Member* caller, std::string_view name, Reach reach);
    /// Whether the call may begin now: it is neither `busy` nor `too deep`.
    Result<> admit(const Endpoint& endpoint) const;
    /// Runs `work` as a call that was admitted, and words its fault. It is defined in Bus.h.
    template <class Work>
    Result<> run(Endpoint& endpoint, Work&& work);
    Result<> call(const Member* caller, std::string_view name, ValueView argument, ValueBuilder& result);
    /// The whole message for a call that failed for `reason`.
    Failure callFailure(const Member* caller, std::string_view name, const QString& reason) const;

    void forget(const Party& party);
    void clear();

    const NameMap<Endpoint>& endpoints() const { return m_endpoints; }

private:
    struct Bound {
        Member* provider = nullptr;
        const Contract* contract = nullptr;
        ModPtr mod;
        /// Made at its first use, when the services whose types it names are bound too.
        mutable std::unique_ptr<Interface> interface;
    };

    const Bound* bound(std::string_view service) const;
    const Interface& interfaceOf(const Bound& service) const;
    void dropBorrowedTypes();
    Result<const Signature*> contractRoute(const Member* caller, std::string_view name) const;
    static Failure providerFailure(const Member& provider, const MaybeFault& fault);
    Result<> invoke(const Route& route, ValueView argument, ValueBuilder& result);
    void removeEndpoints(const std::function<bool(std::string_view name, const Endpoint&)>& unwanted);

    Bus& m_bus;
    NameMap<Bound> m_bound;
    /// The services whose interfaces hold another service's types.
    mutable std::set<std::string> m_borrowers;
    NameMap<Endpoint> m_endpoints;
};

/// What stands before a name's first dot, and what stands after it.
std::string_view ownerPart(std::string_view name);
std::string_view ownedPart(std::string_view name);

} // namespace mortise
