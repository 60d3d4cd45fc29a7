#include "check/ModCheck.h"

namespace mortise::check {

namespace {

void checkMissingProvider(ModCheck& check)
{
    check.reportRefusals(Refusal::Kind::MissingProvider);
}

} // namespace

RuleInfo missingProviderRule()
{
    return {u"missing-provider"_s, Severity::Error, Tr::tr("No enabled mod provides a required service."),
            checkMissingProvider};
}

} // namespace mortise::check
