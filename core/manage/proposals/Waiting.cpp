#include "manage/proposals/Waiting.h"

#include "manage/profiles/ModPlace.h"
#include "resolve/plan/Plan.h"

namespace mortise {
namespace {

/// The ids of the mods that require something that is not installed, themselves or through the mods that they require.
QSet<QString> lacking(const Resolution& resolution)
{
    QSet<QString> services;
    for (const ModIndex index : resolution.copyInUse) {
        for (const ProvidedService& provided : resolution.mod(index).provides)
            services.insert(provided.name);
    }
    const auto isInstalled = [&](const Dependency& dependency) {
        if (dependency.target == Dependency::Target::Service)
            return services.contains(dependency.name);
        const ModIndex named = resolution.find(dependency.name);
        return named < 0 ? isBuiltIn(*resolution.workspace, dependency.name)
                         : dependency.allows(resolution.mod(named).version);
    };
    QStringList open;
    QMultiHash<QString, QString> dependants;
    for (const auto& [id, index] : resolution.copyInUse.asKeyValueRange()) {
        for (const Dependency& dependency : resolution.mod(index).dependencies) {
            if (dependency.need == Dependency::Need::Required && !isInstalled(dependency))
                open.append(id);
            else if (dependency.need == Dependency::Need::Required && dependency.target == Dependency::Target::Mod)
                dependants.insert(dependency.name, id);
        }
    }
    QSet<QString> ids;
    while (!open.isEmpty()) {
        if (const QString id = open.takeLast(); !ids.contains(id)) {
            ids.insert(id);
            open += dependants.values(id);
        }
    }
    return ids;
}

} // namespace

QStringList noLongerWaiting(const Resolution& before, const Resolution& after)
{
    QStringList ids;
    if (before.workspace == after.workspace)
        return ids;
    for (const QString& id : lacking(before) - lacking(after)) {
        const ModIndex index = after.find(id);
        if (index >= 0 && after.state(index) == ModStatus::State::Disabled &&
            ownerOf(*after.workspace, after.mod(index)) == ModOwner::Player)
            ids.append(id);
    }
    ids.sort();
    return ids;
}

} // namespace mortise
