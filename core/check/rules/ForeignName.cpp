#include "check/ModCheck.h"

namespace mortise::check {

namespace {

void checkForeignName(ModCheck& check)
{
    for (const InFile<BusUse>& use : check.facts.bus()) {
        if (!use->isOffer() || check.index.mayOffer(check.self, use->name))
            continue;
        if (use->isComputed && (!use->name.contains(u'.') || check.mod.id.startsWith(use->name)))
            continue;
        QStringList own{check.mod.id};
        for (const ProvidedService& service : check.mod.provides)
            own << service.name;
        const QString prefix = rootOf(use->name).toString();
        if (prefix == check.mod.id && use->name != prefix) {
            check.report(
                use.location(),
                Tr::tr("The name '%1' belongs to '%2', which provides the service '%3'. Give this mod another id.")
                    .arg(use->name, check.index.mod(check.resolution.provider(prefix)).id, prefix));
            continue;
        }
        // A name that another mod owns is no slip of the pen.
        const QString match = check.index.ownerOf(use->name) < 0 ? nearMatch(prefix, own) : QString();
        const QString meant =
            match.isEmpty() || use->name == prefix ? QString() : match + use->name.sliced(prefix.size());
        check
            .report(
                use.location(),
                Tr::tr("'%1' does not own the name '%2'. Start it with '%1.', or with a service that the mod provides.")
                        .arg(check.mod.id, use->name) +
                    didYouMean(meant))
            .fix = check.renameFix(use.location(), use->name, meant);
    }
}

} // namespace

RuleInfo foreignNameRule()
{
    return {u"foreign-name"_s, Severity::Error, Tr::tr("A mod publishes or provides a name that it does not own."),
            checkForeignName};
}

} // namespace mortise::check
