#pragma once

#include "base/Diagnostic.h"
#include "base/SourceText.h"

namespace mortise::ide {

struct QuickFix {
    Fix fix;
    /// The place of its finding in the list.
    size_t finding = 0;
    /// It adds a comment that hides the finding.
    bool silences = false;
};

/// What an editor offers for some findings in `source`: their fixes and suggestions, then ways to ignore them.
std::vector<QuickFix> quickFixes(const SourceText& source, const std::vector<Diagnostic>& findings);

} // namespace mortise::ide
