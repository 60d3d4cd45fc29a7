#include "check/ModCheck.h"

namespace mortise::check {

namespace {

void checkUnusedDeclaration(ModCheck& check)
{
    if (check.facts.isOpaque())
        return;
    for (const Dependency& dependency : check.mod.dependencies) {
        if (dependency.target == Dependency::Target::Service && !check.facts.mayMention(dependency.name)) {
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
            checkUnusedDeclaration};
}

} // namespace mortise::check
