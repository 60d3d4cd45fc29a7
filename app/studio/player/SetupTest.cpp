#include "player/SetupTest.h"

#include "check/load/LoadFindings.h"
#include "content/Loading.h"
#include "manage/bisect/LoadBisect.h"
#include "manage/profiles/ModPlace.h"
#include "model/GameInterface.h"
#include "state/KnownFolders.h"
#include "widgets/Controls.h"
#include "widgets/PreviewDialog.h"

#include <QAction>
#include <QBoxLayout>
#include <QPushButton>

namespace mortise::studio {
namespace {

struct SetupAnswer {
    ResolutionPtr resolution;
    /// What stops the game; nothing when it starts.
    std::optional<Diagnostic> fault;
    /// The mods that the player can turn off, and without any one of which the fault is gone.
    QStringList culprits;
};

bool canSwitch(const Resolution& resolution, const QString& id)
{
    const ModIndex index = resolution.find(id);
    return index >= 0 && whyNotSwitchable(*resolution.workspace, resolution.mod(index)).isEmpty();
}

Result<SetupAnswer> testSetup(const Setup& setup, Progress& progress)
{
    const Resolution& resolution = *setup.resolution;
    if (!resolution.startFaults.empty())
        return SetupAnswer{setup.resolution, resolution.startFaults.front()};
    const Result<content::SurveyPtr> survey = loadAndKeep(setup, progress);
    if (!survey)
        return survey.failure();
    SetupAnswer answer{setup.resolution, check::firstStop(setup.resolution, *survey)};
    if (!answer.fault)
        return answer;
    if (canSwitch(resolution, answer.fault->mod)) {
        answer.culprits = {answer.fault->mod};
        return answer;
    }
    // The game's own code failed, most likely on what some mod gave it.
    const Result<LoadSearch> search = bisectByLoading(
        resolution,
        [&progress](const Bisect& bisect, Bisect::Verdict) {
            progress.fraction = double(bisect.trialNumber() + 1) / (bisect.trialNumber() + bisect.trialsLeft());
        },
        progress.cancellation);
    if (!search)
        return search.failure();
    answer.culprits = search->bisect.culprits();
    return answer;
}

PreviewDialog* openAnswer(Manager& manager, const QString& title)
{
    auto* dialog = new PreviewDialog(manager.shell().studio().theme, manager.shell().widget(), title);
    QObject::connect(&manager.session(), &Session::rootChanged, dialog, &QDialog::reject);
    return dialog;
}

void showSuccess(Manager& manager, const Resolution& resolution)
{
    PreviewDialog* dialog = openAnswer(manager, Tr::tr("It starts"));
    dialog->addParagraph(Tr::tr("All %n mod(s) loaded without an error.", nullptr, int(resolution.order.size())),
                         Tone::Success);
    if (const QString caveat = gameInterface<content::ContentLoader>(*resolution.workspace)->caveat();
        !caveat.isEmpty())
        dialog->addParagraph(caveat, Tone::Muted);
    dialog->present({});
}

void showFault(Manager& manager, const SetupAnswer& answer)
{
    const Diagnostic& fault = *answer.fault;
    const QStringList& culprits = answer.culprits;
    PreviewDialog* dialog =
        openAnswer(manager, culprits.isEmpty()     ? Tr::tr("The game would not start")
                            : culprits.size() == 1 ? Tr::tr("'%1' stops the game").arg(culprits.first())
                                                   : Tr::tr("%1 together stop the game").arg(listOfNames(culprits)));
    dialog->addParagraph(fault.message, Tone::Error);
    const Location& place = fault.location;
    if (place.range != Range()) {
        dialog->addFacts(
            {{Tr::tr("Where"), Tr::tr("%1, line %2").arg(friendlyPath(place.file)).arg(place.range.start.line)}});
        dialog->addOffer(Tr::tr("If you write mods, you can mend it yourself."), Tr::tr("Show the Line"),
                         [&manager, dialog, place] {
                             dialog->reject();
                             manager.shell().studio().selection.show(place);
                         });
    }
    if (!answer.resolution->startFaults.empty()) {
        QObject::connect(dialog, &QDialog::accepted, &manager, [&manager] {
            manager.shell().showPanel(u"manage"_s);
            if (!manager.session().resolution()->refused().empty())
                manager.fix();
        });
        return dialog->present(Tr::tr("Fix My Setup…"));
    }
    if (culprits.isEmpty()) {
        dialog->addParagraph(
            Tr::tr("It also stops with all of your mods turned off. Update the game, or install it again."));
        return dialog->present({});
    }
    dialog->addParagraph(Tr::tr("Turn off %1 and test again, or look for a newer version of it.").arg(culprits.last()));
    QObject::connect(dialog, &QDialog::accepted, &manager,
                     [&manager, id = culprits.last()] { manager.setEnabled({id}, false); });
    dialog->present(plainMenuText(Tr::tr("Turn Off %1").arg(culprits.last())));
}

} // namespace

void addSetupTest(Shell& shell)
{
    Manager& manager = shell.service<Manager>();
    const auto test = [&manager] {
        manager.run(Tr::tr("Testing this setup"),
                    [&manager](const Setup& setup, Progress& progress) -> Result<Manager::Then> {
                        const Result<SetupAnswer> answer = testSetup(setup, progress);
                        if (!answer)
                            return answer.failure();
                        return Manager::Then([&manager, answer = *answer] {
                            recallLoad(manager.session());
                            answer.fault ? showFault(manager, answer) : showSuccess(manager, *answer.resolution);
                        });
                    });
    };
    QAction* action =
        shell.addCommand(Shell::Menu::Mods, {u"game.test"_s, Tr::tr("&Test This Setup"), u"shield"_s}, test);
    // The top bar shows and hides what it is given, so the button that comes and goes lies one level down.
    auto* holder = new QWidget;
    auto* button = new QPushButton(action->icon(), Tr::tr("Test This Setup"));
    button->setObjectName(u"testSetup"_s);
    button->setToolTip(Tr::tr("Load the enabled mods as the game does, without touching your world"));
    panelLayout(holder)->addWidget(button);
    QObject::connect(button, &QPushButton::clicked, action, &QAction::trigger);
    shell.addToTopBar(holder, Audience::Players);

    Studio& studio = shell.studio();
    const auto follow = [&studio, action, button] {
        const WorkspacePtr workspace = studio.session.workspace();
        const bool isTesting = std::ranges::any_of(studio.jobs.running(), [](const std::shared_ptr<Progress>& job) {
            return job->title == Tr::tr("Testing this setup");
        });
        action->setVisible(workspace && content::canLoad(*workspace));
        action->setEnabled(action->isVisible() && !isTesting);
        button->setVisible(action->isVisible());
        button->setEnabled(action->isEnabled());
        button->setText(isTesting ? Tr::tr("Testing…") : Tr::tr("Test This Setup"));
    };
    QObject::connect(&studio.session, &Session::resolutionChanged, button, follow);
    QObject::connect(&studio.jobs, &Jobs::changed, button, follow);
    follow();
}

} // namespace mortise::studio
