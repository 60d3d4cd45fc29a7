#include "check/ModCheck.h"

namespace mortise::check {

namespace {

void checkUnguardedOptional(ModCheck& check)
{
    for (const ServiceCall& call : check.calls) {
        if (call.isOnlyOptional() && !call.isEffect() && !check.mod.tests.contains(call.file->path) &&
            !check.calls.isGuarded(call)) {
            check.report(call.location(), Tr::tr("The service '%1' is optional, so this call fails without it. Test "
                                                 "Services.has(\"%1\") first, or move it to MODULE_SERVICES.")
                                              .arg(call.service));
        }
    }
    for (const ModUse& use : check.modUses()) {
        if (check.restsOnOptionalChain(use)) {
            check
                .report(use.worst->location,
                        Tr::tr("'%1' comes from '%2', which '%3' reaches only through an optional dependency, so this "
                               "fails without it. Test for '%2' first, or require it.")
                            .arg(use.subject(), use.mod, check.mod.id))
                .fix = check.declareFix(use);
        }
        const Dependency* dependency = check.mod.dependency(Dependency::Target::Mod, use.mod);
        if (use.worst->guarded || !dependency || dependency->need != Dependency::Need::Optional ||
            check.chains().alwaysBrings(use.mod))
            continue;
        check
            .report(use.worst->location, Tr::tr("'%1' comes from '%2', which is optional, so this fails without it. "
                                                "Test for '%2' first, or require it.")
                                             .arg(use.subject(), use.mod))
            .severity = check.comesTogether(use) ? Severity::Note : Severity::Warning;
    }
}

} // namespace

RuleInfo unguardedOptionalRule()
{
    return {u"unguarded-optional"_s, Severity::Warning,
            Tr::tr("An optional service or mod is used without a test that it is there."), checkUnguardedOptional};
}

} // namespace mortise::check
