#pragma once

#include "semantics/FactReader.h"
#include "semantics/Index.h"

namespace mortise::content {
class KnownNames;
struct Survey;
} // namespace mortise::content

namespace mortise::check {

using namespace semantics;

struct CheckOptions {
    /// The languages besides Lua: `Extensions::all<FactReader>()`. They must outlive the call.
    std::vector<const FactReader*> readers;
    /// Rules whose findings count as errors.
    QSet<QString> denied;
    /// Whether the workspace's baseline file, if it has one, hides the findings that it lists.
    bool useBaseline = true;
    /// What a load showed, for `load-error` and `unknown-name`. Null for none.
    std::shared_ptr<const content::Survey> survey;
};

/// The immutable result of checking a snapshot.
struct Analysis {
    Analysis(ResolutionPtr resolution, std::vector<ModFactsPtr> facts, FileFactsPtr gameStubs);

    ResolutionPtr resolution;
    Index index;
    /// Null without a survey.
    std::shared_ptr<const content::KnownNames> names;
    /// Everything, also what reading and resolving found, by file and position.
    std::vector<Diagnostic> diagnostics;
    /// The findings that the baseline hides.
    std::vector<Diagnostic> accepted;
    /// What the rules found in each mod, kept for the next check.
    std::vector<std::vector<Diagnostic>> foundByMod;
    /// Of the workspace's own mods.
    int modCount = 0;
    int fileCount = 0;
    /// How many of those files had to be parsed for this result.
    int parsedCount = 0;

    int count(Severity severity) const;
};

using AnalysisPtr = std::shared_ptr<const Analysis>;

/// Checks a resolved workspace, on all cores. Gives null only when it is cancelled.
///
/// With `previous`, a mod whose `ModPtr` is unchanged is not read again, and in the others only files whose bytes
/// differ are parsed. So after an edit or for unsaved buffers: `refreshWorkspace`, `resolveAgain`, then this.
AnalysisPtr analyse(ResolutionPtr resolution, const CheckOptions& options, const Analysis* previous = nullptr,
                    const Cancellation& cancellation = {});

} // namespace mortise::check
