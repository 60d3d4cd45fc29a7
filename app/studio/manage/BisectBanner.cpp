#include "manage/BisectBanner.h"

#include "manage/apply/Apply.h"
#include "runner/RunBackend.h"
#include "widgets/Controls.h"
#include "widgets/PreviewDialog.h"

#include <QBoxLayout>
#include <QCheckBox>
#include <QLineEdit>
#include <QPushButton>
#include <QRadioButton>

namespace mortise::studio {

using Verdict = Bisect::Verdict;

BisectBanner::BisectBanner(Manager& manager)
    : Banner(manager.shell().studio().theme, Severity::Note, u"target"_s),
      m_manager(manager),
      m_bad(addButton(u"bisect.bad"_s, Tr::tr("The Fault Shows"), [this] { step(Verdict::Bad); })),
      m_good(addButton(u"bisect.good"_s, Tr::tr("It Works"), [this] { step(Verdict::Good); }))
{
    addButton(u"bisect.cancel"_s, Tr::tr("Cancel the Search"), [this] { cancel(); });
    connect(&manager.session(), &Session::profileChanged, this, &BisectBanner::refresh);
    connect(&manager, &Manager::abandoned, this, [this] {
        if (m_judge)
            cancel();
    });
    connect(&manager.shell().studio().session, &Session::rootChanged, this, [this] { m_judge.reset(); });
}

void BisectBanner::refresh()
{
    const std::optional<Bisect>& bisect = m_manager.session().profile().bisect;
    m_bad->setVisible(!m_judge);
    m_good->setVisible(!m_judge);
    if (!bisect)
        return say({});
    const QString trial =
        Tr::tr("Trial %1 has %n mod(s) enabled, with about %2 more to go.", nullptr, int(bisect->trialMods().size()))
            .arg(bisect->trialNumber())
            .arg(bisect->trialsLeft() - 1);
    say(m_judge ? trial : trial + u' ' + Tr::tr("Try it now. Does the fault show?"));
}

void BisectBanner::begin()
{
    Shell& shell = m_manager.shell();
    if (m_manager.session().profile().bisect)
        return shell.showPanel(u"manage"_s);
    auto* dialog = new PreviewDialog(shell.studio().theme, shell.widget(), Tr::tr("Find the mod that causes a fault"));
    dialog->addParagraph(
        Tr::tr("Mortise tries halves of your mods, each with all that it requires, until the culprit is left. "
               "Your profile is not changed, and you can cancel at any time."));
    auto* byPlayer = new QRadioButton(Tr::tr("I try each set myself"));
    auto* byRun = new QRadioButton(Tr::tr("Run the mods here, and look for one that stops or fails"));
    auto* byCommand = new QRadioButton(Tr::tr("Run a command, which exits with 0 when all is well:"));
    auto* command = new QLineEdit;
    const QString target = lastApplyTarget(shell.studio().session.root());
    auto* applies = new QCheckBox(target.isEmpty() ? Tr::tr("Apply each set to the game (apply the profile once first)")
                                                   : plainMenuText(Tr::tr("Apply each set to %1").arg(target)));
    byRun->setObjectName(u"bisect.byRun"_s);
    command->setAccessibleName(Tr::tr("Command"));
    byPlayer->setChecked(true);
    command->setEnabled(false);
    applies->setEnabled(!target.isEmpty());
    applies->setChecked(!target.isEmpty());
    connect(byCommand, &QRadioButton::toggled, command, &QWidget::setEnabled);
    for (QWidget* offer : std::initializer_list<QWidget*>{byPlayer, byRun, byCommand, command, applies})
        dialog->addOffer(offer);
    if (const ResolutionPtr& resolution = m_manager.session().resolution()) {
        byRun->setVisible(bool(backendFor(*resolution)));
        applies->setVisible(!resolution->workspace->isPlayable());
        if (resolution->workspace->isPlayable()) {
            applies->setChecked(false);
            dialog->addParagraph(
                Tr::tr("Press Play to try each set. It is played on a copy, which is thrown away afterwards."));
        }
    }
    connect(dialog, &QDialog::accepted, this, [=, this] {
        if (byCommand->isChecked() && command->text().trimmed().isEmpty())
            return m_manager.shell().notify({Severity::Warning, Tr::tr("There was no command to run.")});
        const BisectTrial judge{.command = byCommand->isChecked() ? command->text() : QString(),
                                .profile = m_manager.session().profile().stored.name};
        start(byPlayer->isChecked() ? std::nullopt : std::optional(judge), applies->isChecked() ? target : QString());
    });
    dialog->present(Tr::tr("Begin"));
}

void BisectBanner::start(const std::optional<BisectTrial>& judge, const QString& target)
{
    m_judge = judge;
    m_manager.shell().showPanel(u"manage"_s);
    m_manager.shell().dismiss(u"bisect"_s);
    m_manager.run({}, [this, byPlayer = !judge, target](const Setup& setup, Progress&) -> Result<Manager::Then> {
        if (const auto application = target.isEmpty() ? Application() : applying(setup, target);
            application && !application->drift.isEmpty())
            return Failure{Tr::tr("The game has changed its list. Apply the profile first, to see how.")};
        Bisect bisect(*setup.resolution, target);
        if (byPlayer)
            bisect.record(Verdict::Bad);
        return proceed(bisect, setup);
    });
}

void BisectBanner::step(std::optional<Verdict> verdict)
{
    if (!m_manager.session().profile().bisect)
        return;
    // A second click on the same trial is refused, as the stored search is no longer the one that it was made from.
    m_manager.run(
        verdict ? QString() : Tr::tr("Trying the mods"),
        [this, verdict, judge = m_judge, bisect = *m_manager.session().profile().bisect](
            const Setup& setup, Progress& progress) mutable -> Result<Manager::Then> {
            const auto given =
                verdict ? *verdict : judge->decide(setup.workspace(), bisect.trialMods(), progress.cancellation);
            if (!given)
                return Manager::Then([this, message = given.error()] {
                    m_manager.shell().notify({.severity = Severity::Error, .text = message, .id = u"bisect"_s});
                    cancel();
                });
            bisect.record(*given);
            return proceed(bisect, setup);
        });
}

// On the task's thread.
Result<Manager::Then> BisectBanner::proceed(Bisect bisect, const Setup& setup)
{
    if (const auto done = bisect.isDone() ? Bisect::end(setup) : bisect.setUpTrial(setup); !done)
        return done.failure();
    return Manager::Then([this, bisect] {
        m_manager.session().reloadProfile();
        if (!bisect.isDone()) {
            if (m_judge)
                step(std::nullopt);
            return;
        }
        m_judge.reset();
        Notice notice{.severity = Severity::Warning, .text = bisect.conclusion(), .id = u"bisect"_s};
        if (const QStringList culprits = bisect.culprits(); !culprits.isEmpty()) {
            notice.button = plainMenuText(Tr::tr("Turn Off %1").arg(culprits.last()));
            notice.action = [this, id = culprits.last()] { m_manager.setEnabled({id}, false); };
            m_manager.shell().studio().selection.select(Subject::mod(culprits.last()));
        }
        m_manager.shell().notify(notice);
    });
}

void BisectBanner::cancel()
{
    if (std::exchange(m_judge, std::nullopt))
        m_manager.abandon();
    m_manager.run({}, [this](const Setup& setup, Progress&) -> Result<Manager::Then> {
        if (const auto ended = Bisect::end(setup); !ended)
            return ended.failure();
        return Manager::Then([this] { m_manager.session().reloadProfile(); });
    });
}

} // namespace mortise::studio
