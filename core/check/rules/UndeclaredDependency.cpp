#include "check/ModCheck.h"
#include "semantics/UnusedCode.h"

namespace mortise::check {

namespace {

QString advice(const ModCheck& check, const ModUse& use)
{
    if (check.wouldMakeCycle(use))
        return Tr::tr("Declaring it would make a cycle, so move what both need into one of them.");
    if (!use.worst->guarded)
        return Tr::tr("Declare it, or guard each use and declare it as optional.");
    return use.worst->needsOrder ? Tr::tr("Declare it as optional, so that it loads first.")
                                 : Tr::tr("Declare it as optional.");
}

bool isHarmless(const ModCheck& check, const ModUse& use)
{
    const Link& link = *use.worst;
    // A mod that depends on this one is most likely the caller of the function that uses it.
    if (!link.needsOrder && (link.guarded || check.comesTogether(use) || (!link.atLoad && check.wouldMakeCycle(use))))
        return true;
    const FileFactsPtr file = check.facts.file(link.location.file);
    return link.guarded && file && UnusedCode(check.index, check.self).isNeverLoaded(*file);
}

void checkUndeclaredDependency(ModCheck& check)
{
    for (const ModUse& use : check.modUses()) {
        const Link& link = *use.worst;
        if (link.declared || check.chains().leadsTo(use.mod))
            continue;
        // An absent dependency may be what brings the other mod in.
        if (link.owner < 0 && check.chains().lacksAny())
            continue;
        Diagnostic& finding =
            check.report(link.location, Tr::tr("'%1' comes from '%2', which '%3' does not depend on. %4")
                                            .arg(use.subject(), use.mod, check.mod.id, advice(check, use)));
        if (link.guarded || !link.atLoad)
            finding.severity = Severity::Warning;
        if (isHarmless(check, use))
            finding.severity = Severity::Note;
        if (check.chains().lacksRequired()) {
            finding.severity = Severity::Note;
            finding.message += u' ' + Tr::tr("A required mod that is not installed may already bring it in.");
        }
        finding.fix = check.declareFix(use);
    }
}

} // namespace

RuleInfo undeclaredDependencyRule()
{
    return {u"undeclared-dependency"_s, Severity::Error,
            Tr::tr("A mod uses another that no chain of its dependencies leads to. Milder when guarded or inside a "
                   "function."),
            checkUndeclaredDependency};
}

} // namespace mortise::check
