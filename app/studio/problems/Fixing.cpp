#include "problems/Fixing.h"

#include "base/Tr.h"
#include "check/FixAll.h"
#include "content/KnownNames.h"

namespace mortise::studio {

Result<Change> planFixes(const check::Analysis& seen, const std::optional<Diagnostic>& only, const FilesPtr& files,
                         check::CheckOptions options)
{
    options.survey = seen.names ? seen.names->survey() : nullptr;
    QSet<QString> edited;
    for (const Diagnostic& finding : only ? std::span(&*only, 1) : std::span(seen.diagnostics)) {
        if (!finding.fix)
            continue;
        for (const TextEdit& edit : finding.fix->edits)
            edited.insert(edit.file);
    }
    const Result<WorkspacePtr> workspace = refreshWorkspace(seen.index.workspace(), edited.values(), files);
    if (!workspace)
        return workspace.failure();
    const check::AnalysisPtr fresh = check::analyse(resolve(*workspace, seen.resolution->profile), options, &seen);

    if (!only) {
        const Result<check::Fixes> fixes = check::fixAll(fresh, options);
        return fixes ? Result<Change>(fixes->change) : fixes.failure();
    }
    if (std::ranges::find(fresh->diagnostics, *only) == fresh->diagnostics.end())
        return Failure{Tr::tr("The file has changed since it was checked, so nothing was fixed. Try again.")};
    Change change(only->fix->title);
    if (const Result<> made = change.edit(*files, only->fix->edits); !made)
        return made.failure();
    return change;
}

} // namespace mortise::studio
