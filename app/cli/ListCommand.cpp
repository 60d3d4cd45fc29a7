#include "DiagnosticText.h"
#include "Managing.h"
#include "Table.h"
#include "WorkspaceOptions.h"
#include "base/Text.h"
#include "base/Tr.h"
#include "manage/profiles/ModPlace.h"
#include "resolve/Explanation.h"
#include "resolve/LoadOrder.h"

namespace mortise::cli {
namespace {

using State = ModStatus::State;
using Style = Terminal::Style;

std::vector<ModIndex> listed(const Resolution& resolution)
{
    std::vector<ModIndex> mods;
    for (ModIndex index = 0; index < ModIndex(resolution.status.size()); ++index) {
        if (resolution.mod(index).origin != Mod::Origin::Bundled || resolution.loads(index))
            mods.push_back(index);
    }
    sortById(resolution, mods);
    return mods;
}

QJsonObject toJson(const Setup& setup, const std::vector<ModIndex>& mods)
{
    const Resolution& resolution = *setup.resolution;
    QJsonArray list;
    for (const ModIndex index : mods) {
        const Mod& mod = resolution.mod(index);
        const State state = resolution.state(index);
        list.append(
            QJsonObject{{u"id"_s, mod.id},
                        {u"name"_s, mod.name},
                        {u"version"_s, mod.version.text()},
                        {u"folder"_s, setup.workspace().relativePath(mod.folder)},
                        // Not translated: scripts read it.
                        {u"state"_s, u"loads disabled refused shadowed unused"_s.section(u' ', int(state), int(state))},
                        {u"enabled"_s, state == State::Loads || state == State::Refused},
                        {u"dependency"_s, setup.profile.dependencies.contains(mod.id)},
                        {u"standIn"_s, mod.origin == Mod::Origin::Bundled},
                        {u"alwaysOn"_s, mod.isAlwaysOn},
                        {u"pack"_s, isInPackage(setup.workspace(), mod) ? fileName(mod.package) : QString()},
                        {u"reason"_s, explainState(resolution, index)}});
    }
    return {{u"profile"_s, setup.profile.name},
            {u"mods"_s, list},
            {u"startFaults"_s, startFaultsJson(resolution)},
            {u"missing"_s, QJsonArray::fromStringList(setup.profile.missingFrom(setup.workspace()))}};
}

void printText(Terminal& out, const Setup& setup, const std::vector<ModIndex>& mods)
{
    const Resolution& resolution = *setup.resolution;
    const Workspace& workspace = setup.workspace();
    Table rows;
    QStringList gamesOwn;
    for (const ModIndex index : mods) {
        const Mod& mod = resolution.mod(index);
        const State state = resolution.state(index);
        if (workspace.target && state == State::Loads && mod.isAlwaysOn && ownerOf(workspace, mod) == ModOwner::Game) {
            gamesOwn.append(mod.id);
            continue;
        }
        const Style mood = state == State::Refused ? Style::Red : state == State::Loads ? Style::Green : Style::Dim;
        const bool needsAWord = state == State::Refused || state == State::Shadowed;
        rows.push_back({{setup.stateText(index), mood},
                        {mod.id, Style::Bold},
                        {mod.version.text()},
                        needsAWord ? Cell{explainState(resolution, index)} : Cell{mod.name, Style::Dim}});
    }
    printTable(out.line(Tr::tr("Profile: %1").arg(setup.profile.name), Style::Bold), rows);
    if (!gamesOwn.isEmpty())
        out.line(Tr::tr("Always on, as part of %1: %2.")
                     .arg(workspace.target->gameTitle, listOfNames(gamesOwn, int(gamesOwn.size()))),
                 Style::Dim);
    if (const QStringList missing = setup.profile.missingFrom(setup.workspace()); !missing.isEmpty())
        out.line(Tr::tr("In the profile, but not installed: %1.").arg(listOfNames(missing, int(missing.size()))),
                 Style::Yellow);
    printStartFaults(out, resolution);
    if (!resolution.refused().empty())
        out.line(Tr::tr("`mortise fix` looks for a way to let the refused mods load."), Style::Dim);
}

Exit runList(const Invocation& call)
{
    const bool asJson = call.choice(u"format"_s, textOrJson()) == u"json";
    Setup setup = openSetup(call, false);
    printDiagnostics(call.err, setup.workspace(), readingFaults(setup.workspace()));
    if (const Profile trial = withBisect(call, setup.workspace(), setup.profile.choices);
        trial != setup.profile.choices)
        setup.resolution = resolve(setup.resolution->workspace, trial);

    if (call.arguments.isSet(u"why"_s)) {
        const ModIndex index = findMod(setup, call.arguments.value(u"why"_s));
        QString why = whyIsItHere(setup, index);
        if (setup.resolution->state(index) == State::Refused)
            why += u' ' + Tr::tr("It cannot load. %1").arg(explainState(*setup.resolution, index));
        const QStringList needs = whoNeedsIt(*setup.resolution, index);
        if (asJson)
            call.out.writeJson({{u"why"_s, why}, {u"neededBy"_s, QJsonArray::fromStringList(needs)}});
        else
            call.out.line(why).line(needs.isEmpty() ? Tr::tr("No enabled mod needs it.") : needs.join(u'\n'));
    } else if (asJson) {
        call.out.writeJson(toJson(setup, listed(*setup.resolution)));
    } else {
        printText(call.out, setup, listed(*setup.resolution));
    }
    return Exit::Fine;
}

} // namespace

Command listCommand()
{
    return {.name = u"list"_s,
            .summary = Tr::tr("List the mods, and what the profile makes of each."),
            .options = setupOptions() << formatOption(textOrJson())
                                      << QCommandLineOption(
                                             u"why"_s, Tr::tr("Say why a mod is here, and who needs it."), u"MOD"_s),
            .mostArguments = 0,
            .run = runList};
}

} // namespace mortise::cli
