#include "check/FixAll.h"

#include "base/Text.h"
#include "base/Tr.h"
#include "semantics/ModFacts.h"

namespace mortise::check {

namespace {

/// A manifest takes one fix a round, and none has this many.
constexpr int mostRounds = 500;

using Buffers = QHash<QString, QByteArray>;

struct Attempt {
    Buffers buffers;
    AnalysisPtr analysis;
};

QString identityOf(const Diagnostic& finding)
{
    return finding.mod + u'\n' + finding.fix->title;
}

/// Fixes that can be applied together. Code takes many at once, as each is to a span of its own.
std::vector<const Diagnostic*> chooseRound(const Analysis& analysis, const QSet<QString>& harmful, size_t most)
{
    std::vector<const Diagnostic*> round;
    QSet<QString> editedManifests;
    for (const Diagnostic& finding : analysis.diagnostics) {
        if (!isFixedUnasked(finding) || harmful.contains(identityOf(finding)))
            continue;
        const QString& file = finding.fix->edits.front().file;
        if (!isLuaFile(file)) {
            if (editedManifests.contains(file))
                continue;
            editedManifests.insert(file);
        }
        round.push_back(&finding);
        if (round.size() == most)
            break;
    }
    return round;
}

Result<Attempt> tryRound(const Attempt& from, const std::vector<const Diagnostic*>& round, const FilesPtr& stored,
                         const CheckOptions& options)
{
    const Workspace& workspace = from.analysis->index.workspace();
    std::vector<TextEdit> edits;
    for (const Diagnostic* finding : round)
        std::ranges::copy(finding->fix->edits, std::back_inserter(edits));
    Change change;
    if (const Result<> edited = change.edit(*workspace.files, edits); !edited)
        return edited.failure();

    Attempt next{from.buffers};
    for (const Change::Step& step : change.steps())
        next.buffers.insert(step.path, step.after);
    const Result<WorkspacePtr> edited = refreshWorkspace(workspace, change.paths(), withBuffers(stored, next.buffers));
    if (!edited)
        return edited.failure();
    next.analysis = analyse(resolve(*edited, from.analysis->resolution->profile), options, from.analysis.get());
    return next;
}

/// Whether each kind of fix in the round is now called for less often.
bool mends(const std::vector<const Diagnostic*>& round, const Analysis& before, const Analysis& after)
{
    QHash<QString, int> mended;
    for (const Diagnostic& finding : before.diagnostics) {
        if (finding.fix)
            ++mended[identityOf(finding)];
    }
    for (const Diagnostic& finding : after.diagnostics) {
        if (finding.fix)
            --mended[identityOf(finding)];
    }
    return std::ranges::all_of(round,
                               [&](const Diagnostic* finding) { return mended.value(identityOf(*finding)) > 0; });
}

bool refusesMore(const Resolution& before, const Resolution& after)
{
    return std::ranges::any_of(after.refused(),
                               [&](ModIndex mod) { return before.loads(before.find(after.mod(mod).id)); });
}

} // namespace

bool isFixedUnasked(const Diagnostic& finding)
{
    return finding.fix && finding.fix->isSafe && finding.severity != Severity::Note;
}

Result<Fixes> fixAll(const AnalysisPtr& analysis, const CheckOptions& options)
{
    const FilesPtr stored = analysis->index.workspace().files;
    Fixes fixes{Change(Tr::tr("Apply safe fixes"))};
    Attempt current{{}, analysis};
    QSet<QString> harmful;
    size_t most = analysis->diagnostics.size();
    for (int rounds = 0; rounds < mostRounds; ++rounds) {
        const std::vector<const Diagnostic*> round = chooseRound(*current.analysis, harmful, most);
        if (round.empty())
            break;
        Result<Attempt> next = tryRound(current, round, stored, options);
        if (!next)
            return next.failure();
        const bool isSound = mends(round, *current.analysis, *next->analysis) &&
                             !refusesMore(*current.analysis->resolution, *next->analysis->resolution);
        if (isSound) {
            fixes.count += int(round.size());
            most = std::max(most, 2 * round.size());
            current = std::move(*next);
        } else if (round.size() > 1) {
            most = round.size() / 2;
        } else {
            harmful.insert(identityOf(*round.front()));
        }
    }

    QStringList paths = current.buffers.keys();
    paths.sort();
    for (const QString& path : std::as_const(paths)) {
        const Result<QByteArray> seen = stored->read(path);
        const Result<> written =
            fixes.change.write(path, seen ? std::optional(*seen) : std::nullopt, current.buffers[path]);
        if (!written)
            return written.failure();
    }
    fixes.after = current.analysis;
    return fixes;
}

} // namespace mortise::check
