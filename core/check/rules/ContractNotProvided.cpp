#include "check/ModCheck.h"

namespace mortise::check {

namespace {

void checkContractNotProvided(ModCheck& check)
{
    for (const Contract& contract : check.mod.contracts) {
        if (contract.usable && !check.mod.providesService(contract.id)) {
            check.report({contract.file, contract.idRange},
                         Tr::tr("Nobody can call '%1', as the manifest does not list it. Add it to MODULE_PROVIDES.")
                             .arg(contract.id));
        }
    }
}

} // namespace

RuleInfo contractNotProvidedRule()
{
    return {u"contract-not-provided"_s, Severity::Warning, Tr::tr("A contract is missing from MODULE_PROVIDES."),
            checkContractNotProvided};
}

} // namespace mortise::check
