#include "refactor/ContractWarnings.h"

#include "author/diff/ContractDiff.h"
#include "author/edit/ContractEdit.h"
#include "check/Analysis.h"
#include "editor/document/Documents.h"
#include "manage/PreviewDialog.h"
#include "ulmod/ContractReader.h"

namespace mortise::studio {
namespace {

using author::ServiceDiff;

const QString noticeId = u"breaking"_s;

void raiseVersion(Document& document, const Version& old)
{
    const QString next = QString::number(QString(old.text()).remove(u'v').section(u'.', 0, 0).toULongLong() + 1);
    const SourceText source = document.source();
    const Result<QByteArray> text = author::editContract(source, {author::ContractEdit::Action::SetVersion, {}, next});
    if (text)
        document.setSource({source.path(), source.encode(toView(*text))});
    else
        emit document.noticePosted({Severity::Error, text.error()});
}

/// `shown` is the warning so far. One that the user has dismissed comes back only when it changes.
void updateWarning(const Project& project, Document& document, QString& shown)
{
    ServiceDiff diff;
    if (document.isModified() && document.stored() && project.analysis()) {
        std::vector<Diagnostic> faults;
        const Contract saved = ulmod::readContract({document.path(), *document.stored()}, faults);
        const Contract typed = ulmod::readContract(document.source(), faults);
        if (!saved.usable || !typed.usable)
            return;
        const author::OwnedContract before{{}, &saved}, after{{}, &typed};
        for (ServiceDiff& found : author::compareContracts({&before, 1}, {&after, 1})) {
            if (found.fails())
                diff = std::move(found);
        }
    }
    if (!diff.fails()) {
        shown.clear();
        emit document.noticeWithdrawn(noticeId);
        return;
    }
    const check::Index& code = project.analysis()->index;
    author::findBrokenSites({&diff, 1}, code);
    Notice notice{.severity = Severity::Warning, .id = noticeId};
    notice.text = Tr::tr("This edit breaks callers.") + u' ' + author::breakageText(diff, code.workspace());
    if (diff.after) {
        notice.button = Tr::tr("Raise the Version");
        notice.action = [&document, old = *diff.before] { raiseVersion(document, old); };
    }
    if (std::exchange(shown, notice.text) != notice.text)
        emit document.noticePosted(notice);
}

void addChanges(PreviewDialog& dialog, const ServiceDiff& diff, const Workspace& workspace)
{
    dialog.addParagraph(diff.heading(), Tone::Accent);
    for (const author::ContractChange& change : diff.changes) {
        const Tone tone = change.breaksCallers ? Tone::Error : change.breaksProviders ? Tone::Warning : Tone::Success;
        dialog.addParagraph(u"%1: %2"_s.arg(change.verdict(), change.message), tone);
        if (!change.sites.empty())
            dialog.addParagraph(listOfNames(change.places(workspace)), Tone::Muted);
    }
    if (const QString advice = diff.advice(); !advice.isEmpty())
        dialog.addParagraph(advice);
}

} // namespace

void warnOfBreakingEdits(Shell& shell, Documents& documents)
{
    const Project& project = shell.studio().project;
    QObject::connect(&documents, &Documents::opened, &documents, [&project](Document* document) {
        if (!document->path().endsWith(u".ulservice", Qt::CaseInsensitive))
            return;
        const auto update = [&project, document, shown = std::make_shared<QString>()] {
            updateWarning(project, *document, *shown);
        };
        QObject::connect(&project, &Project::analysisChanged, document, update);
        QObject::connect(document, &Document::stateChanged, document, update);
    });
}

void showContractChanges(Shell& shell, const QString& olderFolder)
{
    static constexpr size_t mostServices = 100;
    Studio& studio = shell.studio();
    const check::AnalysisPtr now = studio.project.analysis();
    auto* dialog = new PreviewDialog(studio.theme, shell.widget(), Tr::tr("Contracts since %1").arg(olderFolder));
    auto* job = new Job(studio.jobs);
    job->setParent(dialog);
    QObject::connect(job, &Job::abandoned, dialog, &QObject::deleteLater);
    job->start(
        Tr::tr("Comparing contracts"),
        [now, source = studio.extensions.source(olderFolder)](Progress& progress) -> Result<std::vector<ServiceDiff>> {
            const Result<WorkspacePtr> old = openWorkspace(source, progress.cancellation);
            if (!old)
                return old.failure();
            std::vector<ServiceDiff> diffs =
                author::compareContracts(author::contractsOf(**old), author::contractsOf(now->index.workspace()));
            author::findBrokenSites(diffs, now->index);
            std::ranges::stable_partition(diffs, &ServiceDiff::breaksCallers);
            return diffs;
        },
        [dialog, now](const Result<std::vector<ServiceDiff>>& diffs) {
            if (!diffs)
                dialog->addParagraph(diffs.error(), Tone::Error);
            else if (diffs->empty())
                dialog->addParagraph(Tr::tr("No contract has changed."));
            for (size_t at = 0; diffs && at < std::min(diffs->size(), mostServices); ++at)
                addChanges(*dialog, (*diffs)[at], now->index.workspace());
            if (diffs && diffs->size() > mostServices)
                dialog->addParagraph(Tr::tr("And %n more.", nullptr, int(diffs->size() - mostServices)), Tone::Muted);
            dialog->present({});
        });
}

} // namespace mortise::studio
