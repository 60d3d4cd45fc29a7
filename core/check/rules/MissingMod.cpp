#include "check/ModCheck.h"

namespace mortise::check {

namespace {

void checkMod(ModCheck& check)
{
    check.reportRefusals(Refusal::Kind::MissingMod);
}

} // namespace

RuleInfo missingModRule()
{
    return {u"missing-mod"_s, Severity::Error, Tr::tr("A required mod is absent or disabled."), checkMod};
}

} // namespace mortise::check
