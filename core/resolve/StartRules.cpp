#include "resolve/StartRules.h"

#include "base/Text.h"
#include "base/Tr.h"
#include "model/GameInterface.h"

namespace mortise {

Diagnostic startFault(Location location, const QString& message)
{
    return {u"no-start"_s, Severity::Error, {}, std::move(location), message};
}

Diagnostic stoppedByRefusals(const Resolution& resolution, const std::vector<ModIndex>& refused)
{
    QStringList ids;
    for (const ModIndex index : refused)
        ids.append(resolution.mod(index).id);
    return startFault({}, Tr::tr("It stops at enabled mods that cannot load: %1.").arg(listOfNames(ids)));
}

std::vector<Diagnostic> findStartFaults(const Resolution& resolution)
{
    std::vector<Diagnostic> faults;
    std::ranges::copy_if(resolution.workspace->diagnostics, std::back_inserter(faults),
                         [](const Diagnostic& one) { return one.rule == u"no-start"; });
    if (const auto* const rules = gameInterface<StartRules>(*resolution.workspace))
        std::ranges::move(rules->startFaults(resolution), std::back_inserter(faults));
    return faults;
}

} // namespace mortise
