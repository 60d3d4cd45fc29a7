#pragma once

#include "change/Change.h"
#include "check/Analysis.h"

namespace mortise::studio {

/// The change that applies one finding's fix, or without one every safe fix. It first checks the files again as
/// `files` gives them, since a save that the watcher has yet to report would have moved the text under the edits.
Result<Change> planFixes(const check::Analysis& seen, const std::optional<Diagnostic>& only, const FilesPtr& files,
                         check::CheckOptions options);

} // namespace mortise::studio
