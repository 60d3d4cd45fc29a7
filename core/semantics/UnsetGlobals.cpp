#include "semantics/UnsetGlobals.h"

#include "base/Text.h"
#include "semantics/AbsentMods.h"
#include "semantics/CodeHost.h"
#include "semantics/SharedGlobals.h"
#include "semantics/Slips.h"
#include "semantics/UnusedCode.h"

namespace mortise::semantics {

namespace {

using Uses = std::vector<InFile<GlobalUse>>;
using UsesByName = std::map<QStringView, Uses>;
using std::ranges::any_of;

bool isCall(const GlobalUse& use)
{
    return use.role == GlobalUse::Role::Called || use.role == GlobalUse::Role::CalledAsMethod;
}

/// Judges the uses, in one Lua state, of names that nothing sets there.
class Judge {
public:
    Judge(const Index& index, ModIndex mod, const LuaState* state, std::vector<UnsetUse>& found)
        : m_index(index),
          m_self(mod),
          m_facts(index.facts(mod)),
          m_state(state),
          m_absent(index, mod, state ? state->globals.get() : nullptr),
          m_unused(index, mod),
          m_dead(GuardQuery::forDeadCode(m_facts)),
          m_found(found)
    {
    }

    void judgeGlobal(QStringView name, const Uses& uses)
    {
        const bool isLocalName = any_of(m_facts.files(), [name](const auto& file) { //
            return file->localNames.contains(name);
        });
        if (m_absent.resembles(name) || mayBeSetUnseen(name, isLocalName))
            return;
        const bool isTested = any_of(uses, [&](const auto& use) { return isTestOf(name, use); });
        const bool mayBeForeign = isTested || (!isLocalName && mayComeFromElsewhere(name, uses));
        const bool hidesGlobals = hasUnseenGlobals(m_self);
        GuardQuery isForItsMod(m_facts, [name](const Guard& guard) {
            return guard.kind == Guard::Kind::Hint && namesResemble(guard.name, name);
        });
        for (const InFile<GlobalUse>& use : uses) {
            // A name that the file has as a local too has slipped out of its scope, whatever else is installed.
            const bool isOutOfScope = use.file->localNames.contains(name);
            if (use.file->setsEnvironment || isSetInOtherStage(name, *use.file) || m_dead.holdsAt(*use.file, use->site))
                continue;
            if (isOutOfScope ? !isAdoption(name, use)
                             : !mayBeForeign && !hidesGlobals && !m_absent.isDormant(*use.file, use->site) &&
                                   !isForItsMod.holdsAt(*use.file, use->site))
                add(name, use);
        }
    }

    void judgeFunction(QStringView path, const Uses& calls)
    {
        const SharedGlobals& globals = *m_state->globals;
        const QStringView table = parentOf(path), name = path.sliced(table.size() + 1);
        if (m_index.hosted(m_self).strayGlobals->isSet(path) || m_absent.resembles(rootOf(path)) || isTested(path))
            return;
        SharedGlobals::Mods makers = globals.settersOf(table);
        makers.append(m_self);
        const auto maySetIt = [&](ModIndex mod) {
            return m_index.facts(mod).isOpaque() || any_of(m_index.facts(mod).files(), [name](const auto& file) { //
                       return file->looseFields.contains(name);
                   });
        };
        const auto isOtherVersion = [this](ModIndex mod) { return isUnexpectedVersion(m_index, m_self, mod); };
        if (any_of(makers, maySetIt) || any_of(makers, isOtherVersion))
            return;
        const Chains& chains = m_absent.chains();
        const bool mayGain = chains.lacksRequired() || (chains.lacksAny() && globals.isJoint(rootOf(path)));
        if (mayGain && !any_of(globals.namesIn(table), [name](const QString& known) { return isSlipOf(name, known); }))
            return;
        // A test for another field that the table lacks asks for another version of its mod.
        GuardQuery isForOtherVersion(m_facts, [&](const Guard& guard) {
            return guard.kind == Guard::Kind::Global && parentOf(guard.name) == table && !globals.isSet(guard.name);
        });
        for (const InFile<GlobalUse>& call : calls) {
            if (!m_absent.mayBeDormant(*call.file, call->site) && !isForOtherVersion.holdsAt(*call.file, call->site))
                add(path, call);
        }
    }

private:
    bool hasUnseenGlobals(ModIndex mod) const
    {
        const ModFacts& facts = m_index.facts(mod);
        return !facts.faults().empty() || any_of(facts.files(), &FileFacts::setsEnvironment) ||
               (m_state && m_state->globals->computingMods().contains(mod));
    }

    /// Each part of a file that runs in several stages may be meant for one of them.
    bool isSetInOtherStage(QStringView name, const FileFacts& file) const
    {
        return any_of(m_index.hosted(m_self).states, [&](const LuaState& state) {
            return &state != m_state && state.globals->isSet(name) &&
                   std::ranges::find(state.files, &file) != state.files.end();
        });
    }

    /// By a file that is not known to run, or as `_G[modname]`.
    bool mayBeSetUnseen(QStringView name, bool isLocalName) const
    {
        if (!m_state)
            return false;
        const SharedGlobals::Mods strays = m_index.hosted(m_self).strayGlobals->settersOf(name, true);
        if (isLocalName ? strays.contains(m_self) : !strays.isEmpty())
            return true;
        const ModIndex namesake = m_index.resolution().find(name.toString());
        return namesake >= 0 && hasUnseenGlobals(namesake);
    }

    bool mayComeFromElsewhere(QStringView name, const Uses& uses)
    {
        const Chains& chains = m_absent.chains();
        const auto hidesGlobals = [this](const QString& id) {
            const ModIndex mod = m_index.resolution().find(id);
            return mod >= 0 && (m_index.facts(mod).isOpaque() || m_state->globals->computingMods().contains(mod));
        };
        // Mods offer tables and functions, and hardly ever plain values with small names.
        constexpr qsizetype longestSmallName = 12;
        const bool looksOffered =
            name.front().isUpper() || (name.size() > longestSmallName && chains.lacksRequired()) ||
            any_of(uses, [](const auto& use) { return use->path.contains(u'.') || isCall(*use.fact); });
        if (!m_state || !looksOffered || isNearBuiltIn(name))
            return false;
        return chains.lacksRequired() || any_of(chains.mods(), hidesGlobals) ||
               any_of(uses, [this](const auto& use) { return m_absent.mayBeDormant(*use.file, use->site); });
    }

    bool isNearBuiltIn(QStringView name) const
    {
        return any_of(m_facts.host().environment(*m_facts.mod(), {}).globalNames(), [name](const QString& known) {
            return isSlipOf(name, known) || (known.size() == name.size() + 1 && known.startsWith(name));
        });
    }

    static bool isTestOf(QStringView name, const InFile<GlobalUse>& use)
    {
        return use->role == GlobalUse::Role::Probed && !use->isCompared && use->path == name &&
               any_of(use.file->guards,
                      [name](const Guard& guard) { return guard.kind == Guard::Kind::Global && guard.name == name; });
    }

    /// As in `local config = config or load()` and `_G.config == nil`, or a use under such a test.
    bool isAdoption(QStringView name, const InFile<GlobalUse>& use) const
    {
        const bool isThroughG = qsizetype(use->site.range.span.size()) > use->path.size();
        if ((use->site.atLoad || isThroughG) && isTestOf(name, use))
            return true;
        const auto tests = [name](const Guard& guard) {
            return guard.kind == Guard::Kind::Global && guard.name == name;
        };
        return use->throughLocal || GuardQuery(m_facts, tests).holdsAt(*use.file, use->site);
    }

    bool isTested(QStringView path) const
    {
        const auto tests = [path](const GlobalUse& use) {
            return use.role == GlobalUse::Role::Probed && !use.isCompared && use.path == path;
        };
        return any_of(m_state->files, [&](const FileFacts* file) {
            return any_of(file->globals, tests) && any_of(file->guards, [path](const Guard& guard) {
                       return guard.kind == Guard::Kind::Global && guard.name == path;
                   });
        });
    }

    void add(QStringView path, const InFile<GlobalUse>& use)
    {
        using enum Severity;
        const bool fails = use->path != path || isCall(*use.fact) || use->role == GlobalUse::Role::Indexed;
        const bool alwaysRuns = m_state && use->site.atLoad && use->site.guard == unguarded &&
                                m_facts.mod()->scripts.contains(use.file->path) && !m_absent.chains().lacksRequired();
        const UnsetUse unset{use, path,
                             m_unused.contains(*use.file, use->site) ? Note
                             : fails && alwaysRuns                   ? Error
                                                                     : Warning,
                             m_state};
        if (m_found.empty() || m_found.back().use.file != use.file || m_found.back().path != path)
            m_found.push_back(unset);
        else if (unset.severity < m_found.back().severity)
            m_found.back() = unset;
    }

    const Index& m_index;
    ModIndex m_self;
    const ModFacts& m_facts;
    const LuaState* m_state;
    AbsentMods m_absent;
    UnusedCode m_unused;
    GuardQuery m_dead;
    std::vector<UnsetUse>& m_found;
};

/// Each costs a pass over the mod, and a mod with more has some other trouble.
constexpr size_t mostJudgedNames = 500;

void judgeAll(const Index& index, ModIndex mod, const LuaState* state, const UsesByName& suspects,
              void (Judge::*judgeOne)(QStringView, const Uses&), std::vector<UnsetUse>& found)
{
    if (suspects.empty())
        return;
    Judge judge(index, mod, state, found);
    size_t judged = 0;
    for (auto suspect = suspects.begin(); suspect != suspects.end() && judged++ < mostJudgedNames; ++suspect)
        (judge.*judgeOne)(suspect->first, suspect->second);
}

/// A file may run in several states.
std::vector<UnsetUse> withoutRepeats(std::vector<UnsetUse> found)
{
    QSet<std::pair<const FileFacts*, QStringView>> seen;
    std::erase_if(found, [&seen](const UnsetUse& unset) {
        const qsizetype before = seen.size();
        seen.insert({unset.use.file, unset.path});
        return seen.size() == before;
    });
    return found;
}

UsesByName unsetInOwnGlobals(const Index& index, ModIndex mod)
{
    const ModFacts& facts = index.facts(mod);
    QSet<QStringView> unset;
    for (const QString& name : facts.outsideGlobals()) {
        if (index.modsDefining(name).empty() && !index.isGameGlobal(name))
            unset.insert(name);
    }
    UsesByName suspects;
    for (size_t at = 0; !unset.isEmpty() && !facts.isOpaque() && at < facts.files().size(); ++at) {
        const FileFacts& file = *facts.files()[at];
        // A file that only tests load has their globals too.
        const bool isScript = facts.mod()->scripts.contains(file.path);
        const Environment& given = isScript ? facts.host().environment(*facts.mod(), file.path) : runtimeEnvironment();
        for (const GlobalUse& use : file.globals) {
            // The text that `load` is given may define anything.
            if (use.path.isEmpty())
                return {};
            const QStringView root = rootOf(use.path);
            if (unset.contains(root) && !given.isBuiltIn(root.toString().toStdString()))
                suspects[root].push_back({&file, &use});
        }
    }
    return suspects;
}

UsesByName unsetInState(const LuaState& state, const ModFacts& facts, ModIndex mod)
{
    // A name that is a local here and has leaked from another mod's function is no more set than any other.
    const auto isSet = [&](QStringView name, const FileFacts& file) {
        const SharedGlobals& globals = *state.globals;
        return !globals.settersOf(name, true).isEmpty() || globals.settersOf(name).contains(mod) ||
               (globals.isSet(name) && !file.localNames.contains(name));
    };
    UsesByName suspects;
    QSet<QStringView> set;
    for (const FileFacts* file : state.files) {
        QStringView last;
        for (const GlobalUse& use : file->globals) {
            const QStringView root = rootOf(use.path);
            if (root.isEmpty() || root == last || set.contains(root))
                continue;
            if (!isSet(root, *file))
                suspects[root].push_back({file, &use});
            else if (last = root; !state.globals->settersOf(root, true).isEmpty())
                set.insert(root);
        }
    }
    return facts.isOpaque() ? UsesByName() : suspects;
}

bool isJudged(const Index& index, ModIndex mod)
{
    // The globals of a copy that does not load are not among the shared ones.
    return index.resolution().state(mod) != ModStatus::State::Shadowed;
}

} // namespace

std::vector<UnsetUse> undefinedGlobals(const Index& index, ModIndex mod)
{
    std::vector<UnsetUse> found;
    if (!index.facts(mod).host().hostTraits().sharesGlobals) {
        judgeAll(index, mod, nullptr, unsetInOwnGlobals(index, mod), &Judge::judgeGlobal, found);
    } else if (isJudged(index, mod)) {
        for (const LuaState& state : index.hosted(mod).states)
            judgeAll(index, mod, &state, unsetInState(state, index.facts(mod), mod), &Judge::judgeGlobal, found);
    }
    return withoutRepeats(std::move(found));
}

std::vector<UnsetUse> lackingFunctions(const Index& index, ModIndex mod)
{
    std::vector<UnsetUse> found;
    for (const LuaState& state : index.hosted(mod).states) {
        UsesByName suspects;
        for (const FileFacts* file : state.files) {
            for (const GlobalUse& use : file->globals) {
                if (!isCall(use) || state.globals->isSet(use.path))
                    continue;
                if (const QStringView lacking = state.globals->firstLacking(use.path); !lacking.isEmpty())
                    suspects[lacking].push_back({file, &use});
            }
        }
        if (isJudged(index, mod))
            judgeAll(index, mod, &state, suspects, &Judge::judgeFunction, found);
    }
    return withoutRepeats(std::move(found));
}

} // namespace mortise::semantics
