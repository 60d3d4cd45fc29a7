#pragma once

#include "content/KnownNames.h"

namespace mortise::check {

/// `load-error` and `unknown-name`: what a load showed, as far as it still holds for the code as it is now.
/// Unlike other findings, these are also reported in a world's add-ons, and those that stop the game in any mod.
std::vector<Diagnostic> loadFindings(const semantics::Index& index, const content::KnownNames& names);

/// The first thing that stops the game, whatever comments and baselines say; nothing when it starts.
std::optional<Diagnostic> firstStop(const ResolutionPtr& resolution, const content::SurveyPtr& survey);

} // namespace mortise::check
