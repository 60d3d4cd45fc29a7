#include "resolve/Resolution.h"

#include "resolve/LoadOrder.h"
#include "resolve/Resolver.h"
#include "resolve/StartRules.h"

namespace mortise {

ModIndex Resolution::provider(const QString& service) const
{
    const auto binding = bindings.constFind(service);
    return binding == bindings.cend() ? -1 : binding->provider;
}

std::vector<ModIndex> Resolution::refused() const
{
    std::vector<ModIndex> found;
    for (ModIndex index = 0; index < ModIndex(status.size()); ++index) {
        if (state(index) == ModStatus::State::Refused)
            found.push_back(index);
    }
    sortById(*this, found);
    return found;
}

QString Resolution::ringText(const Cycle& cycle) const
{
    QStringList ids;
    for (const ModIndex member : cycle.ring)
        ids.append(mod(member).id);
    ids.append(ids.first());
    return ids.join(u" → ");
}

ResolutionPtr resolve(WorkspacePtr workspace, Profile profile)
{
    auto resolution = std::make_shared<Resolution>(Resolution{std::move(workspace), std::move(profile)});
    Resolver(*resolution).run();
    putInLoadOrder(*resolution);
    resolution->startFaults = findStartFaults(*resolution);
    return resolution;
}

} // namespace mortise
