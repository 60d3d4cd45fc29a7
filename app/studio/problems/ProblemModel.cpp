#include "problems/ProblemModel.h"

#include "base/Text.h"
#include "base/Tr.h"
#include "model/ModFiles.h"
#include "widgets/Controls.h"

namespace mortise::studio {

ProblemModel::ProblemModel(const Theme& theme, QObject* parent)
    : RowModel({Tr::tr("Problem"), Tr::tr("Where"), Tr::tr("Rule")}, parent), m_theme(theme)
{
}

std::vector<const Diagnostic*> ProblemModel::select(const check::Analysis& analysis,
                                                    const std::vector<Diagnostic>& ofRun, const Filter& filter)
{
    const auto has = [&](const QString& text) { return text.contains(filter.text, Qt::CaseInsensitive); };
    std::vector<const Diagnostic*> findings;
    for (const std::vector<Diagnostic>* list : {&ofRun, &analysis.diagnostics}) {
        for (const Diagnostic& finding : *list) {
            if (filter.shown[size_t(finding.severity)] &&
                (has(finding.message) || has(finding.mod) || has(finding.rule) ||
                 has(analysis.index.workspace().relativePath(finding.location.file))))
                findings.push_back(&finding);
        }
    }
    std::ranges::stable_sort(findings, {}, &Diagnostic::severity);
    return findings;
}

void ProblemModel::setFindings(check::AnalysisPtr analysis, RunFaults::Findings ofRun,
                               std::vector<const Diagnostic*> findings)
{
    // Until they are replaced, the old rows point into the old analysis.
    const check::AnalysisPtr old = m_analysis;
    if (analysis)
        m_analysis = analysis;
    setRows(std::move(findings));
    m_analysis = std::move(analysis);
    m_ofRun = std::move(ofRun);
}

int ProblemModel::count(Severity severity) const
{
    return m_analysis ? m_analysis->count(severity) + int(std::ranges::count(*m_ofRun, severity, &Diagnostic::severity))
                      : 0;
}

QString ProblemModel::key(const Diagnostic* const& finding) const
{
    return finding->location.file + finding->message;
}

QVariant ProblemModel::cell(const Diagnostic* const& finding, int column, int role) const
{
    const auto text = [&] {
        if (column != Place)
            return column == Message ? finding->message : finding->rule;
        return placeText(m_analysis->index.workspace().relativePath(finding->location.file), finding->location);
    };
    if (role == Qt::DisplayRole)
        return text();
    if (role == Qt::ToolTipRole)
        return plainToolTip(text());
    if (role == Qt::DecorationRole && column == Message)
        return m_theme.icon(finding->severity);
    if (role == Qt::DecorationRole && column == Rule && finding->fix)
        return m_theme.icon(u"wrench"_s, finding->fix->isSafe ? Tone::Accent : Tone::Muted);
    if (role == Qt::ForegroundRole && column != Message)
        return m_theme.colour(Tone::Muted);
    return {};
}

} // namespace mortise::studio
