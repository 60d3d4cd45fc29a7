#include "check/ModCheck.h"

namespace mortise::check {

namespace {

void checkDuplicateMod(ModCheck& check)
{
    if (check.resolution.state(check.self) != ModStatus::State::Shadowed)
        return;
    const Mod& winner = check.index.mod(check.resolution.find(check.mod.id));
    check.report(check.mod.location(), Tr::tr("This copy of '%1' does not load, because the one in '%2' counts "
                                              "instead. Remove one, or give it another id.")
                                           .arg(check.mod.id, check.index.workspace().relativePath(winner.folder)));
}

} // namespace

RuleInfo duplicateModRule()
{
    return {u"duplicate-mod"_s, Severity::Warning, Tr::tr("Two mods have one id, so only one of them loads."),
            checkDuplicateMod};
}

} // namespace mortise::check
