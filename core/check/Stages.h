#pragma once

#include "check/Analysis.h"

/// The two halves of `analyse`, for a caller that can use the index before there are findings.
namespace mortise::check {

/// Fills in the index and the counts. Gives null only when it is cancelled.
std::shared_ptr<Analysis> readCode(ResolutionPtr resolution, const CheckOptions& options, const Index* previous,
                                   const Cancellation& cancellation);

/// Fills in the names, if there is a survey.
void readNames(Analysis& analysis, std::shared_ptr<const content::Survey> survey, const content::KnownNames* previous);

/// Fills in the findings, while other threads may use the index. Gives null only when it is cancelled.
AnalysisPtr addFindings(std::shared_ptr<Analysis> analysis, const CheckOptions& options, const Analysis* previous,
                        const Cancellation& cancellation);

} // namespace mortise::check
