#pragma once

#include "check/Analysis.h"
#include "run/RunFaults.h"
#include "theme/Theme.h"
#include "widgets/RowModel.h"

namespace mortise::studio {

class ProblemModel : public RowModel<const Diagnostic*> {
public:
    enum Column : uint8_t { Message, Place, Rule };

    struct Filter {
        /// By Severity.
        std::array<bool, 3> shown{};
        /// Looked for in the message, the mod, the file and the rule.
        QString text;
    };

    ProblemModel(const Theme& theme, QObject* parent);

    /// The gravest first. Safe on any thread.
    static std::vector<const Diagnostic*> select(const check::Analysis& analysis, const std::vector<Diagnostic>& ofRun,
                                                 const Filter& filter);
    void setFindings(check::AnalysisPtr analysis, RunFaults::Findings ofRun, std::vector<const Diagnostic*> findings);
    const check::AnalysisPtr& analysis() const { return m_analysis; }
    /// Also of those that the filter hides.
    int count(Severity severity) const;

protected:
    QString key(const Diagnostic* const& finding) const override;
    QVariant cell(const Diagnostic* const& finding, int column, int role) const override;

private:
    const Theme& m_theme;
    check::AnalysisPtr m_analysis;
    RunFaults::Findings m_ofRun;
};

} // namespace mortise::studio
