#include "check/ModCheck.h"

namespace mortise::check {

namespace {

void checkTransitiveDependency(ModCheck& check)
{
    for (const ModUse& use : check.modUses()) {
        if (use.worst->declared || !check.chains().leadsTo(use.mod) || check.restsOnOptionalChain(use))
            continue;
        check
            .report(
                use.worst->location,
                Tr::tr("'%1' comes from '%2', which '%3' reaches only through '%4'. Declare it, in case that changes.")
                    .arg(use.subject(), use.mod, check.mod.id, check.chains().firstLink(use.mod)))
            .fix = check.declareFix(use);
    }
}

} // namespace

RuleInfo transitiveDependencyRule()
{
    return {u"transitive-dependency"_s, Severity::Note,
            Tr::tr("A mod uses another that only its dependencies depend on."), checkTransitiveDependency};
}

} // namespace mortise::check
