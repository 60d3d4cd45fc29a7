#include "check/ModCheck.h"

namespace mortise::check {

namespace {

void checkForeignGlobal(ModCheck& check)
{
    for (const Link& use : check.index.foreignGlobals(check.self)) {
        const Mod& owner = check.index.mod(use.owner);
        const QString global = rootOf(use.member).toString();
        if (owner.provides.empty()) {
            check.report(use.location, Tr::tr("'%1' is a global of '%2', and mods do not share globals. Have '%2' "
                                              "provide a service, and call that.")
                                           .arg(global, owner.id));
        } else {
            check.report(
                use.location,
                Tr::tr("'%1' is a global of '%2', and mods do not share globals. Call its service '%3' instead.")
                    .arg(global, owner.id, owner.provides.front().name));
        }
    }
}

} // namespace

RuleInfo foreignGlobalRule()
{
    return {u"foreign-global"_s, Severity::Error, Tr::tr("A mod uses another mod's global."), checkForeignGlobal};
}

} // namespace mortise::check
