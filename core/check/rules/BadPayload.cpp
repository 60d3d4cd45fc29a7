#include "check/Handovers.h"

namespace mortise::check {

namespace {

void checkBadPayload(ModCheck& check)
{
    forEachPayload(check, [&](const Handover& payload, const QString& topic) {
        if (const QString misfit = misfitOf(check, payload); !misfit.isEmpty()) {
            check.report(check.locate(payload.file.facts->path, payload.given.span),
                         Tr::tr("%1, so publishing '%2' fails.").arg(misfit, topic));
        }
    });
}

} // namespace

RuleInfo badPayloadRule()
{
    return {u"bad-payload"_s, Severity::Error, Tr::tr("An event's payload is not of its contract's type."),
            checkBadPayload};
}

} // namespace mortise::check
