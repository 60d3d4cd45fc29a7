#include "refactor/ContractChanges.h"

#include "check/Analysis.h"
#include "refactor/diff/ApiDiff.h"
#include "shell/Shell.h"
#include "widgets/PreviewDialog.h"

namespace mortise::studio {
namespace {

using refactor::ServiceDiff;

constexpr size_t mostServices = 100;
constexpr size_t mostChanges = 30;

void addChanges(PreviewDialog& dialog, const ServiceDiff& diff, const Workspace& workspace)
{
    dialog.addParagraph(diff.heading(), Tone::Accent);
    for (const refactor::ContractChange& change :
         std::span(diff.changes).first(std::min(diff.changes.size(), mostChanges))) {
        const Tone tone = change.breaksCallers ? Tone::Error : change.breaksProviders ? Tone::Warning : Tone::Success;
        dialog.addParagraph(Tr::tr("%1: %2").arg(change.verdict(), change.message), tone);
        if (!change.sites.empty())
            dialog.addParagraph(listOfNames(change.places(workspace)), Tone::Muted);
    }
    if (diff.changes.size() > mostChanges)
        dialog.addParagraph(Tr::tr("And %n more.", nullptr, int(diff.changes.size() - mostChanges)), Tone::Muted);
    if (const QString advice = diff.advice(); !advice.isEmpty())
        dialog.addParagraph(advice);
}

void showDiffs(Shell& shell, const QString& olderFolder, std::span<const ServiceDiff> diffs, const Workspace& workspace)
{
    auto* dialog =
        new PreviewDialog(shell.studio().theme, shell.widget(), Tr::tr("Contracts since %1").arg(olderFolder));
    if (diffs.empty())
        dialog->addParagraph(Tr::tr("No contract or API has changed."));
    for (const ServiceDiff& diff : diffs.first(std::min(diffs.size(), mostServices)))
        addChanges(*dialog, diff, workspace);
    if (diffs.size() > mostServices)
        dialog->addParagraph(Tr::tr("And %n more.", nullptr, int(diffs.size() - mostServices)), Tone::Muted);
    dialog->present({});
}

} // namespace

void showContractChanges(Shell& shell, const QString& olderFolder)
{
    const check::AnalysisPtr now = shell.analysisOrNotice();
    if (!now)
        return;
    runOnce(
        shell.studio().jobs, shell.widget(), Tr::tr("Comparing contracts"),
        [now, source = shell.studio().extensions.source(olderFolder)](
            Progress& progress) -> Result<std::vector<ServiceDiff>> {
            const Result<WorkspacePtr> old = openWorkspace(source, progress.cancellation);
            if (!old)
                return old.failure();
            std::vector<ServiceDiff> diffs = refactor::compareContracts(
                refactor::contractsOf(**old), refactor::contractsOf(now->index.workspace()), &now->index.workspace());
            refactor::findBrokenSites(diffs, now->index);
            if (refactor::mayChangeApis(**old, now->index.workspace())) {
                const check::AnalysisPtr before = check::analyse(resolve(*old, {}), {});
                std::ranges::move(refactor::compareApis(before->index, now->index, now->index),
                                  std::back_inserter(diffs));
            }
            std::ranges::stable_partition(diffs, &ServiceDiff::breaksCallers);
            std::ranges::stable_partition(diffs, &ServiceDiff::fails);
            return diffs;
        },
        [&shell, olderFolder, now](const Result<std::vector<ServiceDiff>>& diffs) {
            if (!diffs)
                return shell.notify({Severity::Error, diffs.error()});
            showDiffs(shell, olderFolder, *diffs, now->index.workspace());
        });
}

} // namespace mortise::studio
