#include "check/ModCheck.h"

namespace mortise::check {

namespace {

bool mayUse(const ModFacts& facts, const QString& service)
{
    const auto namesIt = [&](const InFile<ServiceUse>& use) {
        return use->service == service || use->service.isEmpty();
    };
    const auto sharesNames = [&](const InFile<BusUse>& use) {
        return rootOf(use->name) == service || (use->isComputed && service.startsWith(use->name));
    };
    return std::ranges::any_of(facts.services(), namesIt) || std::ranges::any_of(facts.bus(), sharesNames);
}

void checkMod(ModCheck& check)
{
    if (check.facts.isOpaque())
        return;
    for (const Dependency& dependency : check.mod.dependencies) {
        if (dependency.target == Dependency::Target::Service && !mayUse(check.facts, dependency.name)) {
            check.report(
                dependency.location,
                Tr::tr("The code never uses the service '%1'. Remove it, unless it is there for the load order.")
                    .arg(dependency.name));
        }
    }
}

} // namespace

RuleInfo unusedDeclarationRule()
{
    return {u"unused-declaration"_s, Severity::Note, Tr::tr("A manifest names a service that the code never uses."),
            checkMod};
}

} // namespace mortise::check
