#pragma once

#include "semantics/GuardQuery.h"
#include "semantics/Index.h"

namespace mortise::semantics {

/// A call of a contract's function: through `Services`, by an effect, or by `call_service`.
struct ServiceCall {
    const FileFacts* file = nullptr;
    const Site* site = nullptr;
    /// Null for `call_service`.
    const ServiceUse* use = nullptr;
    QString service;
    /// Only for `call_service`: the table of named arguments.
    const Argument* value = nullptr;
    /// The contract to hold it against; unset when there is none that is usable and within the caller's bounds.
    HeldContract held;
    /// Null when the contract lacks it, or its name is computed.
    const ContractFunction* function = nullptr;
    /// The caller's manifest line, or null.
    const Dependency* dependency = nullptr;
    /// The caller provides the service itself.
    bool isOwn = false;
    bool declared = false;

    Location location() const { return {file->path, site->range}; }
    bool isEffect() const { return use && use->kind == ServiceUse::Kind::Effect; }
    bool isOnlyOptional() const { return !isOwn && dependency && dependency->need == Dependency::Need::Optional; }
};

/// The calls of a mod of Mortise's runtime.
class ServiceCalls {
public:
    ServiceCalls(const Index& index, ModIndex mod);

    auto begin() const { return m_calls.begin(); }
    auto end() const { return m_calls.end(); }
    /// Whether it does no harm when the service is absent.
    bool isGuarded(const ServiceCall& call);
    bool isGuarded(const QString& service, const FileFacts& file, const Site& site);

private:
    const ModFacts& m_facts;
    std::vector<ServiceCall> m_calls;
    std::map<QString, GuardQuery> m_guards;
};

/// Whether the mod's manifest allows it to call the service.
bool mayCall(const Mod& mod, const QString& service);

/// The contract function that a name such as "tides.level" stands for, or null.
const ContractFunction* contractFunctionNamed(const Index& index, const QString& name);

} // namespace mortise::semantics
