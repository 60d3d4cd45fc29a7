#include "manage/Chooser.h"

#include "ProviderChoice.h"
#include "QmlView.h"
#include "check/Analysis.h"
#include "widgets/Controls.h"

#include <QBoxLayout>
#include <QDialog>
#include <QDialogButtonBox>
#include <QPointer>
#include <QPushButton>

namespace mortise::studio {
namespace {

/// It takes `choice` over.
void openChooser(const Theme& theme, QWidget* parent, ProviderChoice* choice, const std::function<void(size_t)>& picked)
{
    auto* dialog = new QDialog(parent);
    dialog->setObjectName(u"chooser"_s);
    dialog->setAttribute(Qt::WA_DeleteOnClose);
    dialog->setWindowTitle(Tr::tr("Choose a Provider"));
    dialog->resize(choice->wantedSize());

    choice->muted = theme.colour(Tone::Muted);
    choice->accent = theme.colour(Tone::Accent);
    choice->accentText = theme.colour(Tone::OnAccent);
    choice->success = theme.colour(Tone::Success);
    choice->warning = theme.colour(Tone::Warning);
    choice->error = theme.colour(Tone::Error);
    QQuickWidget* view = makeQmlView(u"ProviderChooser"_s, {{u"choice"_s, QVariant::fromValue(choice)}}, dialog);
    view->setAccessibleName(Tr::tr("Providers"));
    choice->setParent(dialog); // After the view, so that it is deleted after it.
    auto* buttons = new QDialogButtonBox(QDialogButtonBox::Cancel);
    buttons->button(QDialogButtonBox::Cancel)->setAutoDefault(false);
    buttons->setContentsMargins(14, 0, 14, 14);
    QObject::connect(buttons, &QDialogButtonBox::rejected, dialog, &QDialog::reject);
    QBoxLayout* column = panelLayout(dialog);
    column->addWidget(view, 1);
    column->addWidget(buttons);
    QObject::connect(choice, &ProviderChoice::picked, dialog, [=](int candidate) {
        dialog->accept();
        picked(size_t(candidate));
    });
    dialog->open();
    view->setFocus();
}

/// The card of a candidate without a plan could not say what would change, so a preview does.
void pick(Manager& manager, const Intent& intent, const ProviderComparison& comparison, size_t index,
          const std::function<void(const ProviderCandidate&)>& picked)
{
    const ProviderCandidate& candidate = comparison.candidates.at(index);
    if (candidate.isPlanned || !intent.files.title().isEmpty())
        return picked(candidate);
    manager.plan(
        Tr::tr("Making a plan"),
        [wanted = withProvider(intent, comparison.service, candidate, false)](const Setup&, Progress&) {
            return wanted;
        },
        Manager::Preview::Always);
}

} // namespace

void showRivals(const Theme& theme, QWidget* parent, const catalogue::RivalComparison& comparison,
                const std::function<void(size_t)>& picked)
{
    openChooser(theme, parent, new ProviderChoice(comparison), picked);
}

void showChooser(Manager& manager, QWidget* parent, const std::optional<Intent>& intent, const QString& service,
                 const std::function<void(const ProviderCandidate&)>& picked)
{
    const Studio& studio = manager.shell().studio();
    manager.run(Tr::tr("Comparing the providers"),
                [=, &manager, theme = &studio.theme, owner = QPointer(parent), known = studio.session.analysis(),
                 readers = studio.extensions.all<semantics::FactReader>()](
                    const Setup& setup, Progress& progress) -> Result<Manager::Then> {
                    const Intent within = intent.value_or(Intent({}, setup));
                    const auto analysis =
                        check::analyse(within.start.resolution, {readers}, known.get(), progress.cancellation);
                    if (!analysis)
                        return Manager::Then();
                    const auto comparison = compareProviders(within, service, analysis->index, progress.cancellation);
                    if (!comparison)
                        return comparison.failure();
                    return Manager::Then([=, &manager] {
                        if (owner)
                            openChooser(*theme, owner, new ProviderChoice(*comparison), [=, &manager](size_t index) {
                                pick(manager, within, *comparison, index, picked);
                            });
                    });
                });
}

} // namespace mortise::studio
