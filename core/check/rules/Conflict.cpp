#include "check/ModCheck.h"

namespace mortise::check {

namespace {

void checkConflict(ModCheck& check)
{
    check.reportRefusals(Refusal::Kind::Conflict);
}

} // namespace

RuleInfo conflictRule()
{
    return {u"conflict"_s, Severity::Error, Tr::tr("Two enabled mods cannot load together."), checkConflict};
}

} // namespace mortise::check
