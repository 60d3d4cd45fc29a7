#include "Stages.h"

#include "base/Text.h"
#include "base/Tr.h"
#include "semantics/CodeHost.h"
#include "semantics/GuardQuery.h"
#include "semantics/LoadGraph.h"
#include "semantics/SharedGlobals.h"

#include <set>

namespace mortise::factorio {
namespace {

using namespace semantics;
using std::ranges::any_of;

bool runs(const LuaState& state, const FileFacts& file)
{
    return std::ranges::binary_search(state.files, file.path, std::less(), &FileFacts::path);
}

bool isTest(const GlobalUse& use)
{
    return use.role == GlobalUse::Role::Probed;
}

class StageCheck {
public:
    StageCheck(const Index& index, ModIndex mod)
        : m_facts(index.facts(mod)),
          m_states(index.hosted(mod).states),
          m_game(m_facts.host().environment(index.mod(mod), {})),
          m_tested(m_facts, [this](const Guard& guard) { return isStageTest(guard); }),
          m_later(GuardQuery::forLaterCode(m_facts))
    {
    }

    void check(const FileFacts& file, std::vector<Diagnostic>& findings)
    {
        QSet<QString> reported;
        for (const GlobalUse& use : file.stagedGlobals) {
            if (isTest(use) || reported.contains(use.path))
                continue;
            const QString message = faultOf(file, use);
            if (message.isEmpty() || m_tested.holdsAt(file, use.site))
                continue;
            reported.insert(use.path);
            const bool alwaysFails =
                use.site.atLoad && use.site.guard == unguarded && use.role != GlobalUse::Role::Passed;
            findings.push_back({.rule = u"wrong-stage"_s,
                                .severity = alwaysFails ? Severity::Error : Severity::Warning,
                                .location = {file.path, use.site.range},
                                .message = message});
        }
    }

private:
    bool isStageTest(const Guard& guard) const
    {
        const ApiEntry* tested = guard.kind == Guard::Kind::Global ? m_game.find(guard.name) : nullptr;
        return guard.kind == Guard::Kind::Protected || (tested && !tested->stages.isEmpty());
    }

    QString faultOf(const FileFacts& file, const GlobalUse& use)
    {
        const QStringList& stages = m_game.find(use.path)->stages;
        const LuaState* lacking = nullptr;
        const LuaState* having = nullptr;
        for (const LuaState& state : m_states) {
            if (!runs(state, file))
                continue;
            if (stages.contains(state.stage) || state.globals->isSet(use.path))
                having = &state;
            else if (isMigration(file) ? state.stage == u"control" : surelyRuns(state, file))
                lacking = &state;
        }
        const auto runsAtLoad = [&] { return !m_later.holdsAt(file, use.site); };
        // In a file of several stages, each function may be meant for one of them.
        if (lacking &&
            (having ? use.site.atLoad && !tellsStagesApart(file) : runsAtLoad() || lacking->stage == u"control")) {
            return Tr::tr("'%1' is nil in the %2 stage, in which this file runs.").arg(use.path, lacking->stage) +
                   (use.path == u"mods" ? didYouMean(u"script.active_mods"_s) : QString());
        }
        if (!having || lacking || having->globals->isSet(use.path))
            return {};
        if (use.path == u"game" && use.site.atLoad && surelyRuns(*having, file) && runsAtLoad())
            return Tr::tr("'game' is nil while control.lua loads. Use it in an event handler, or in on_init.");
        if (use.path == u"global" && uses(*having, u"storage"_s) && !having->globals->isSet(u"storage"))
            return Tr::tr("'global' is nil in Factorio 2.0, which calls it 'storage', as the rest of this mod does.");
        return {};
    }

    /// Whether `require` with whole names leads to the file from the stage's entries. That leaves out migrations, and
    /// files that a computed name or a helper only might load.
    bool surelyRuns(const LuaState& state, const FileFacts& file)
    {
        const auto [reached, isNew] = m_surelyRun.try_emplace(&state);
        std::vector<const FileFacts*> queue;
        for (const QString& script : isNew ? m_facts.mod()->scripts : QStringList()) {
            if (fileName(script).startsWith(state.stage, Qt::CaseInsensitive))
                queue.push_back(m_facts.file(script).get());
        }
        while (!queue.empty()) {
            const FileFacts* from = queue.back();
            queue.pop_back();
            if (!from || !reached->second.insert(from).second)
                continue;
            for (const FileUse& use : from->files) {
                // A file that tests for a stage picks by it what to load.
                const bool isChosen =
                    !use.site.atLoad || (tellsStagesApart(*from) && !m_facts.mod()->scripts.contains(from->path));
                if (use.kind == FileUse::Kind::Module && !isChosen &&
                    (use.mod.isEmpty() || use.mod == m_facts.mod()->id))
                    std::ranges::copy(m_facts.loadGraph().filesNamed(from->path, use.name), std::back_inserter(queue));
            }
        }
        return reached->second.contains(&file);
    }

    /// It tests for a stage, or it loads with globals that no one stage has together, which needs some other test.
    bool tellsStagesApart(const FileFacts& file) const
    {
        const auto suits = [&](const LuaState& state) {
            return std::ranges::all_of(file.stagedGlobals, [&](const GlobalUse& use) {
                return !use.site.atLoad || m_game.find(use.path)->stages.contains(state.stage);
            });
        };
        return any_of(file.stagedGlobals, isTest) || !any_of(m_states, suits);
    }

    bool isMigration(const FileFacts& file) const
    {
        return parentFolder(file.path) == m_facts.mod()->folder + "/migrations"_L1;
    }

    static bool uses(const LuaState& state, const QString& global)
    {
        return any_of(state.files, [&](const FileFacts* file) {
            return any_of(file->stagedGlobals,
                          [&](const GlobalUse& use) { return use.path == global && !isTest(use); });
        });
    }

    const ModFacts& m_facts;
    const std::vector<LuaState>& m_states;
    const Environment& m_game;
    GuardQuery m_tested;
    GuardQuery m_later;
    std::map<const LuaState*, std::set<const FileFacts*>> m_surelyRun;
};

} // namespace

void checkStages(const Index& index, ModIndex mod, std::vector<Diagnostic>& findings)
{
    StageCheck stages(index, mod);
    for (const FileFactsPtr& file : index.facts(mod).files()) {
        // After a syntax error, a `local` or the start of a function may have been skipped.
        if (!file->fault && !file->setsEnvironment)
            stages.check(*file, findings);
    }
}

} // namespace mortise::factorio
