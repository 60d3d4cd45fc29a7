#include "check/ModCheck.h"

namespace mortise::check {

namespace {

void checkDeprecatedFunction(ModCheck& check)
{
    for (const ServiceCall& call : check.calls) {
        if (!call.function || !call.function->deprecated)
            continue;
        const QString& reason = *call.function->deprecated;
        const QString name = call.service + u'.' + call.function->name;
        check.reportMismatch(call.held.mod, call.location(),
                             reason.isEmpty() ? Tr::tr("'%1' is deprecated, and may be removed.").arg(name)
                                              : Tr::tr("'%1' is deprecated: %2").arg(name, reason));
    }
}

} // namespace

RuleInfo deprecatedFunctionRule()
{
    return {u"deprecated-function"_s, Severity::Warning,
            Tr::tr("A mod calls a function that its contract marks as deprecated."), checkDeprecatedFunction};
}

} // namespace mortise::check
