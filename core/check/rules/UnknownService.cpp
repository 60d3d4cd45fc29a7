#include "check/ModCheck.h"

namespace mortise::check {

namespace {

void checkUnknownService(ModCheck& check)
{
    for (const InFile<BusUse>& use : check.facts.bus()) {
        if (use->kind == BusUse::Kind::Call)
            check.reportUnoffered(use, BusUse::Kind::Provide,
                                  [] { return Tr::tr("'%1' never provides '%2', so this call fails."); });
    }
}

} // namespace

RuleInfo unknownServiceRule()
{
    return {u"unknown-service"_s, Severity::Warning,
            Tr::tr("A mod calls a named service that its owner never provides."), checkUnknownService};
}

} // namespace mortise::check
