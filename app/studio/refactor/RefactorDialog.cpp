#include "refactor/RefactorDialog.h"

#include "change/History.h"
#include "check/Analysis.h"
#include "problems/Undo.h"

#include <QDir>
#include <QFormLayout>

namespace mortise::studio {
namespace {

/// Laying out a longer page would stall the window.
constexpr size_t mostPlaces = 100;
constexpr int mostDiffLines = 800;

void applyInBackground(Shell& shell, const Change& change)
{
    Project& project = shell.studio().project;
    auto* job = new Job(shell.studio().jobs);
    job->setParent(shell.widget());
    job->start(
        {},
        [root = project.root(), files = project.files(), change](Progress&) {
            return History(root).apply(change, *files);
        },
        [&shell, &project, job, change](const Result<>& applied) {
            job->deleteLater();
            if (!applied)
                return shell.notify({Severity::Error, applied.error()});
            project.wrote(change.paths());
            announceChange(shell, change.title());
        });
}

} // namespace

RefactorDialog::RefactorDialog(Shell& shell, const QString& title, QString confirm)
    : PreviewDialog(shell.studio().theme, shell.widget(), title),
      m_shell(shell),
      m_confirmText(std::move(confirm)),
      m_form(new QFormLayout),
      m_job(shell.studio().jobs)
{
    setWindowTitle(title);
    setMinimumSize(780, 620);
    qobject_cast<QBoxLayout*>(layout())->insertLayout(1, m_form);
    connect(&shell.studio().project, &Project::analysisChanged, this, &RefactorDialog::work);
    connect(&shell.studio().project, &Project::rootChanged, this, &QDialog::reject);
    connect(this, &QDialog::accepted, this, [this] { applyInBackground(m_shell, m_change); });
}

void RefactorDialog::addField(const QString& label, QWidget* field)
{
    m_form->addRow(label, field);
}

void RefactorDialog::preview(Plan plan)
{
    m_plan = std::move(plan);
    if (!isVisible())
        showPage(false);
    work();
}

void RefactorDialog::work()
{
    const check::AnalysisPtr analysis = m_shell.studio().project.analysis();
    if (!m_plan || !analysis)
        return;
    setBusy();
    m_job.start(
        {},
        [analysis, plan = m_plan](Progress&) {
            Result<author::Refactoring> planned = plan(analysis->index);
            QString diff = planned ? planned->change.preview(analysis->index.workspace().root) : QString();
            return std::pair(std::move(planned), std::move(diff));
        },
        [this](const std::pair<Result<author::Refactoring>, QString>& result) {
            if (result.first)
                return showPlan(*result.first, result.second);
            clear();
            addParagraph(result.first.error(), Tone::Error);
            showPage(false);
        });
}

void RefactorDialog::showHint(const QString& text)
{
    m_plan = {};
    m_job.cancel();
    clear();
    addParagraph(text, Tone::Muted);
    showPage(false);
}

void RefactorDialog::showPlan(const author::Refactoring& refactoring, const QString& diff)
{
    m_change = refactoring.change;
    clear();
    addParagraph(refactoring.summary.join(u' '));
    const std::span left(refactoring.left);
    const QDir root(m_shell.studio().project.root());
    if (!left.empty())
        addParagraph(Tr::tr("Places left for you to look at: %1.").arg(left.size()), Tone::Warning);
    for (const Diagnostic& place : left.first(std::min(left.size(), mostPlaces))) {
        const QString line = QString::number(place.location.range.start.line);
        addParagraph(u"%1:%2: %3"_s.arg(root.relativeFilePath(place.location.file), line, place.message));
    }
    if (left.size() > mostPlaces)
        addParagraph(Tr::tr("And %n more.", nullptr, int(left.size() - mostPlaces)), Tone::Muted);
    addDiff(diff.section(u'\n', 0, mostDiffLines - 1));
    if (const int more = int(diff.count(u'\n')) - mostDiffLines; more > 0)
        addParagraph(Tr::tr("The diff goes on for %n more line(s).", nullptr, more), Tone::Muted);
    showPage(!m_change.isEmpty());
}

void RefactorDialog::showPage(bool canConfirm)
{
    // Presenting moves the focus to the button, but the user may be stepping through a list.
    QWidget* const typing = focusWidget();
    present(m_confirmText);
    if (typing)
        typing->setFocus();
    if (!canConfirm)
        setBusy();
}

} // namespace mortise::studio
