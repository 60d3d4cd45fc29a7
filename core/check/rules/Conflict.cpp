#include "check/ModCheck.h"

namespace mortise::check {

namespace {

void checkMod(ModCheck& check)
{
    check.reportRefusals(Refusal::Kind::Conflict);
}

} // namespace

RuleInfo conflictRule()
{
    return {u"conflict"_s, Severity::Error, Tr::tr("Two enabled mods cannot load together."), checkMod};
}

} // namespace mortise::check
