#include "resolve/Explanation.h"

#include "base/Tr.h"

namespace mortise {
namespace {

using State = ModStatus::State;

QString explainService(const Resolution& resolution, const Dependency& dependency)
{
    const ModIndex provider = resolution.provider(dependency.name);
    if (provider < 0)
        return Tr::tr("no provider");
    const Mod& mod = resolution.mod(provider);
    const Version& version = mod.contract(dependency.name)->version;
    return dependency.allows(version) ? Tr::tr("from %1").arg(mod.id)
                                      : Tr::tr("%1 provides version %2").arg(mod.id, version.text());
}

} // namespace

std::vector<Dependant> dependantsOf(const Resolution& resolution, ModIndex mod)
{
    std::vector<Dependant> dependants;
    if (resolution.state(mod) == State::Shadowed)
        return dependants;
    const Mod& needed = resolution.mod(mod);
    const auto names = [&](const Dependency& dependency) {
        if (dependency.target == Dependency::Target::Mod)
            return dependency.need != Dependency::Need::Conflict && dependency.name == needed.id;
        if (!needed.providesService(dependency.name))
            return false;
        const ModIndex provider = resolution.provider(dependency.name);
        return provider == mod || provider < 0;
    };
    for (ModIndex index = 0; index < ModIndex(resolution.status.size()); ++index) {
        if (index == mod || !(resolution.loads(index) || resolution.state(index) == State::Refused))
            continue;
        for (const Dependency& dependency : resolution.mod(index).dependencies) {
            if (names(dependency))
                dependants.push_back({index, &dependency});
        }
    }
    return dependants;
}

QString explainState(const Resolution& resolution, ModIndex mod)
{
    switch (resolution.state(mod)) {
    case State::Loads:
        if (resolution.mod(mod).origin == Mod::Origin::Bundled)
            return Tr::tr("It stands in for the game's own mod, which an enabled mod needs.");
        return Tr::tr("It is enabled, and has all that it requires.");
    case State::Disabled:
        return Tr::tr("It is disabled.");
    case State::Refused:
        return resolution.status[size_t(mod)].refusal->reason;
    case State::Shadowed:
        return Tr::tr("The copy in '%1' counts instead.")
            .arg(resolution.workspace->relativePath(resolution.mod(resolution.find(resolution.mod(mod).id)).folder));
    case State::Unused:
        break;
    }
    return Tr::tr("It is a stand-in that no enabled mod needs.");
}

QString explainDependency(const Resolution& resolution, const Dependency& dependency)
{
    if (dependency.target == Dependency::Target::Service)
        return explainService(resolution, dependency);
    const ModIndex named = resolution.find(dependency.name);
    if (named < 0) {
        const bool isBuiltIn = std::ranges::any_of(resolution.workspace->formats, [&](const ModFormat* format) {
            const int owner = format->traits().load.builtInMods.contains(dependency.name)
                                  ? resolution.workspace->modAt(dependency.location.file)
                                  : -1;
            return owner >= 0 && resolution.mod(owner).format == format;
        });
        if (!isBuiltIn)
            return Tr::tr("not installed");
        return resolution.profile.disabled.contains(dependency.name) ? Tr::tr("disabled")
                                                                     : Tr::tr("comes with the game");
    }
    if (resolution.state(named) == State::Refused)
        return Tr::tr("refused");
    if (!resolution.loads(named))
        return Tr::tr("disabled");
    const Version& version = resolution.mod(named).version;
    if (dependency.allows(version))
        return Tr::tr("loads");
    return version.text().isEmpty() ? Tr::tr("states no version") : Tr::tr("has version %1").arg(version.text());
}

} // namespace mortise
