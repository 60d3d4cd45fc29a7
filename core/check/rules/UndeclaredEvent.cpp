#include "check/ModCheck.h"

namespace mortise::check {

namespace {

void checkUndeclaredEvent(ModCheck& check)
{
    for (const InFile<BusUse>& use : check.facts.bus()) {
        const bool isPublished = use->kind == BusUse::Kind::Publish && !use->isComputed;
        const Contract* contract = isPublished ? check.mod.contract(rootOf(use->name)) : nullptr;
        // The game's own contracts have no events, so one without any promises nothing about them.
        if (!contract || contract->events.empty() || contract->event(use->name.section(u'.', 1)))
            continue;
        const QString event = use->name.section(u'.', 1);
        const QString near = check.suggest(event, [&] {
            QStringList names;
            for (const ContractEvent& promised : contract->events)
                names << promised.name;
            return names;
        });
        const QString match = near.isEmpty() ? near : contract->id + u'.' + near;
        check
            .report(use.location(), Tr::tr("The contract of '%1' has no event '%2', so subscribers cannot count on it.")
                                            .arg(contract->id, event) +
                                        didYouMean(match))
            .fix = check.renameFix(use.location(), use->name, match);
    }
}

} // namespace

RuleInfo undeclaredEventRule()
{
    return {u"undeclared-event"_s, Severity::Warning, Tr::tr("A provider publishes an event that its contract lacks."),
            checkUndeclaredEvent};
}

} // namespace mortise::check
