#include "check/ModCheck.h"

namespace mortise::check {

namespace {

void checkMissingMod(ModCheck& check)
{
    check.reportRefusals(Refusal::Kind::MissingMod);
}

} // namespace

RuleInfo missingModRule()
{
    return {u"missing-mod"_s, Severity::Error, Tr::tr("A required mod is absent or disabled."), checkMissingMod};
}

} // namespace mortise::check
