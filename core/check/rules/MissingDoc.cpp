#include "check/ModCheck.h"

namespace mortise::check {

namespace {

void checkMissingDoc(ModCheck& check)
{
    for (const Contract& contract : check.mod.contracts) {
        if (!contract.usable)
            continue;
        const auto report = [&](const Range& range, const QString& name) {
            check.report({contract.file, range},
                         Tr::tr("'%1' has no 'doc', so its page tells callers nothing. Add one.").arg(name));
        };
        if (contract.doc.isEmpty())
            report(contract.idRange, contract.id);
        for (const ContractFunction& function : contract.functions) {
            if (function.doc.isEmpty())
                report(function.range, contract.id + u'.' + function.name);
        }
        for (const ContractEvent& event : contract.events) {
            if (event.doc.isEmpty())
                report(event.range, contract.id + u'.' + event.name);
        }
    }
}

} // namespace

RuleInfo missingDocRule()
{
    return {u"missing-doc"_s, Severity::Note, Tr::tr("A contract, or one of its functions or events, has no doc."),
            checkMissingDoc};
}

} // namespace mortise::check
