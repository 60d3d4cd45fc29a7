#include "check/Handovers.h"

namespace mortise::check {

namespace {

void checkBadResult(ModCheck& check)
{
    std::optional<Span> reported;
    forEachResult(check, [&](const Handover& result, const ModCode::Role& role) {
        const QString misfit = reported == result.given.span ? QString() : misfitOf(check, result);
        if (misfit.isEmpty())
            return;
        reported = result.given.span;
        check.report(check.locate(result.file.facts->path, result.given.span),
                     Tr::tr("%1, so this call of %2.%3 fails.").arg(misfit, role.contract->id, role.function->name));
    });
}

} // namespace

RuleInfo badResultRule()
{
    return {u"bad-result"_s, Severity::Error, Tr::tr("A provider returns what its contract does not allow."),
            checkBadResult};
}

} // namespace mortise::check
