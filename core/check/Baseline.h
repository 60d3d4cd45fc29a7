#pragma once

#include "change/Change.h"
#include "model/Workspace.h"

namespace mortise::check {

/// The file in a workspace's root that lists findings to pass over. It knows each by its rule, its file and the
/// text of its line, so an entry survives edits elsewhere in the file.
QString baselinePath(const Workspace& workspace);

/// The text by which a finding is known again: the start of its line, with spaces simplified.
QString lineExcerpt(const SourceText& source, const Range& range);

/// Moves the findings that the baseline lists out of `findings`, which are sorted by file, and returns them.
/// A baseline that cannot be used hides nothing, and adds a `bad-baseline` finding.
std::vector<Diagnostic> takeBaselined(const Workspace& workspace, std::vector<Diagnostic>& findings);

/// The change that makes the baseline list exactly the errors and warnings among `findings`.
Result<Change> baselineChange(const Workspace& workspace, std::span<const Diagnostic> findings);

/// Adds to a rename what keeps the baseline's entries with the files that it moves and the lines that it rewrites.
Result<> keepBaselined(const Workspace& workspace, Change& change);

} // namespace mortise::check
