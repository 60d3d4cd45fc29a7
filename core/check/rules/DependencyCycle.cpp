#include "check/ModCheck.h"

namespace mortise::check {

namespace {

void checkDependencyCycle(ModCheck& check)
{
    for (const Cycle& cycle : check.resolution.cycles) {
        // The finding goes to the first mod on the ring that can be edited.
        const auto isOwn = [&](ModIndex mod) { return check.index.mod(mod).origin == Mod::Origin::Workspace; };
        const auto first = std::ranges::find_if(cycle.ring, isOwn);
        if (first == cycle.ring.end() || *first != check.self)
            continue;
        const Location location = first == cycle.ring.begin() ? cycle.location : check.mod.location();
        const QString ring = check.resolution.ringText(cycle);
        if (check.resolution.loads(check.self)) {
            check.report(location, Tr::tr("These mods require each other, so none can count on another having started: "
                                          "%1. Make one of the needs optional.")
                                       .arg(ring));
        } else {
            check
                .report(location,
                        Tr::tr("The game refuses mods that wait for each other: %1. Remove one of these dependencies.")
                            .arg(ring))
                .severity = Severity::Error;
        }
    }
}

} // namespace

RuleInfo dependencyCycleRule()
{
    return {u"dependency-cycle"_s, Severity::Warning,
            Tr::tr("Mods require each other. An error where the engine refuses that."), checkDependencyCycle};
}

} // namespace mortise::check
