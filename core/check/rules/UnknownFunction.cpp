#include "check/ModCheck.h"
#include "semantics/SharedGlobals.h"
#include "semantics/UnsetGlobals.h"

namespace mortise::check {

namespace {

void checkSharedTables(ModCheck& check)
{
    for (const UnsetUse& unset : lackingFunctions(check.index, check.self)) {
        const QString table = parentOf(unset.path).toString(), name = unset.path.sliced(table.size() + 1).toString();
        const QString match = check.suggest(name, [&] { return unset.state->globals->namesIn(table); });
        Location place = unset.use.location();
        Diagnostic& finding =
            check.report(place, Tr::tr("No mod puts '%1' into the table '%2', so this call fails.").arg(name, table) +
                                    didYouMean(match));
        finding.severity = unset.severity;
        place.range.span.begin =
            place.range.span.end - std::min(place.range.span.size(), uint32_t(name.toUtf8().size()));
        finding.fix = check.renameFix(place, name, match);
    }
}

void checkUnknownFunction(ModCheck& check)
{
    checkSharedTables(check);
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
    return {u"unknown-function"_s, Severity::Error,
            Tr::tr("A call names a function that the contract or the table lacks."), checkUnknownFunction};
}

} // namespace mortise::check
