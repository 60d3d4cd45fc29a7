#include "check/ModCheck.h"

namespace mortise::check {

namespace {

/// A mod's own `subscribe` or `provide` may give its handlers names.
bool isWrapped(const ModCheck& check, const BusUse& use)
{
    const QStringView function = use.kind == BusUse::Kind::Provide ? u"provide" : u"subscribe";
    return check.facts.ownGlobals().contains(function) || check.index.isGameGlobal(function);
}

void checkUnknownHandler(ModCheck& check)
{
    for (const InFile<BusUse>& use : check.facts.bus()) {
        if (use->hasNamelessHandler && !isWrapped(check, *use.fact)) {
            check.report(use.locate(use->handlerRange),
                         Tr::tr("This handler is anonymous or local, so it could not survive a reload, and is refused. "
                                "Make it a global function, or a field of a global table."));
        }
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
    return {u"unknown-handler"_s, Severity::Error, Tr::tr("A handler is not a global function of the mod."),
            checkUnknownHandler};
}

} // namespace mortise::check
