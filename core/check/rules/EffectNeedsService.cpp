#include "check/ModCheck.h"

namespace mortise::check {

namespace {

void checkEffectNeedsService(ModCheck& check)
{
    for (const ServiceCall& call : check.calls) {
        if (!call.isEffect() || !call.isOnlyOptional() || call.use->isOptional)
            continue;
        const ServiceUse& effect = *call.use;
        // To overrule a written `optional = false` is only a suggestion.
        const TextEdit edit =
            effect.optional ? TextEdit{call.file->path, effect.optional->range.span, "true"}
                            : TextEdit{call.file->path, {effect.fieldsEnd, effect.fieldsEnd}, ", optional = true"};
        check
            .report(call.location(), Tr::tr("The service '%1' is optional, so this effect fails without it. Add "
                                            "'optional = true', or move it to MODULE_SERVICES.")
                                         .arg(call.service))
            .fix = Fix{Tr::tr("Make the effect optional"), {edit}, !effect.optional};
    }
}

} // namespace

RuleInfo effectNeedsServiceRule()
{
    return {u"effect-needs-service"_s, Severity::Error,
            Tr::tr("An effect on an optional service is not marked optional."), checkEffectNeedsService};
}

} // namespace mortise::check
