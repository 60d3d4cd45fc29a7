#include "check/ModCheck.h"

namespace mortise::check {

namespace {

void checkProvidesWithoutContract(ModCheck& check)
{
    for (const ProvidedService& service : check.mod.provides) {
        if (check.mod.contract(service.name))
            continue;
        QStringList unlisted;
        for (const Contract& contract : check.mod.contracts) {
            if (!check.mod.providesService(contract.id))
                unlisted << contract.id;
        }
        const QString match = nearMatch(service.name, unlisted);
        const QString message = Tr::tr(
            "'%1' provides '%2', but has no contract with that id. Add Services/%2.ulservice, or take the name out.");
        check.report(service.location, message.arg(check.mod.id, service.name) + didYouMean(match)).fix =
            check.renameFix(service.location, service.name, match);
    }
}

} // namespace

RuleInfo providesWithoutContractRule()
{
    return {u"provides-without-contract"_s, Severity::Error, Tr::tr("A provided service has no contract."),
            checkProvidesWithoutContract};
}

} // namespace mortise::check
