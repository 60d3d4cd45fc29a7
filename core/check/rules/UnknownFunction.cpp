#include "check/ModCheck.h"

namespace mortise::check {

namespace {

void checkMod(ModCheck& check)
{
    for (const ServiceCall& call : check.calls) {
        if (call.function || !call.held.contract || call.use->function.isEmpty())
            continue;
        QStringList names;
        for (const ContractFunction& function : call.held.contract->functions)
            names << function.name;
        const QString& name = call.use->function;
        const QString match = check.suggest(name, [&] { return names; });
        QString message = Tr::tr("The service '%1' has no function '%2'.").arg(call.service, name) + didYouMean(match);
        if (match.isEmpty() && !names.isEmpty())
            message += u' ' + Tr::tr("It has %1.").arg(listOfNames(names));
        check.reportMismatch(call.held.mod, call.location(), message).fix =
            check.renameFix({call.file->path, call.use->functionRange}, name, match);
    }
}

} // namespace

RuleInfo unknownFunctionRule()
{
    return {u"unknown-function"_s, Severity::Error, Tr::tr("A call names a function that the contract lacks."),
            checkMod};
}

} // namespace mortise::check
