#include "model/Contract.h"

namespace mortise {
namespace {

template <class Named>
const Named* named(const std::vector<Named>& all, QStringView name)
{
    const auto found = std::ranges::find_if(all, [&](const Named& one) { return one.name == name; });
    return found == all.end() ? nullptr : &*found;
}

} // namespace

TypeScope typeScope(ContractFinder contracts)
{
    return [contracts = std::move(contracts)](const Type& named) {
        const Contract* contract = named.service.isEmpty() ? nullptr : contracts(named.service);
        return contract ? contract->type(named.name) : nullptr;
    };
}

TypeScope Contract::scope(ContractFinder others) const
{
    return typeScope([this, others = std::move(others)](const QString& service) {
        return service == id ? this : others ? others(service) : nullptr;
    });
}

void Contract::forEachType(const std::function<void(const Type&)>& visit) const
{
    for (const ContractFunction& function : functions) {
        for (const TypedName& argument : function.args)
            visit(argument.type);
        if (function.returns)
            visit(*function.returns);
    }
    for (const TypedName& definition : types)
        visit(definition.type);
    for (const ContractEvent& event : events) {
        if (event.payload)
            visit(*event.payload);
    }
}

const ContractFunction* Contract::function(QStringView name) const
{
    return named(functions, name);
}

const TypedName* Contract::type(QStringView name) const
{
    return named(types, name);
}

const ContractEvent* Contract::event(QStringView name) const
{
    return named(events, name);
}

} // namespace mortise
