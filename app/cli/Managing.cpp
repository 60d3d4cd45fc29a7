#include "Managing.h"

#include "Table.h"
#include "WorkspaceOptions.h"
#include "base/Text.h"
#include "base/Tr.h"
#include "manage/install/Installed.h"
#include "manage/profiles/ModPlace.h"
#include "manage/profiles/Profiles.h"
#include "manage/proposals/Providers.h"
#include "manage/proposals/Waiting.h"
#include "semantics/WorkspaceFacts.h"

namespace mortise::cli {
namespace {

using Style = Terminal::Style;

Style styleOf(const Effect& effect)
{
    constexpr std::array styles{Style::Blue, Style::Green, Style::Yellow, Style::Red};
    return styles.at(size_t(effect.mood()));
}

void printCandidate(Terminal& out, const ProviderComparison& comparison, size_t index)
{
    const ProviderCandidate& candidate = comparison.candidates[index];
    const Mod& mod = *candidate.mod;
    out.write(u"%1. %2 %3"_s.arg(QString::number(index + 1), mod.id, mod.version.text()).trimmed(), Style::Bold);
    out.write(mod.author.isEmpty() ? QString() : u"  "_s + Tr::tr("by %1").arg(mod.author), Style::Dim);
    out.line(candidate.isBound ? u"  "_s + Tr::tr("(bound)") : QString(), Style::Green);
    if (candidate.contract)
        out.line(u"  "_s + Tr::tr("Version %1 of the service. %2")
                               .arg(candidate.contract->version.text(), candidate.contract->doc.section(u'\n', 0, 0))
                               .trimmed());
    if (!comparison.functions.empty())
        out.line(u"  "_s +
                 Tr::tr("It has %1 of the %n function(s) that enabled mods call.", nullptr, int(candidate.has.size()))
                     .arg(std::ranges::count(candidate.has, true)));
    for (const QString& sentence : candidate.breaks + candidate.proposal.clash)
        out.line(u"  "_s + sentence, Style::Red);
    if (!candidate.isPlanned)
        out.line(
            u"  "_s +
                Tr::tr("`mortise choose %1 %2 --dry-run` shows what would change.").arg(comparison.service, mod.id),
            Style::Dim);
    std::vector<Effect> effects = candidate.proposal.effects;
    std::erase_if(effects, [](const Effect& effect) {
        return effect.kind != Effect::Kind::Enable && effect.kind != Effect::Kind::Disable;
    });
    printEffects(out, effects);
}

Proposal proposeOrAbort(const Intent& intent)
{
    Proposal proposal = orAbort(propose(intent));
    if (!proposal.isPossible())
        throw clashOf(proposal.clash);
    return proposal;
}

void printOffers(Terminal& out, const Intent& intent, const Proposal& proposal)
{
    const Resolution& after = *proposal.after.resolution;
    for (const QString& service : proposal.choices) {
        out.line(Tr::tr("'%1' has several providers, and '%2' is picked. `mortise choose %1` compares them.")
                     .arg(service, after.mod(after.provider(service)).id),
                 Style::Dim);
    }
    if (const QStringList ready = noLongerWaiting(*intent.before, after); !ready.isEmpty())
        out.line(Tr::tr("What was missing for %1 is there now. Turn that on with `mortise enable %2`.")
                     .arg(listOfNames(ready), ready.join(u' ')));
    if (!proposal.leftovers.isEmpty())
        out.line(Tr::tr("Nothing needs %1 any longer. `mortise disable --leftovers` clears them.")
                     .arg(listOfNames(proposal.leftovers)),
                 Style::Dim);
}

} // namespace

QList<QCommandLineOption> setupOptions()
{
    return {inOption(), withOption(), gameOption(), profileOption()};
}

QList<QCommandLineOption> planOptions()
{
    return setupOptions() << dryRunOption() << yesOption()
                          << QCommandLineOption(u"prefer"_s, Tr::tr("Choose a service's provider as part of the plan."),
                                                u"SERVICE=MOD"_s)
                          << QCommandLineOption(u"leftovers"_s,
                                                Tr::tr("Also disable the dependencies that nothing needs any longer."));
}

Setup openSetup(const Invocation& call, bool willWrite)
{
    const WorkspacePtr workspace = readWorkspace(call, inFolder(call));
    StoredProfile profile = readStoredProfile(call, *workspace);
    if (!profile.damage.isEmpty() && willWrite && !call.arguments.isSet(u"dry-run"_s)) {
        call.err.line(orAbort(Profiles(*workspace).repair(profile)), Style::Yellow);
        profile = readStoredProfile(call, *workspace);
    } else if (!profile.damage.isEmpty()) {
        call.err.line(profile.damage, Style::Yellow);
        profile.file.state = StateFile::State::Fine; // A dry run shows what would follow the repair.
    }
    return Setup::of(workspace, std::move(profile));
}

ModIndex findMod(const Setup& setup, const QString& idOrFolder)
{
    const Workspace& workspace = setup.workspace();
    if (const ModIndex index = setup.resolution->find(idOrFolder); index >= 0)
        return index;
    const QString addOns = workspace.target ? workspace.target->addOnFolder : workspace.root;
    for (const QDir& base : {QDir(workspace.root), QDir(), QDir(addOns), QDir(parentFolder(addOns))}) {
        const QString folder = QDir::cleanPath(base.absoluteFilePath(idOrFolder));
        const auto found = std::ranges::find_if(
            workspace.mods, [&](const ModPtr& mod) { return mod->folder == folder || storedPath(*mod) == folder; });
        if (found != workspace.mods.end())
            return ModIndex(found - workspace.mods.begin());
    }
    throw Abort{Exit::Faults, noSuchMod(idOrFolder, setup.resolution->copyInUse.keys())};
}

std::vector<ModIndex> findPack(const Setup& setup, const QString& name)
{
    std::vector<ModIndex> members = packMembers(setup.workspace(), name);
    const ModIndex named = setup.resolution->find(name);
    // A mod of that name elsewhere is another thing.
    if (named >= 0 &&
        std::ranges::none_of(members, [&](ModIndex one) { return setup.resolution->mod(one).id == name; }))
        members.clear();
    return members;
}

Abort clashOf(const QStringList& facts)
{
    return {Exit::Faults, Tr::tr("That cannot be done, as these facts clash:") + u"\n  "_s + facts.join(u"\n  ")};
}

void printEffects(Terminal& out, const std::vector<Effect>& effects)
{
    Table rows;
    for (const Effect& effect : effects)
        rows.push_back({{effect.verb(), styleOf(effect)}, {effect.subject, Style::Bold}, {effect.detail}});
    printTable(out, rows);
}

std::optional<Intent> offerProviders(const Invocation& call, const Intent& intent, const QString& service)
{
    semantics::WorkspaceFacts facts =
        semantics::readFacts(intent.start.workspace(), call.extensions.all<semantics::FactReader>(), nullptr, {});
    const semantics::Index code(intent.start.resolution, std::move(facts.mods), facts.gameStubs);
    const ProviderComparison comparison = orAbort(compareProviders(intent, service, code));
    call.out.line(Tr::tr("Providers of '%1'").arg(service), Style::Bold);
    for (size_t index = 0; index < comparison.candidates.size(); ++index)
        printCandidate(call.out.line(), comparison, index);
    if (!mayAsk(call))
        return {};
    call.out.line();
    const auto number = size_t(
        ask(call, Tr::tr("Type a number to choose one, or only Enter to leave it:")).value_or(QString()).toUInt());
    if (number == 0 || number > comparison.candidates.size())
        return {};
    const ProviderCandidate picked = orAbort(planCandidate(intent, comparison, number - 1));
    return withProvider(intent, service, picked,
                        !picked.idleRivals.isEmpty() &&
                            confirm(call, Tr::tr("Disable %1 too?").arg(listOfNames(picked.idleRivals)), false));
}

Exit carryOut(const Invocation& call, Intent intent)
{
    for (const QString& choice : call.arguments.values(u"prefer"_s)) {
        const auto [service, id] = readChoice(intent.start.workspace(), choice);
        intent.request.bind.insert(service, id);
        intent.request.mayEnable = true;
    }
    Proposal proposal = proposeOrAbort(intent);
    for (const QString& service : mayAsk(call) ? proposal.choices : QStringList()) {
        if (const std::optional<Intent> picked = offerProviders(call, intent, service))
            proposal = proposeOrAbort(intent = *picked);
    }
    if (const QStringList ready = noLongerWaiting(*intent.before, *proposal.after.resolution);
        !ready.isEmpty() &&
        confirm(call, Tr::tr("What was missing for %1 will be there. Turn that on too?").arg(listOfNames(ready)),
                false)) {
        intent.request.wish += ready;
        intent.picked += ready;
        proposal = proposeOrAbort(intent);
    }
    const QStringList unneeded = call.arguments.isSet(u"leftovers"_s) ? leftovers(proposal.after) : proposal.leftovers;
    if (!unneeded.isEmpty() &&
        (call.arguments.isSet(u"leftovers"_s) ||
         confirm(call, Tr::tr("Nothing will need %1 any longer. Disable them too?").arg(listOfNames(unneeded)),
                 false))) {
        intent.request.disable += unneeded;
        proposal = proposeOrAbort(intent);
    }

    if (!proposal.effects.empty() || !proposal.change.isEmpty())
        call.out.line(intent.files.title(), Style::Bold);
    printEffects(call.out, proposal.effects);
    printOffers(call.out, intent, proposal);
    if (proposal.change.isEmpty())
        call.out.line(Tr::tr("There is nothing to change."));
    else if (std::ranges::any_of(proposal.effects, &Effect::isSideEffect) && !confirm(call, Tr::tr("Go on?"), true))
        return Exit::Faults;
    carryOut(call, intent.start.workspace().root, proposal.change, Preview::None);
    const bool isStuck = std::ranges::count(proposal.effects, Effect::Kind::Stuck, &Effect::kind) > 0;
    return isStuck && intent.files.isEmpty() && intent.needsPlan ? Exit::Faults : Exit::Fine;
}

} // namespace mortise::cli
