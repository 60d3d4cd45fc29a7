#include "check/ModCheck.h"

namespace mortise::check {

namespace {

/// Why a type of another service cannot be checked, or an empty string.
QString faultOf(ModCheck& check, const Type& named)
{
    if (!check.mod.dependency(Dependency::Target::Service, named.service) && !check.mod.providesService(named.service))
        return Tr::tr("'%1' is a type of the service '%2', which the manifest does not name. Add it to MODULE_SERVICES "
                      "or MODULE_USES.")
            .arg(named.text(), named.service);
    const Contract* contract = check.index.contract(named.service).contract;
    if (!contract || !contract->usable || contract->type(named.name))
        return {};
    const QString match = check.suggest(named.name, [&] {
        QStringList names;
        for (const TypedName& type : contract->types)
            names += type.name;
        return names;
    });
    return Tr::tr("The service '%1' has no type '%2', so every value passes.").arg(named.service, named.name) +
           didYouMean(match);
}

/// The contract's reader has already reported its own types.
void checkUnknownType(ModCheck& check)
{
    for (const Contract& contract : check.mod.contracts) {
        contract.forEachType([&](const Type& type) {
            type.forEachName([&](const Type& named) {
                if (!named.isQualified || named.service == contract.id)
                    return;
                if (const QString fault = faultOf(check, named); !fault.isEmpty())
                    check.report({contract.file, named.range}, fault);
            });
        });
    }
}

} // namespace

RuleInfo unknownTypeRule()
{
    return {u"unknown-type"_s, Severity::Warning, Tr::tr("A contract names a type that does not exist."),
            checkUnknownType};
}

} // namespace mortise::check
