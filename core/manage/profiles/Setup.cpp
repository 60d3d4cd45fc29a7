#include "manage/profiles/Setup.h"

#include "base/Text.h"
#include "base/Tr.h"
#include "manage/profiles/ModPlace.h"
#include "resolve/Explanation.h"

namespace mortise {
namespace {

using State = ModStatus::State;

constexpr ModIndex unreached = -1;

/// For each mod, the one before it on a shortest chain from a chosen mod. A chosen mod has itself.
std::vector<ModIndex> chainsFromChosen(const Setup& setup)
{
    const Resolution& resolution = *setup.resolution;
    std::vector<ModIndex> from(resolution.status.size(), unreached);
    std::deque<ModIndex> open;
    const auto reach = [&](ModIndex index, ModIndex source) {
        if (index >= 0 && from[size_t(index)] == unreached) {
            from[size_t(index)] = source;
            open.push_back(index);
        }
    };
    for (ModIndex index = 0; index < ModIndex(from.size()); ++index) {
        if (setup.isChosen(index))
            reach(index, index);
    }
    for (; !open.empty(); open.pop_front()) {
        // By name, not by `links`, so that a refused mod keeps what it will need once it is mended.
        for (const Dependency& dependency : resolution.mod(open.front()).dependencies) {
            const bool isService = dependency.target == Dependency::Target::Service;
            const ModIndex named = isService ? resolution.provider(dependency.name) : resolution.find(dependency.name);
            if (dependency.need != Dependency::Need::Conflict && named >= 0 &&
                resolution.state(named) != State::Disabled)
                reach(named, open.front());
        }
    }
    return from;
}

} // namespace

Setup Setup::of(const WorkspacePtr& workspace, StoredProfile profile)
{
    ResolutionPtr resolution = resolve(workspace, profile.choices);
    return {std::move(profile), std::move(resolution)};
}

bool Setup::isChosen(ModIndex index) const
{
    const Mod& mod = resolution->mod(index);
    return (resolution->loads(index) || resolution->state(index) == State::Refused) &&
           mod.origin != Mod::Origin::Bundled && !profile.dependencies.contains(mod.id);
}

QString Setup::stateText(ModIndex index) const
{
    switch (resolution->state(index)) {
    case State::Refused:
        return Tr::tr("refused");
    case State::Disabled:
        return Tr::tr("disabled");
    case State::Shadowed:
        return Tr::tr("other copy");
    case State::Loads:
    case State::Unused:
        break;
    }
    if (resolution->mod(index).origin == Mod::Origin::Bundled)
        return Tr::tr("stand-in");
    if (!whyNotSwitchable(workspace(), resolution->mod(index)).isEmpty())
        return Tr::tr("always on");
    return isChosen(index) ? Tr::tr("enabled") : Tr::tr("dependency");
}

QStringList leftovers(const Setup& setup)
{
    const std::vector<ModIndex> from = chainsFromChosen(setup);
    QStringList ids;
    for (const QString& id : setup.profile.dependencies) {
        const ModIndex index = setup.resolution->find(id);
        if (index >= 0 && setup.resolution->state(index) != State::Disabled && from[size_t(index)] == unreached)
            ids.append(id);
    }
    ids.sort();
    return ids;
}

QString whyIsItHere(const Setup& setup, ModIndex mod)
{
    const Resolution& resolution = *setup.resolution;
    if (!resolution.loads(mod) && resolution.state(mod) != State::Refused)
        return explainState(resolution, mod);
    if (QString fixed = whyNotSwitchable(setup.workspace(), resolution.mod(mod)); !fixed.isEmpty())
        return fixed;
    if (resolution.mod(mod).origin == Mod::Origin::Library && !setup.workspace().isPlayable())
        return Tr::tr("It comes from a library folder.");
    if (setup.isChosen(mod))
        return setup.profile.chosen.contains(resolution.mod(mod).id)
                   ? Tr::tr("It is one of the mods that you chose.")
                   : Tr::tr("It is installed, and has not been disabled.");

    const std::vector<ModIndex> from = chainsFromChosen(setup);
    if (from[size_t(mod)] == unreached)
        return Tr::tr("It was enabled as a dependency, and nothing needs it any longer.");
    QStringList chain{resolution.mod(mod).id};
    for (ModIndex at = mod; from[size_t(at)] != at; at = from[size_t(at)])
        chain.prepend(resolution.mod(from[size_t(at)]).id);
    return Tr::tr("It is a dependency of '%1', which you chose: %2.").arg(chain.first(), chain.join(u" → "));
}

QStringList whoNeedsIt(const Resolution& resolution, ModIndex mod)
{
    QStringList sentences;
    for (const auto& [index, dependency] : dependantsOf(resolution, mod)) {
        const QString& id = resolution.mod(index).id;
        const bool isRequired = dependency->need == Dependency::Need::Required;
        if (dependency->target == Dependency::Target::Mod)
            sentences.append((isRequired ? Tr::tr("'%1' requires it.") : Tr::tr("'%1' can use it.")).arg(id));
        else
            sentences.append(
                (isRequired ? Tr::tr("'%1' requires its service '%2'.") : Tr::tr("'%1' can use its service '%2'."))
                    .arg(id, dependency->text()));
    }
    return sentences;
}

} // namespace mortise
