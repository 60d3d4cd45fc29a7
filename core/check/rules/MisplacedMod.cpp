#include "check/ModCheck.h"

namespace mortise::check {

namespace {

void checkMisplacedMod(ModCheck& check)
{
    const std::optional<Refusal>& refusal = check.resolution.status[size_t(check.self)].refusal;
    if (refusal && refusal->kind == Refusal::Kind::TooDeep)
        check.report(refusal->location, Tr::tr("'%1' is refused. %2").arg(check.mod.id, refusal->reason));
}

} // namespace

RuleInfo misplacedModRule()
{
    return {u"misplaced-mod"_s, Severity::Error, Tr::tr("A mod lies in a subfolder that its game does not read."),
            checkMisplacedMod};
}

} // namespace mortise::check
