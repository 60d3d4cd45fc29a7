#include "Managing.h"
#include "base/Text.h"
#include "base/Tr.h"
#include "content/Survey.h"
#include "games/Play.h"
#include "manage/bisect/Bisect.h"
#include "manage/bisect/BisectTrial.h"
#include "manage/bisect/LoadBisect.h"
#include "manage/bisect/TrialCopy.h"

namespace mortise::cli {
namespace {

using Style = Terminal::Style;

Abort noSearch()
{
    return {Exit::Faults, Tr::tr("No search is under way. Begin one with `mortise bisect start`.")};
}

class BisectSteps {
public:
    explicit BisectSteps(const Invocation& call)
        : m_call(call),
          m_setup(openSetup(call, true)),
          m_root(m_setup.workspace().root),
          m_judge{.command = call.arguments.value(u"command"_s),
                  .frames = int(call.integer(u"frames"_s, 60, 0, std::numeric_limits<int>::max())),
                  .profile = m_setup.profile.name}
    {
    }

    Exit start()
    {
        if (Bisect::isRunning(m_root))
            throw Abort{
                Exit::Faults,
                Tr::tr("A search is under way. Go on with `mortise bisect good` or `bad`, or end it with `cancel`.")};
        if (judgesByLoading())
            return searchByLoading();
        Bisect bisect(*m_setup.resolution, m_call.arguments.isSet(u"to"_s)
                                               ? QFileInfo(m_call.arguments.value(u"to"_s)).absoluteFilePath()
                                               : QString());
        if (!hasJudge())
            bisect.record(Bisect::Verdict::Bad);
        if (targetToCopy(m_setup.workspace(), bisect.target())) {
            m_call.out.line(
                (m_setup.workspace().isPlayable()
                     ? Tr::tr("Each trial is a fresh copy in %1, which `mortise play` starts. The original is not "
                              "touched.")
                     : Tr::tr("Each trial is a fresh copy in %1. Play that, as the original is not touched."))
                    .arg(trialFolder(m_root)),
                Style::Dim);
        } else if (!bisect.target().isEmpty()) {
            Setup everyMod = m_setup;
            everyMod.profile.nameEveryMod(m_setup.workspace());
            applyToGame(m_call, everyMod, bisect.target());
        }
        return proceed(bisect);
    }

    Exit resume(std::optional<Bisect::Verdict> verdict)
    {
        std::optional<Bisect> bisect = orAbort(Bisect::load(m_root));
        if (!bisect)
            throw noSearch();
        if (verdict)
            bisect->record(*verdict);
        return proceed(*bisect);
    }

    Exit cancel()
    {
        if (!Bisect::isRunning(m_root))
            throw noSearch();
        if (!isDryRun())
            end();
        return Exit::Fine;
    }

private:
    bool hasJudge() const { return m_call.arguments.isSet(u"command"_s) || m_call.arguments.isSet(u"run"_s); }

    bool isDryRun() const
    {
        if (m_call.arguments.isSet(u"dry-run"_s))
            noteDryRun(m_call);
        return m_call.arguments.isSet(u"dry-run"_s);
    }

    bool judgesByLoading() const
    {
        const QCommandLineParser& arguments = m_call.arguments;
        const QStringList others{u"command"_s, u"frames"_s, u"to"_s, u"dry-run"_s};
        return arguments.isSet(u"run"_s) && content::canLoad(m_setup.workspace()) &&
               std::ranges::none_of(others, [&](const QString& option) { return arguments.isSet(option); });
    }

    Exit searchByLoading() const
    {
        const LoadSearch search =
            orAbort(bisectByLoading(*m_setup.resolution, [this](const Bisect& bisect, Bisect::Verdict verdict) {
                printTrial(bisect);
                printVerdict(verdict);
            }));
        m_call.out.line(search.bisect.conclusion(), Style::Bold);
        if (!search.fault.isEmpty())
            m_call.out.line(search.fault);
        return search.bisect.culprits().isEmpty() ? Exit::Faults : Exit::Fine;
    }

    void printTrial(const Bisect& bisect) const
    {
        const QStringList mods = bisect.trialMods();
        m_call.out.write(
            Tr::tr("Trial %1, with about %2 to go:").arg(bisect.trialNumber()).arg(bisect.trialsLeft() - 1) + u' ',
            Style::Bold);
        m_call.out.line(mods.isEmpty() ? Tr::tr("no mods") : listOfNames(mods)).flush();
    }

    void printVerdict(Bisect::Verdict verdict) const
    {
        m_call.out
            .line(verdict == Bisect::Verdict::Bad ? Tr::tr("  The fault shows.") : Tr::tr("  No fault."), Style::Dim)
            .flush();
    }

    Exit proceed(Bisect& bisect)
    {
        while (!bisect.isDone()) {
            printTrial(bisect);
            if (isDryRun())
                return Exit::Fine;
            if (const auto ready = bisect.setUpTrial(m_setup); !ready) {
                // A search that the player has judged keeps its verdicts.
                if (hasJudge())
                    std::ignore = Bisect::end(m_setup);
                throw Abort{Exit::Faults, ready.error()};
            }
            if (!hasJudge()) {
                m_call.out.line(Tr::tr(
                    "Try it. Then say `mortise bisect bad` if the fault shows, or `mortise bisect good` if not."));
                return Exit::Fine;
            }
            const auto verdict = m_judge.decide(m_setup.workspace(), bisect.trialMods());
            if (!verdict) {
                end();
                throw Abort{Exit::Faults, verdict.error()};
            }
            printVerdict(*verdict);
            bisect.record(*verdict);
        }
        m_call.out.line(bisect.conclusion(), Style::Bold);
        if (!isDryRun())
            end();
        return bisect.culprits().isEmpty() ? Exit::Faults : Exit::Fine;
    }

    void end() const
    {
        orAbort(Bisect::end(m_setup));
        m_call.out.line(Tr::tr("The profile is as it was before the search."));
    }

    const Invocation& m_call;
    Setup m_setup;
    QString m_root;
    BisectTrial m_judge;
};

Exit runBisect(const Invocation& call)
{
    const QString word = call.arguments.positionalArguments().value(0);
    if (!QStringList{{}, u"start"_s, u"good"_s, u"bad"_s, u"cancel"_s}.contains(word))
        throw Abort{Exit::Usage, Tr::tr("bisect takes start, good, bad or cancel, not '%1'.").arg(word)};
    BisectSteps steps(call);
    if (word == u"cancel")
        return steps.cancel();
    if (word == u"start" || (word.isEmpty() && !Bisect::isRunning(inFolder(call))))
        return steps.start();
    return steps.resume(word.isEmpty() ? std::nullopt
                                       : std::optional(word == u"good" ? Bisect::Verdict::Good : Bisect::Verdict::Bad));
}

} // namespace

Command bisectCommand()
{
    const QList<QCommandLineOption> options{
        {u"run"_s, Tr::tr("Judge each trial by running the mods. A mod that stops or fails is the fault.")},
        {u"frames"_s,
         Tr::tr("How many frames each run lasts; 60 by default. Without it, a game's mods are only loaded."), u"N"_s},
        {u"command"_s, Tr::tr("Judge each trial by a shell command. Exit status 0 means no fault."), u"COMMAND"_s},
        {u"to"_s, Tr::tr("Apply each trial to the game, or to a copy of a world."), u"PATH"_s},
    };
    return {.name = u"bisect"_s,
            .syntax = u"[start|good|bad|cancel]"_s,
            .summary = Tr::tr("Find the mod that causes a fault, by trying halves of the enabled mods."),
            .options = options + setupOptions() << dryRunOption() << yesOption() << forceOption(),
            .run = runBisect};
}

} // namespace mortise::cli
