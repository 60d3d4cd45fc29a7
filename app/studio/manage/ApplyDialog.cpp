#include "manage/ApplyDialog.h"

#include "manage/apply/Apply.h"
#include "widgets/PreviewDialog.h"

#include <QFileDialog>

namespace mortise::studio {
namespace {

void preview(Manager& manager, const QString& target);

void askForTarget(Manager& manager, const QString& last)
{
    const QString folder = QFileDialog::getExistingDirectory(
        manager.shell().widget(), Tr::tr("Where Does the Game Keep Its Mods, or Its List of Them?"), last);
    if (!folder.isEmpty())
        preview(manager, folder);
}

void openDialog(Manager& manager, const QString& target, const Result<Application>& application)
{
    auto* dialog = new PreviewDialog(manager.shell().studio().theme, manager.shell().widget(),
                                     Tr::tr("Apply the profile to the game"));
    dialog->addOffer(Tr::tr("The game's files: %1").arg(target), Tr::tr("Change…"), [dialog, &manager, target] {
        dialog->reject();
        QMetaObject::invokeMethod(
            &manager, [&manager, target] { askForTarget(manager, target); }, Qt::QueuedConnection);
    });
    if (!application) {
        dialog->addParagraph(application.error(), Tone::Error);
        return dialog->present({});
    }
    const bool hasDrift = !application->drift.isEmpty();
    if (hasDrift) {
        dialog->addParagraph(Tr::tr("The game has changed its list since the profile was last applied:"),
                             Tone::Warning);
        dialog->addDiff(application->drift);
        dialog->addParagraph(Tr::tr("Applying the profile changes it like this:"));
    }
    const Result<> matches = application->checkMatch();
    if (!matches)
        dialog->addParagraph(Tr::tr("The game cannot be made to match the profile."), Tone::Error);
    else if (application->change.isEmpty())
        dialog->addParagraph(Tr::tr("The game already matches the profile."));
    dialog->addEffects(application->effects);
    if (application->effects.empty())
        dialog->addDiff(application->listDiff);
    QObject::connect(dialog, &QDialog::accepted, &manager, [&manager, matches, change = application->change] {
        manager.commit(change, [&manager, matches] {
            if (!matches)
                manager.shell().notify({Severity::Error, matches.error()});
        });
    });
    dialog->present(application->change.isEmpty() ? QString() : hasDrift ? Tr::tr("Apply Anyway") : Tr::tr("Apply"));
}

void preview(Manager& manager, const QString& target)
{
    manager.run(Tr::tr("Comparing with the game's files"),
                [&manager, target, trial = manager.session().profile().bisect](const Setup& setup, Progress&) {
                    const ResolutionPtr resolution =
                        trial ? resolve(setup.resolution->workspace, trial->trialProfile(setup.profile.choices))
                              : setup.resolution;
                    return Manager::Then(
                        [&manager, target, application = applying({setup.profile, resolution}, target)] {
                            openDialog(manager, target, application);
                        });
                });
}

} // namespace

void showApply(Manager& manager)
{
    const QString last = lastApplyTarget(manager.shell().studio().session.root());
    if (last.isEmpty())
        askForTarget(manager, {});
    else
        preview(manager, last);
}

} // namespace mortise::studio
