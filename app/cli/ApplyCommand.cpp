#include "Managing.h"
#include "WorkspaceOptions.h"
#include "base/Text.h"
#include "base/Tr.h"
#include "manage/bisect/TrialCopy.h"

namespace mortise::cli {
namespace {

Exit runApply(const Invocation& call)
{
    if (!call.arguments.isSet(u"to"_s))
        throw Abort{Exit::Usage, Tr::tr("Say where the game keeps its mods or its list of them, with --to PATH.")};
    const Setup setup = openSetup(call, true);
    if (Bisect::isRunning(setup.workspace().root) && targetToCopy(setup.workspace(), call.arguments.value(u"to"_s)))
        throw Abort{Exit::Faults, Tr::tr("A search for a faulty mod is under way. Finish or cancel it first.")};
    const Profile profile = withBisect(call, setup.workspace(), setup.profile.choices);
    if (applyToGame(call, {setup.profile, resolve(setup.resolution->workspace, profile)},
                    call.arguments.value(u"to"_s)) != Application::Match::Same)
        throw Abort{Exit::Faults, Tr::tr("The game does not match the profile. The lines marked Differs say why.")};
    return Exit::Fine;
}

} // namespace

Application::Match applyToGame(const Invocation& call, const Setup& setup, const QString& target)
{
    const Application application = orAbort(applying(setup, target));
    if (!application.drift.isEmpty()) {
        call.out.line(Tr::tr("The game has changed its list since the profile was last applied:"),
                      Terminal::Style::Yellow);
        printDiff(call.out, application.drift);
        call.out.line();
    }
    const bool matches = application.change.isEmpty() && application.match == Application::Match::Same;
    call.out.line(matches ? Tr::tr("The game already matches the profile.") : application.change.title(),
                  Terminal::Style::Bold);
    printEffects(call.out, application.effects);
    printDiff(call.out, application.listDiff);
    if (!application.drift.isEmpty() && !call.arguments.isSet(u"force"_s) && !call.arguments.isSet(u"dry-run"_s) &&
        !confirm(call, Tr::tr("Apply the profile over the game's changes?"), false))
        throw Abort{Exit::Faults,
                    Tr::tr("Nothing was written. Give --force to apply the profile over the game's changes.")};
    carryOut(call, setup.workspace().root, application.change, Preview::None);
    return application.match;
}

Command applyCommand()
{
    return {.name = u"apply"_s,
            .syntax = u"--to PATH"_s,
            .summary = Tr::tr("Make the game load what the profile enables."),
            .options =
                setupOptions() << dryRunOption() << yesOption() << forceOption()
                               << QCommandLineOption(u"to"_s, Tr::tr("The game's mods folder, or its list of mods."),
                                                     u"PATH"_s),
            .mostArguments = 0,
            .run = runApply};
}

QCommandLineOption forceOption()
{
    return QCommandLineOption(u"force"_s, Tr::tr("Write the game's list even if the game has changed it."));
}

} // namespace mortise::cli
