#include "check/StaleMods.h"

#include "check/ModFacts.h"
#include "resolve/ResolveAgain.h"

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

/// What edits to code have changed for the mods that were not edited.
struct Effects {
    /// Defined now and not before, or the reverse.
    QSet<QString> globals;
    /// The mod ids and services under which names are offered differently.
    QStringList prefixes;
    QSet<const EngineChecks*> engines;

    void add(const ModFacts& before, const ModFacts& now)
    {
        if (now.engine())
            engines.insert(now.engine());
        const QSet<QString> had(before.ownGlobals().begin(), before.ownGlobals().end());
        const QSet<QString> has(now.ownGlobals().begin(), now.ownGlobals().end());
        globals += (had - has) + (has - had);
        if (offersOf(before) == offersOf(now))
            return;
        prefixes << now.mod()->id + u'.';
        for (const ProvidedService& service : now.mod()->provides)
            prefixes << service.name + u'.';
    }

    bool reach(const ModFacts& facts) const
    {
        const auto isChangedGlobal = [this](const QString& global) { return globals.contains(global); };
        const auto hasChangedOwner = [this](const InFile<BusUse>& use) {
            return std::ranges::any_of(prefixes, [&](const QString& prefix) { return use->name.startsWith(prefix); });
        };
        return (!engines.isEmpty() && engines.contains(facts.engine())) ||
               (!globals.isEmpty() && std::ranges::any_of(facts.outsideGlobals(), isChangedGlobal)) ||
               (!prefixes.isEmpty() && std::ranges::any_of(facts.bus(), hasChangedOwner));
    }
};

} // namespace

std::vector<bool> staleMods(const Index& before, const Index& now)
{
    // Past this many edited mods, telling whom they affect costs more than it saves.
    constexpr size_t fewMods = 32;
    std::vector<bool> stale(size_t(now.modCount()), true);
    const std::optional<std::vector<ModIndex>> edited = modsWithEditedCode(before.workspace(), now.workspace());
    if (!edited || edited->size() > fewMods || before.resolution().profile != now.resolution().profile ||
        before.gameStubs() != now.gameStubs())
        return stale;
    Effects effects;
    for (const ModIndex mod : *edited)
        effects.add(before.facts(mod), now.facts(mod));
    for (size_t mod = 0; mod < stale.size(); ++mod)
        stale[mod] = before.allFacts()[mod] != now.allFacts()[mod] || effects.reach(*now.allFacts()[mod]);
    return stale;
}

} // namespace mortise::check
