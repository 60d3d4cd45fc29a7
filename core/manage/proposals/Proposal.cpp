#include "manage/proposals/Proposal.h"

#include "base/Text.h"
#include "base/Tr.h"
#include "manage/bisect/Bisect.h"
#include "manage/profiles/ModPlace.h"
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
    for (const QString& id : intent.picked) {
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

/// Refuses to switch what the game gives no switch for, and keeps the plan from turning such mods off.
Result<> respectFixedMods(const Resolution& start, PlanRequest& request)
{
    const Workspace& workspace = *start.workspace;
    for (const QString& id : request.load + request.disable) {
        const ModIndex index = start.find(id);
        const QString why = index < 0 ? QString() : whyNotSwitchable(workspace, start.mod(index));
        const bool turnsOff = request.disable.contains(id);
        if (!why.isEmpty() && turnsOff == start.mod(index).isAlwaysOn)
            return Failure{(turnsOff ? Tr::tr("'%1' cannot be turned off. %2") : Tr::tr("'%1' cannot be turned on. %2"))
                               .arg(id, why)};
    }
    if (!workspace.target)
        return {};
    // Turning an add-on off brings back the game's mod of that name.
    Profile off{.disabled = {request.disable.begin(), request.disable.end()}};
    keepAlwaysOnMods(workspace, off);
    request.disable.removeIf([&](const QString& id) { return !off.disabled.contains(id); });
    request.copies.insert(off.copies);
    QSet<QString> fixed;
    for (const ModPtr& mod : workspace.mods) {
        if (mod->isAlwaysOn && start.loads(start.find(mod->id)))
            fixed.insert(mod->id);
    }
    QStringList ids = fixed.values();
    ids.sort();
    request.load += ids;
    return {};
}

/// A game does not start with a mod that it refuses, so its list gets none that it did not have already.
void turnOffNewlyRefused(const Resolution& before, Plan& plan)
{
    while (true) {
        const Resolution& after = *plan.after;
        Profile profile = after.profile;
        for (const ModIndex index : after.refused()) {
            const Mod& mod = after.mod(index);
            const Refusal& refusal = *after.status[size_t(index)].refusal;
            const ModIndex was = before.find(mod.id);
            // One that only waits for an optional mod loads once that is off.
            const bool mayRecover = refusal.kind == Refusal::Kind::FallsWithAnother && refusal.dependency &&
                                    refusal.dependency->need == Dependency::Need::Optional;
            if (mod.isAlwaysOn || mayRecover || (was >= 0 && before.state(was) == ModStatus::State::Refused))
                continue;
            profile.disabled.insert(mod.id);
            if (std::ranges::count(plan.stuck, mod.id, &StuckMod::id) == 0)
                plan.stuck.push_back({mod.id, {refusal.reason}});
        }
        keepAlwaysOnMods(*after.workspace, profile);
        if (profile == after.profile)
            break;
        plan.after = resolve(after.workspace, std::move(profile));
    }
    std::erase_if(plan.stuck, [&](const StuckMod& one) { return plan.after->loads(plan.after->find(one.id)); });
}

Result<Plan> planFor(const Intent& intent, const Cancellation& cancellation)
{
    const Resolution& start = *intent.start.resolution;
    PlanRequest request = intent.request;
    request.expendable = intent.start.profile.dependencies;
    if (const auto allowed = respectFixedMods(start, request); !allowed)
        return allowed.failure();
    request.disable += intent.fallen;
    const QSet<QString> unwanted(request.disable.begin(), request.disable.end());
    request.wish.removeIf([&](const QString& id) { return unwanted.contains(id); });
    auto plan = intent.needsPlan ? makePlan(start, request, cancellation) : Plan{intent.start.resolution};
    if (plan && plan->after && start.workspace->isPlayable() && intent.start.profile.isInUse)
        turnOffNewlyRefused(*intent.before, *plan);
    return plan;
}

/// `apply` sets only those of a game's mods that the player chose, so a choice counts even if the mod was on.
bool choosesMore(const Setup& after, const StoredProfile& was)
{
    return std::ranges::any_of(after.profile.chosen - was.chosen, [&](const QString& id) {
        const ModIndex index = after.resolution->find(id);
        return index >= 0 && !after.workspace().isPlayable() &&
               !after.resolution->mod(index).format->traits().gameListName.isEmpty();
    });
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
    const auto plan = planFor(intent, cancellation);
    if (!plan)
        return plan.failure();
    if (!plan->after)
        return Proposal{.clash = plan->clash};

    PlanRequest asked = intent.request;
    asked.load += intent.picked;
    Proposal proposal{.after = {profileAfter(intent, plan->after->profile), plan->after},
                      .effects = intent.fileEffects,
                      .choices = newChoices(*intent.before, *plan->after),
                      .change = intent.files};
    std::ranges::move(effectsOf(*intent.before, *plan, asked), std::back_inserter(proposal.effects));
    const StoredProfile& was = intent.start.profile;
    const StoredProfile& now = proposal.after.profile;
    if (!now.dependencies.isEmpty()) {
        // Old leftovers are offered again only along with new ones.
        const QStringList old = leftovers({was, intent.before});
        const QStringList all = leftovers(proposal.after);
        if (!std::ranges::includes(old, all))
            proposal.leftovers = all;
    }
    if (intent.alwaysSaves || now.choices != was.choices || now.dependencies != was.dependencies ||
        choosesMore(proposal.after, was)) {
        if (const auto saved =
                Profiles(proposal.after.workspace()).save(now, proposal.change, intent.before->workspace.get());
            !saved)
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

void enablePack(Intent& intent, const std::vector<ModIndex>& members)
{
    const Setup& setup = intent.start;
    if (intent.request.wish.isEmpty()) {
        for (const ModIndex index : setup.resolution->order)
            intent.request.wish.append(setup.resolution->mod(index).id);
    }
    for (const ModIndex index : members) {
        const Mod& mod = setup.resolution->mod(index);
        intent.request.wish.append(mod.id);
        intent.picked.append(mod.id);
        if (setup.resolution->find(mod.id) != index)
            intent.request.copies.insert(mod.id, setup.workspace().relativePath(mod.folder));
    }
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

Result<Intent> switching(const Setup& setup, const QString& name)
{
    const Profiles profiles(setup.workspace());
    const auto wanted = profiles.loadToUse(name);
    if (!wanted)
        return wanted.failure();
    Intent intent(Tr::tr("Switch to the profile %1").arg(name), setup);
    intent.start = Setup::of(setup.resolution->workspace, *wanted);
    intent.needsPlan = false;
    intent.alwaysSaves = setup.workspace().isPlayable();
    const Result<> activated = name == profiles.activeName() ? Result<>() : profiles.activate(name, intent.files);
    return activated ? Result<Intent>(intent) : activated.failure();
}

Result<Intent> importing(const Setup& setup, const QString& name, const QString& file, const Intent* arrivals)
{
    const WorkspacePtr& next = (arrivals ? arrivals->start : setup).resolution->workspace;
    const auto imported = Profiles(*next).import(name, file);
    if (!imported)
        return imported.failure();
    Intent intent(Tr::tr("Import the profile %1").arg(name), setup);
    if (arrivals) {
        intent.files.append(arrivals->files);
        intent.fileEffects = arrivals->fileEffects;
    }
    intent.start = Setup::of(next, *imported);
    intent.start.profile.isInUse = true;
    intent.request.wish = chosenMods(intent.start);
    intent.alwaysSaves = true;
    for (const QString& id : imported->missingFrom(*next))
        intent.fileEffects.push_back(
            {Effect::Kind::Warning, id, Tr::tr("It is not installed. The profile keeps its entry."), true});
    if (const auto activated = Profiles(setup.workspace()).activate(name, intent.files); !activated)
        return activated.failure();
    return intent;
}

} // namespace mortise
