#include "semantics/GuardQuery.h"

#include "semantics/CodeHost.h"
#include "semantics/LoadGraph.h"

namespace mortise::semantics {

namespace {

constexpr int deepestQuestion = 1000;

/// Of a local function that nothing names.
bool hasNoWayIn(const Guard& guard)
{
    return guard.kind == Guard::Kind::OneOf && guard.either == unguarded && guard.other == unreachable;
}

} // namespace

GuardQuery GuardQuery::forService(const ModFacts& facts, const QString& service)
{
    return {facts, [service](const Guard& guard) {
                return guard.kind == Guard::Kind::Protected ||
                       (guard.kind == Guard::Kind::Service && (guard.name == service || guard.name.isEmpty()));
            }};
}

GuardQuery GuardQuery::forDeadCode(const ModFacts& facts)
{
    return {facts, [](const Guard&) { return false; }};
}

GuardQuery GuardQuery::forUnusedCode(const ModFacts& facts)
{
    return {facts, hasNoWayIn};
}

GuardQuery GuardQuery::forLaterCode(const ModFacts& facts)
{
    return {facts, [&facts](const Guard& guard) {
                return guard.kind == Guard::Kind::Callback || hasNoWayIn(guard) ||
                       (guard.kind == Guard::Kind::Function && !facts.calls(guard.name));
            }};
}

bool GuardQuery::holdsAt(const FileFacts& file, const Site& site)
{
    if (site.guard >= 0 && m_test(file.guards[size_t(site.guard)]))
        return true;
    const bool holds = holdsInFile(file, site.guard);
    for (const void* subject : std::exchange(m_tentative, {})) {
        if (!holds && m_answers[subject])
            m_answers.erase(subject);
    }
    return holds;
}

// While a subject is being worked out it is taken to hold, so that recursion alone never counts as a way in.
template <class Work>
bool GuardQuery::assuming(const void* subject, Work work)
{
    if (const auto [known, isNew] = m_answers.try_emplace(subject, true); !isNew)
        return known->second;
    const bool holds = ++m_depth > deepestQuestion || work();
    --m_depth;
    if (holds)
        m_tentative.push_back(subject);
    return m_answers[subject] = holds;
}

bool GuardQuery::holdsInFile(const FileFacts& file, GuardId guard)
{
    if (holdsInChain(file, guard))
        return true;
    if (!m_facts.host().hostTraits().runsOnlyLoadedFiles)
        return false;
    // A computed name may be picked by any test, so it counts as a test for a computed mod.
    const LoadGraph& loads = m_facts.loadGraph();
    return (loads.isOnlyGuessed(file) && m_test({.kind = Guard::Kind::Mod})) || holdsAtAll(loads.loadersOf(file));
}

bool GuardQuery::holdsInChain(const FileFacts& file, GuardId id)
{
    if (id < 0)
        return id == unreachable;
    const Guard& guard = file.guards[size_t(id)];
    return assuming(&guard, [&] { return m_test(guard) || holdsInChain(file, guard.outer) || follows(file, guard); });
}

bool GuardQuery::follows(const FileFacts& file, const Guard& guard)
{
    switch (guard.kind) {
    case Guard::Kind::OneOf:
        return holdsInChain(file, guard.either) && holdsInChain(file, guard.other);
    case Guard::Kind::Function:
        return holdsAtAll(m_facts.referencesTo(guard.name));
    case Guard::Kind::Global:
        return flagProves(guard.name);
    default:
        return false;
    }
}

bool GuardQuery::holdsAtAll(std::span<const InFile<Site>> sites)
{
    return !sites.empty() && assuming(sites.data(), [&] {
        return std::ranges::all_of(sites, [this](const auto& site) { return holdsInFile(*site.file, site->guard); });
    });
}

// A global of the mod's own proves whatever holds at every place that makes it true.
bool GuardQuery::flagProves(const QString& path)
{
    std::span<const InFile<Definition>> definitions = m_facts.definitionsOf(path);
    if (definitions.empty() && path.contains(u'.'))
        definitions = m_facts.definitionsOf(fieldOf(path));
    return !definitions.empty() && assuming(definitions.data(), [&] {
        const auto isClearedWithoutIt = [this](const InFile<Definition>& definition) {
            return definition->proves == unreachable &&
                   std::ranges::any_of(definition.file->hintsOfClearing(definition->site.guard), m_test);
        };
        if (std::ranges::any_of(definitions, isClearedWithoutIt))
            return true;
        bool isEverTrue = false;
        for (const InFile<Definition>& definition : definitions) {
            if (definition->value == Definition::Value::ComputedFields || definition->proves == unreachable)
                continue;
            if (!holdsInFile(*definition.file, definition->proves))
                return false;
            isEverTrue = true;
        }
        return isEverTrue;
    });
}

} // namespace mortise::semantics
