#include "manage/proposals/Proposal.h"

#include "base/Text.h"
#include "base/Tr.h"
#include "manage/bisect/Bisect.h"
#include "manage/profiles/Profiles.h"

namespace mortise {
namespace {

StoredProfile profileAfter(const Intent& intent, const Profile& choices)
{
    StoredProfile profile = intent.start.profile;
    profile.dependencies += profile.choices.disabled - choices.disabled;
    const PlanRequest& request = intent.request;
    for (const QString& id : request.load + request.bind.values() + request.copies.keys()) {
        profile.dependencies.remove(id);
        profile.chosen.insert(id);
    }
    profile.dependencies -= choices.disabled;
    profile.chosen -= choices.disabled + profile.dependencies;
    profile.choices = choices;
    return profile;
}

/// The mods that load come first, so that none is given up for one that does not.
QStringList chosenMods(const Setup& setup)
{
    std::vector<ModIndex> mods = setup.resolution->order;
    const std::vector<ModIndex> refused = setup.resolution->refused();
    mods.insert(mods.end(), refused.begin(), refused.end());
    QStringList ids;
    for (const ModIndex index : mods) {
        if (setup.isChosen(index))
            ids.append(setup.resolution->mod(index).id);
    }
    return ids;
}

} // namespace

QString namesInTitle(const QStringList& ids)
{
    return listOfNames(ids, 3);
}

bool Proposal::needsALook() const
{
    return !isPossible() || !choices.isEmpty() || !leftovers.isEmpty() ||
           std::ranges::any_of(effects, &Effect::isSideEffect);
}

Result<Proposal> propose(const Intent& intent, const Cancellation& cancellation)
{
    if (Bisect::isRunning(intent.start.workspace().root))
        return Failure{Tr::tr("A search for a faulty mod is under way. Finish or cancel it first.")};
    if (const auto readable = checkGameList(intent.start.workspace()); !readable)
        return readable.failure();
    PlanRequest request = intent.request;
    request.expendable = intent.start.profile.dependencies;
    request.disable += intent.fallen;
    const QSet<QString> unwanted(request.disable.begin(), request.disable.end());
    request.wish.removeIf([&](const QString& id) { return unwanted.contains(id); });
    const auto plan = makePlan(*intent.start.resolution, request, cancellation);
    if (!plan)
        return plan.failure();
    if (!plan->after)
        return Proposal{.clash = plan->clash};

    Proposal proposal{.after = {profileAfter(intent, plan->after->profile), plan->after},
                      .effects = intent.fileEffects,
                      .choices = newChoices(*intent.before, *plan->after),
                      .change = intent.files};
    std::ranges::move(effectsOf(*intent.before, *plan, intent.request), std::back_inserter(proposal.effects));
    const StoredProfile& was = intent.start.profile;
    const StoredProfile& now = proposal.after.profile;
    if (!now.dependencies.isEmpty()) {
        // Old leftovers are offered again only along with new ones.
        const QStringList old = leftovers({was, intent.before});
        const QStringList all = leftovers(proposal.after);
        if (!std::ranges::includes(old, all))
            proposal.leftovers = all;
    }
    if (intent.alwaysSaves || now.choices != was.choices || now.dependencies != was.dependencies) {
        if (const auto saved = Profiles(proposal.after.workspace()).save(now, proposal.change); !saved)
            return saved.failure();
    }
    return proposal;
}

Intent enabling(const Setup& setup, const QStringList& ids)
{
    Intent intent(Tr::tr("Enable %1").arg(namesInTitle(ids)), setup);
    intent.request.load = ids;
    return intent;
}

Intent disabling(const Setup& setup, const QStringList& ids)
{
    Intent intent(Tr::tr("Disable %1").arg(namesInTitle(ids)), setup);
    intent.request.disable = ids;
    intent.request.mayEnable = false;
    return intent;
}

Intent clearingLeftovers(const Setup& setup)
{
    Intent intent(Tr::tr("Clear the leftover dependencies"), setup);
    intent.request.disable = leftovers(setup);
    intent.request.mayEnable = false;
    return intent;
}

Intent usingCopy(const Setup& setup, ModIndex copy)
{
    const Mod& mod = setup.resolution->mod(copy);
    const QString folder = setup.workspace().relativePath(mod.folder);
    Intent intent(Tr::tr("Use the copy of %1 in %2").arg(mod.id, folder), setup);
    intent.request.copies.insert(mod.id, folder);
    return intent;
}

Intent choosing(const Setup& setup, const QString& service, const QString& id)
{
    Intent intent(Tr::tr("Choose %1 for %2").arg(id, service), setup);
    intent.request.bind.insert(service, id);
    return intent;
}

Intent fixing(const Setup& setup)
{
    Intent intent(Tr::tr("Fix my setup"), setup);
    intent.request.wish = chosenMods(setup);
    return intent;
}

Result<Intent> importing(const Setup& setup, const QString& name, const QString& file)
{
    const Profiles profiles(setup.workspace());
    const auto imported = profiles.import(name, file);
    if (!imported)
        return imported.failure();
    Intent intent(Tr::tr("Import the profile %1").arg(name), setup);
    intent.start = Setup::of(setup.resolution->workspace, *imported);
    intent.request.wish = chosenMods(intent.start);
    intent.alwaysSaves = true;
    for (const QString& id : imported->missingFrom(setup.workspace()))
        intent.fileEffects.push_back(
            {Effect::Kind::Warning, id, Tr::tr("It is not installed. The profile keeps its entry."), true});
    if (const auto activated = profiles.activate(name, intent.files); !activated)
        return activated.failure();
    return intent;
}

} // namespace mortise
