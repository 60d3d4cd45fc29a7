#include "refactor/diff/UpdateWarnings.h"

#include "base/Tr.h"
#include "check/Analysis.h"
#include "manage/proposals/Proposal.h"
#include "refactor/diff/ApiDiff.h"

namespace mortise::refactor {

void warnOfBrokenContracts(Intent& intent, const std::vector<const semantics::FactReader*>& readers)
{
    const Workspace& workspace = *intent.before->workspace;
    std::vector<ServiceDiff> diffs =
        compareContracts(contractsOf(workspace), contractsOf(intent.start.workspace()), &workspace);
    std::erase_if(diffs, [](const ServiceDiff& diff) { return !diff.breaksCallers(); });
    const bool comparesApis = mayChangeApis(workspace, intent.start.workspace(), ApiScope::AllMods);
    if (diffs.empty() && !comparesApis)
        return;
    const check::AnalysisPtr code = check::analyse(intent.start.resolution, {.readers = readers});
    findBrokenSites(diffs, code->index);
    if (comparesApis) {
        const check::AnalysisPtr old = check::analyse(intent.before, {.readers = readers}, code.get());
        std::ranges::move(compareApis(old->index, code->index, code->index, ApiScope::AllMods),
                          std::back_inserter(diffs));
    }
    for (ServiceDiff& diff : diffs) {
        // What arrives with the update was written for it, and still lies in the staging folder.
        for (ContractChange& change : diff.changes)
            std::erase_if(change.sites, [&](const auto& site) { return workspace.modAt(site.location.file) < 0; });
        if (diff.isInferred && !diff.fails())
            continue;
        const QString heading = diff.isInferred ? Tr::tr("It breaks calls of the inferred API of '%1'.")
                                : diff.fails() && diff.after
                                    ? Tr::tr("It breaks callers of '%1' without raising that contract's version.")
                                    : Tr::tr("It breaks callers of '%1'.");
        intent.fileEffects.push_back(
            {Effect::Kind::Warning, diff.mod, heading.arg(diff.id) + u' ' + breakageText(diff, workspace), true});
    }
}

} // namespace mortise::refactor
