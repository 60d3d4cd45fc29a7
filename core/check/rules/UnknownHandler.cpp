#include "check/ModCheck.h"

namespace mortise::check {

namespace {

void checkMod(ModCheck& check)
{
    for (const InFile<BusUse>& use : check.facts.bus()) {
        const QString& handler = use->handler;
        if (handler.isEmpty() || !check.facts.plainlyLacksFunction(handler) ||
            check.index.isGameGlobal(rootOf(handler)))
            continue;
        const Location location = use.locate(use->handlerRange);
        const QString match = check.suggest(handler, [&] { return check.facts.functionPaths(); });
        check
            .report(
                location,
                Tr::tr(
                    "'%1' defines no function '%2'. A handler must be a global function, or a field of a global table.")
                        .arg(check.mod.id, handler) +
                    didYouMean(match))
            .fix = check.renameFix(location, handler, match);
    }
}

} // namespace

RuleInfo unknownHandlerRule()
{
    return {u"unknown-handler"_s, Severity::Error, Tr::tr("A handler is named that the mod does not define."),
            checkMod};
}

} // namespace mortise::check
