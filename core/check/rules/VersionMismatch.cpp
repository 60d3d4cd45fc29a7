#include "check/ModCheck.h"

namespace mortise::check {

namespace {

void checkVersionMismatch(ModCheck& check)
{
    check.reportRefusals(Refusal::Kind::VersionMismatch);
}

} // namespace

RuleInfo versionMismatchRule()
{
    return {u"version-mismatch"_s, Severity::Error,
            Tr::tr("A mod or a service is outside the versions that are asked for."), checkVersionMismatch};
}

} // namespace mortise::check
