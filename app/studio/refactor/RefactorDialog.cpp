#include "refactor/RefactorDialog.h"

#include "check/Analysis.h"
#include "history/Writing.h"
#include "model/ModFiles.h"

#include <QDir>

namespace mortise::studio {
namespace {

/// Laying out a longer page would stall the window.
constexpr size_t mostPlaces = 100;

} // namespace

RefactorDialog::RefactorDialog(Shell& shell, const QString& title, QString confirm)
    : PreviewDialog(shell.studio().theme, shell.widget(), title),
      m_shell(shell),
      m_confirmText(std::move(confirm)),
      m_job(shell.studio().jobs)
{
    setWindowTitle(title);
    setMinimumSize(780, 620);
    connect(&shell.studio().session, &Session::analysisChanged, this, &RefactorDialog::work);
    connect(&shell.studio().session, &Session::rootChanged, this, &QDialog::reject);
    connect(this, &QDialog::accepted, this, [this] { applyInBackground(m_shell, m_change); });
}

void RefactorDialog::preview(Plan plan)
{
    m_plan = std::move(plan);
    if (!isVisible())
        present(m_confirmText, false);
    work();
}

void RefactorDialog::work()
{
    const check::AnalysisPtr analysis = m_shell.studio().session.analysis();
    if (!m_plan || !analysis)
        return;
    setBusy();
    m_job.start(
        {},
        [analysis, plan = m_plan](Progress&) {
            Result<refactor::Refactoring> planned = plan(analysis->index);
            QString diff = planned ? planned->change.preview(analysis->index.workspace().root) : QString();
            return std::pair(std::move(planned), std::move(diff));
        },
        [this](const std::pair<Result<refactor::Refactoring>, QString>& result) {
            if (result.first)
                return showPlan(*result.first, result.second);
            clear();
            addParagraph(result.first.error(), Tone::Error);
            present(m_confirmText, false);
        });
}

void RefactorDialog::showHint(const QString& text)
{
    m_plan = {};
    m_job.cancel();
    clear();
    addParagraph(text, Tone::Muted);
    present(m_confirmText, false);
}

void RefactorDialog::showPlan(const refactor::Refactoring& refactoring, const QString& diff)
{
    m_change = refactoring.change;
    clear();
    addParagraph(refactoring.summary.join(u' '));
    const std::span left(refactoring.left);
    const QDir root(m_shell.studio().session.root());
    if (!left.empty())
        addParagraph(Tr::tr("Places left for you to look at: %1.").arg(left.size()), Tone::Warning);
    for (const Diagnostic& place : left.first(std::min(left.size(), mostPlaces)))
        addParagraph(
            Tr::tr("%1: %2").arg(placeText(root.relativeFilePath(place.location.file), place.location), place.message));
    if (left.size() > mostPlaces)
        addParagraph(Tr::tr("And %n more.", nullptr, int(left.size() - mostPlaces)), Tone::Muted);
    addDiff(diff);
    present(m_confirmText, !m_change.isEmpty());
}

} // namespace mortise::studio
