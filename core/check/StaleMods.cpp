#include "check/StaleMods.h"

#include "resolve/ResolveAgain.h"
#include "semantics/ArgumentType.h"
#include "semantics/CodeHost.h"
#include "semantics/ModFacts.h"
#include "semantics/flow/Flow.h"

namespace mortise::check {

namespace {

/// All that the rules learn of a mod's bus calls while they check another mod.
auto offersOf(const ModFacts& facts)
{
    std::vector<std::tuple<BusUse::Kind, QString, bool>> offers;
    for (const InFile<BusUse>& use : facts.bus()) {
        if (use->isOffer())
            offers.emplace_back(use->kind, use->name, use->isComputed);
    }
    return std::pair(facts.isOpaque(), std::move(offers));
}

std::vector<std::string_view> sceneIdsOf(const ModFacts& facts)
{
    std::vector<std::string_view> ids;
    for (const QString& path : facts.mod()->scenes) {
        const FileFactsPtr file = facts.file(path);
        ids.push_back(file && file->flow ? file->flow->text(file->flow->returnedId) : "");
    }
    return ids;
}

bool playsScenes(const FileFactsPtr& file)
{
    return file->flow && std::ranges::count(file->flow->calls, Flow::Call::Kind::PlayScene, &Flow::Call::kind) > 0;
}

/// Whether it is the same mod with the same services, so that only their details and its own needs can differ.
bool keepsItsPlace(const Mod& before, const Mod& now)
{
    return before.id == now.id && before.folder == now.folder && before.format == now.format &&
           before.origin == now.origin &&
           std::ranges::equal(before.provides, now.provides, {}, &ProvidedService::name, &ProvidedService::name) &&
           std::ranges::equal(before.contracts, now.contracts, {}, &Contract::id, &Contract::id);
}

bool isBoundAlike(const Resolution& before, const Resolution& now, const QString& service)
{
    const auto was = before.bindings.constFind(service), is = now.bindings.constFind(service);
    if (was == before.bindings.cend() || is == now.bindings.cend())
        return was == before.bindings.cend() && is == now.bindings.cend();
    return was->provider == is->provider && was->candidates == is->candidates &&
           was->chosenByPlayer == is->chosenByPlayer;
}

/// What edits have changed for the mods that were not edited.
class Effects {
public:
    explicit Effects(ModIndex modCount) : m_isStale(size_t(modCount)) {}

    void addEdit(ModIndex index, const ModFacts& before, const ModFacts& now)
    {
        m_isStale[size_t(index)] = true;
        const QSet<QString> had(before.ownGlobals().begin(), before.ownGlobals().end());
        const QSet<QString> has(now.ownGlobals().begin(), now.ownGlobals().end());
        m_globals += (had - has) + (has - had);
        if (offersOf(before) != offersOf(now) || before.mod()->contracts != now.mod()->contracts ||
            before.payloads() != now.payloads())
            addNamesOf(*now.mod());
        m_haveScenesChanged |= sceneIdsOf(before) != sceneIdsOf(now);
    }

    /// Returns false when another copy of some mod counts now, which may change anything.
    bool addResolving(const Resolution& before, const Resolution& now)
    {
        using enum ModStatus::State;
        for (ModIndex index = 0; index < ModIndex(m_isStale.size()); ++index) {
            const ModStatus::State was = before.state(index), is = now.state(index);
            if (was != is && (was == Shadowed || is == Shadowed))
                return false;
            if (was == Refused || is == Refused)
                m_isStale[size_t(index)] = true;
            const auto isRebound = [&](const ProvidedService& one) { return !isBoundAlike(before, now, one.name); };
            if (was != is || std::ranges::any_of(now.mod(index).provides, isRebound))
                addNamesOf(now.mod(index));
        }
        for (const Resolution* resolution : {&before, &now}) {
            for (const Cycle& cycle : resolution->cycles) {
                for (const ModIndex member : cycle.ring)
                    m_isStale[size_t(member)] = true;
            }
        }
        return true;
    }

    std::vector<bool> staleModsOf(const Index& index) &&
    {
        for (ModIndex mod = 0; !m_roots.isEmpty() && mod < index.modCount(); ++mod) {
            if (std::ranges::any_of(index.mod(mod).contracts, borrowsTypes))
                addNamesOf(index.mod(mod));
        }
        for (size_t mod = 0; mod < m_isStale.size(); ++mod)
            m_isStale[mod] =
                m_isStale[mod] || reach(*index.allFacts()[mod]) || mayMisname(index, *index.allFacts()[mod]);
        return std::move(m_isStale);
    }

private:
    void addNamesOf(const Mod& mod)
    {
        m_roots.insert(rootOf(mod.id));
        for (const ProvidedService& service : mod.provides)
            m_roots.insert(rootOf(service.name));
        for (const Contract& contract : mod.contracts)
            m_roots.insert(rootOf(contract.id));
    }

    bool reach(const ModFacts& facts) const
    {
        using std::ranges::any_of;
        // Where mods share globals, the rules follow chains that may lead through any mod, and to the game's own media.
        if (facts.host().hostTraits().sharesGlobals)
            return true;
        const auto isChangedGlobal = [this](const QString& global) { return m_globals.contains(global); };
        if (!m_globals.isEmpty() && any_of(facts.outsideGlobals(), isChangedGlobal))
            return true;
        const auto isChanged = [this](const QString& name) { return m_roots.contains(rootOf(name)); };
        return !m_roots.isEmpty() &&
               (any_of(facts.mod()->provides, isChanged, &ProvidedService::name) ||
                any_of(facts.bus(), [&](const auto& use) { return isChanged(use->name); }) ||
                any_of(facts.services(), [&](const auto& use) { return isChanged(use->service); }));
    }

    /// Whether it names a scene, or a topic with no owner, while the names that it might mean have changed.
    bool mayMisname(const Index& index, const ModFacts& facts) const
    {
        const auto isUnowned = [&](const InFile<BusUse>& use) {
            return use->kind == BusUse::Kind::Subscribe && index.ownerOf(use->name) < 0;
        };
        return (m_haveScenesChanged && std::ranges::any_of(facts.files(), playsScenes)) ||
               (!m_roots.isEmpty() && std::ranges::any_of(facts.bus(), isUnowned));
    }

    std::vector<bool> m_isStale;
    bool m_haveScenesChanged = false;
    /// Defined now and not before, or the reverse.
    QSet<QString> m_globals;
    /// The mod ids and services, up to their first dot, whose owner, contract or offered names have changed.
    QSet<QStringView> m_roots;
};

} // namespace

std::vector<bool> staleMods(const Index& before, const Index& now)
{
    std::vector<bool> all(size_t(now.modCount()), true);
    if (before.modCount() != now.modCount() || before.workspace().root != now.workspace().root ||
        before.gameStubs() != now.gameStubs())
        return all;
    Effects effects(now.modCount());
    for (ModIndex mod = 0; mod < now.modCount(); ++mod) {
        if (&before.facts(mod) == &now.facts(mod))
            continue;
        if (!keepsItsPlace(before.mod(mod), now.mod(mod)))
            return all;
        effects.addEdit(mod, before.facts(mod), now.facts(mod));
    }
    if (!resolvesAlike(before.resolution(), now.workspace(), now.resolution().profile) &&
        !effects.addResolving(before.resolution(), now.resolution()))
        return all;
    return std::move(effects).staleModsOf(now);
}

} // namespace mortise::check
