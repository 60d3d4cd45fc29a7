#include "check/ModCheck.h"

namespace mortise::check {

namespace {

void checkAmbiguousProvider(ModCheck& check)
{
    for (const ProvidedService& service : check.mod.provides) {
        const auto binding = check.resolution.bindings.constFind(service.name);
        if (binding == check.resolution.bindings.cend() || binding->provider != check.self || binding->chosenByPlayer ||
            binding->candidates.size() < 2)
            continue;
        QStringList ids;
        for (const ModIndex candidate : binding->candidates)
            ids << check.index.mod(candidate).id;
        check.report(service.location,
                     Tr::tr("%1 provide '%2', and '%3' is used by default. Choose one, or disable the others.")
                         .arg(listOfNames(ids), service.name, check.mod.id));
    }
}

} // namespace

RuleInfo ambiguousProviderRule()
{
    return {u"ambiguous-provider"_s, Severity::Warning,
            Tr::tr("Several mods provide a service, and the player has not chosen."), checkAmbiguousProvider};
}

} // namespace mortise::check
