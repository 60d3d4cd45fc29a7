#include "check/Analysis.h"

#include "check/Baseline.h"
#include "check/ModCheck.h"
#include "check/Stages.h"
#include "check/StaleMods.h"
#include "check/load/LoadFindings.h"
#include "semantics/WorkspaceFacts.h"

namespace mortise::check {

namespace {

/// A root cause is reported once, so its finding names the mods that fall with it.
void nameFallenMods(const Resolution& resolution, std::vector<std::vector<Diagnostic>>& findings)
{
    std::map<ModIndex, QStringList> fallen;
    for (const ModIndex refused : resolution.refused()) {
        const Refusal& refusal = *resolution.status[size_t(refused)].refusal;
        if (refusal.kind == Refusal::Kind::FallsWithAnother)
            fallen[refusal.cause] << resolution.mod(refused).id;
    }
    for (const auto& [cause, names] : fallen) {
        const std::optional<Refusal>& refusal = resolution.status[size_t(cause)].refusal;
        std::vector<Diagnostic>& own = findings[size_t(cause)];
        const auto root = refusal ? std::ranges::find(own, refusal->location, &Diagnostic::location) : own.end();
        if (root != own.end())
            root->message += u' ' + Tr::tr("This also keeps %1 from loading.").arg(listOfNames(names));
    }
}

std::vector<std::vector<Diagnostic>> runRules(const Index& index, const Analysis* previous,
                                              const Cancellation& cancellation)
{
    std::vector<std::vector<Diagnostic>> findings(size_t(index.modCount()));
    const std::vector<bool> isStale = previous ? staleMods(previous->index, index) : std::vector(findings.size(), true);
    std::vector<ModIndex> due;
    for (size_t mod = 0; mod < findings.size(); ++mod) {
        if (previous && !isStale[mod])
            findings[mod] = previous->foundByMod[mod];
        else if (index.mod(ModIndex(mod)).origin == Mod::Origin::Workspace)
            due.push_back(ModIndex(mod));
    }
    const std::vector<RuleInfo>& rules = allRules();
    parallelFor(due.size(), [&](size_t at) {
        if (!cancellation.requested())
            findings[size_t(due[at])] = ModCheck(index, due[at]).run(rules);
    });
    return findings;
}

bool comesBefore(const Diagnostic& a, const Diagnostic& b)
{
    if (const int order = a.location.file.compare(b.location.file))
        return order < 0;
    return a.location.range.start < b.location.range.start;
}

} // namespace

Analysis::Analysis(ResolutionPtr resolution, std::vector<ModFactsPtr> facts, FileFactsPtr gameStubs)
    : resolution(resolution), index(std::move(resolution), std::move(facts), std::move(gameStubs))
{
}

int Analysis::count(Severity severity) const
{
    return int(std::ranges::count(diagnostics, severity, &Diagnostic::severity));
}

AnalysisPtr analyse(ResolutionPtr resolution, const CheckOptions& options, const Analysis* previous,
                    const Cancellation& cancellation)
{
    auto analysis = readCode(std::move(resolution), options, previous ? &previous->index : nullptr, cancellation);
    if (!analysis)
        return nullptr;
    readNames(*analysis, options.survey, previous ? previous->names.get() : nullptr);
    return addFindings(std::move(analysis), options, previous, cancellation);
}

void readNames(Analysis& analysis, content::SurveyPtr survey, const content::KnownNames* previous)
{
    if (survey)
        analysis.names = std::make_shared<content::KnownNames>(std::move(survey), analysis.index, previous);
}

std::shared_ptr<Analysis> readCode(ResolutionPtr resolution, const CheckOptions& options, const Index* previous,
                                   const Cancellation& cancellation)
{
    WorkspaceFacts facts = readFacts(*resolution->workspace, options.readers, previous, cancellation);
    if (cancellation.requested())
        return nullptr;
    auto analysis = std::make_shared<Analysis>(std::move(resolution), std::move(facts.mods), facts.gameStubs);
    analysis->parsedCount = facts.parsedCount;
    for (const ModFactsPtr& mod : analysis->index.allFacts()) {
        if (mod->mod()->origin == Mod::Origin::Workspace) {
            ++analysis->modCount;
            analysis->fileCount += int(mod->files().size());
        }
    }
    return analysis;
}

AnalysisPtr addFindings(std::shared_ptr<Analysis> analysis, const CheckOptions& options, const Analysis* previous,
                        const Cancellation& cancellation)
{
    const Workspace& workspace = analysis->index.workspace();
    std::vector<Diagnostic>& diagnostics = analysis->diagnostics;
    diagnostics = workspace.diagnostics;
    for (const Diagnostic& fault : analysis->resolution->startFaults) {
        if (!fault.location.file.isEmpty() && std::ranges::count(workspace.diagnostics, fault) == 0)
            diagnostics.push_back(fault);
    }
    if (const FileFactsPtr& stubs = analysis->index.gameStubs(); stubs && stubs->fault)
        diagnostics.push_back(*stubs->fault);
    analysis->foundByMod = runRules(analysis->index, previous, cancellation);
    if (cancellation.requested())
        return nullptr;
    std::vector<std::vector<Diagnostic>> byMod = analysis->foundByMod;
    nameFallenMods(*analysis->resolution, byMod);
    for (std::vector<Diagnostic>& findings : byMod)
        std::ranges::move(findings, std::back_inserter(diagnostics));
    if (analysis->names)
        std::ranges::move(loadFindings(analysis->index, *analysis->names), std::back_inserter(diagnostics));

    for (Diagnostic& finding : diagnostics) {
        if (options.denied.contains(finding.rule))
            finding.severity = Severity::Error;
    }
    std::ranges::stable_sort(diagnostics, comesBefore);
    if (options.useBaseline)
        analysis->accepted = takeBaselined(workspace, diagnostics);
    return analysis;
}

} // namespace mortise::check
