#pragma once

#include "refactor/Refactoring.h"
#include "shell/Shell.h"
#include "widgets/PreviewDialog.h"

namespace mortise::semantics {
class Index;
}

namespace mortise::studio {

/// A few fields above a diff that follows them. Confirming applies it as one step to undo.
class RefactorDialog : public PreviewDialog {
public:
    /// Runs on another thread.
    using Plan = std::function<Result<refactor::Refactoring>(const semantics::Index&)>;

    RefactorDialog(Shell& shell, const QString& title, QString confirm);

    /// Previews what `plan` gives, now and whenever the workspace changes.
    void preview(Plan plan);
    /// Says what is still missing, in place of a preview.
    void showHint(const QString& text);

private:
    void work();
    void showPlan(const refactor::Refactoring& refactoring, const QString& diff);

    Shell& m_shell;
    QString m_confirmText;
    Plan m_plan;
    Change m_change;
    Job m_job;
};

} // namespace mortise::studio
