#include "semantics/LeakedGlobals.h"

#include "semantics/AbsentMods.h"
#include "semantics/CodeHost.h"
#include "semantics/SharedGlobals.h"

#include <set>

namespace mortise::semantics {

namespace {

using std::ranges::all_of;
using std::ranges::any_of;

/// Where one mod sets and reads a global, each in the order of its files and their text.
struct Life {
    std::vector<InFile<Definition>> sets;
    std::vector<InFile<GlobalUse>> reads;
};

bool isScoped(const InFile<Definition>& definition)
{
    return definition->scope.size() > 0;
}

/// Whether each read follows an assignment in the same function, so that no value is kept between calls.
bool isTemporary(const Life& life)
{
    constexpr size_t mostSets = 256;
    return life.sets.size() <= mostSets && all_of(life.reads, [&life](const InFile<GlobalUse>& read) {
               return any_of(life.sets, [&read](const InFile<Definition>& set) {
                   return set.file == read.file && set->site.range.start.line < read->site.range.start.line &&
                          read->site.range.span.end <= set->scope.end;
               });
           });
}

class LeakFinder {
public:
    LeakFinder(const Index& index, ModIndex mod)
        : m_index(index),
          m_self(mod),
          m_facts(index.facts(mod)),
          m_isStrict(m_facts.host().hostTraits().warnsOfNewGlobals)
    {
    }

    /// `globals` is null where the mod has its own.
    template <class Files>
    void search(const Files& files, const SharedGlobals* globals)
    {
        QSet<QStringView> suspects;
        for (const auto& file : files) {
            for (const Definition& one : file->definitions) {
                if ((one.scope.size() > 0 || (m_isStrict && !one.path.contains(u'.'))) && !one.path.isEmpty() &&
                    !file->setsEnvironment)
                    suspects.insert(one.path);
            }
        }
        if (suspects.isEmpty())
            return;
        std::map<QStringView, Life> lives;
        for (const auto& file : files) {
            for (const Definition& one : file->definitions) {
                if (one.value != Definition::Value::ComputedFields && suspects.contains(one.path))
                    lives[one.path].sets.push_back({&*file, &one});
            }
        }
        std::erase_if(lives, [&](const auto& life) { return isMeant(life.first, life.second, globals); });
        for (auto file = files.begin(); !lives.empty() && file != files.end(); ++file) {
            for (const GlobalUse& use : (*file)->globals) {
                if (const auto life = lives.find(rootOf(use.path)); life != lives.end())
                    life->second.reads.push_back({&**file, &use});
            }
        }
        for (const auto& [name, life] : lives)
            judge(name, life, globals);
    }

    std::vector<LeakedGlobal> result() &&
    {
        constexpr size_t mostSlips = 5;
        QSet<QStringView> names;
        for (const LeakedGlobal& leak : m_found)
            names.insert(leak.definition->path);
        for (LeakedGlobal& leak : m_found)
            leak.canFail &= m_isStrict || size_t(names.size()) <= mostSlips;
        return std::move(m_found);
    }

private:
    bool isMeant(QStringView name, const Life& life, const SharedGlobals* globals) const
    {
        if (name == u"_" || any_of(life.sets, [](const auto& set) { return set->isFallback; }) ||
            namesResemble(name, m_facts.mod()->id) || m_index.isGameGlobal(name) ||
            m_facts.host().environment(*m_facts.mod(), {}).isBuiltIn(name.toString().toStdString()))
            return true;
        if (all_of(life.sets, isScoped))
            return globals && any_of(globals->settersOf(name, true), [this](ModIndex mod) { return mod != m_self; }) &&
                   !hasLocal(name);
        // At the top of a file, a table is a namespace, and so is whatever other mods use.
        const auto isTable = [](const auto& set) { return set->value == Definition::Value::Table; };
        return !m_isStrict || any_of(life.sets, isTable) || globals->hasFields(name) || m_index.isUsedAcrossMods(name);
    }

    bool hasLocal(QStringView name) const
    {
        return any_of(m_facts.files(), [name](const auto& file) { return file->localNames.contains(name); });
    }

    void judge(QStringView name, const Life& life, const SharedGlobals* globals)
    {
        const auto isInFirstFile = [&life](const auto& place) { return place.file == life.sets.front().file; };
        if (all_of(life.sets, isScoped)) {
            if (m_isStrict || (isTemporary(life) && (!life.reads.empty() || hasLocal(name))))
                add(life, true);
        } else if (all_of(life.reads, isInFirstFile) && life.sets.front()->site.atLoad && !name.front().isUpper()) {
            // Nobody else needs it. That hurts when another mod sets the name too, or a local of that name is missed.
            const bool canFail = globals->settersOf(name).size() > 1 || hasLocal(name);
            // A function may be meant for mods that are not here.
            if (canFail || life.sets.front()->value != Definition::Value::Function)
                add(life, canFail);
        } else if (hasLocal(name) && life.sets.front()->site.atLoad) {
            add(life, true);
        }
    }

    void add(const Life& life, bool canFail)
    {
        // One `local` mends a whole function, or at the top a whole file.
        const bool isAtTop = !all_of(life.sets, isScoped);
        for (const InFile<Definition>& set : life.sets) {
            if (m_reported.emplace(set.file, set->path, isAtTop ? 0 : set->scope.begin).second)
                m_found.push_back({set, canFail});
        }
    }

    const Index& m_index;
    ModIndex m_self;
    const ModFacts& m_facts;
    bool m_isStrict;
    std::vector<LeakedGlobal> m_found;
    /// By file, name and the start of the scope.
    std::set<std::tuple<const FileFacts*, QString, uint32_t>> m_reported;
};

} // namespace

std::vector<LeakedGlobal> leakedGlobals(const Index& index, ModIndex mod)
{
    const ModFacts& facts = index.facts(mod);
    // After a syntax error, a `local` may have been skipped.
    if (!facts.faults().empty())
        return {};
    LeakFinder finder(index, mod);
    if (!facts.host().hostTraits().sharesGlobals)
        finder.search(facts.files(), nullptr);
    for (const LuaState& state : index.hosted(mod).states)
        finder.search(state.files, state.globals.get());
    return std::move(finder).result();
}

} // namespace mortise::semantics
