#include "check/ModCheck.h"
#include "semantics/CodeHost.h"
#include "semantics/SharedGlobals.h"
#include "semantics/UnsetGlobals.h"

namespace mortise::check {

namespace {

void checkUndefinedGlobal(ModCheck& check)
{
    for (const UnsetUse& unset : undefinedGlobals(check.index, check.self)) {
        const QString name = unset.path.toString();
        const FileFacts& file = *unset.use.file;
        QString message;
        QString match;
        if (file.localNames.contains(name)) {
            message = Tr::tr("'%1' is nil here: the file's local of that name is not in scope.").arg(name);
        } else if (isLuaGlobal(name.toStdString())) {
            message = Tr::tr("'%1' is nil here: mods do not get this part of Lua.").arg(name);
        } else {
            match = check.suggest(name, [&] {
                return check.facts.host().environment(check.mod, file.path).globalNames() +
                       (unset.state ? unset.state->globals->namesIn({}) : check.facts.ownGlobals());
            });
            message = unset.state && !unset.state->stage.isEmpty()
                          ? Tr::tr("'%1' is nil: nothing sets it in the %2 stage.").arg(name, unset.state->stage)
                          : Tr::tr("'%1' is nil: neither the game nor any mod sets it.").arg(name);
        }
        Location place = unset.use.location();
        Diagnostic& finding = check.report(place, message + didYouMean(match));
        finding.severity = unset.severity;
        place.range.span.end = place.range.span.begin + uint32_t(name.toUtf8().size());
        finding.fix = check.renameFix(place, name, match);
    }
}

} // namespace

RuleInfo undefinedGlobalRule()
{
    return {u"undefined-global"_s, Severity::Warning,
            Tr::tr("Code reads a global that neither the game nor any mod sets."), checkUndefinedGlobal};
}

} // namespace mortise::check
