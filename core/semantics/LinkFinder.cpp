#include "semantics/LinkFinder.h"

namespace mortise::semantics {

namespace {

QStringList modsRuledOut(const FileFacts& file, GuardId id)
{
    constexpr int nearestGuards = 16;
    QStringList mods;
    for (int step = 0; id >= 0 && step < nearestGuards; ++step) {
        const Guard& guard = file.guards[size_t(id)];
        if (guard.kind == Guard::Kind::NoMod)
            mods << guard.name;
        // A test that was kept in a local.
        const bool isKept = guard.kind == Guard::Kind::OneOf && guard.other == unreachable && guard.either >= 0;
        if (isKept && file.guards[size_t(guard.either)].kind == Guard::Kind::NoMod)
            mods << file.guards[size_t(guard.either)].name;
        id = guard.outer;
    }
    return mods;
}

/// Whether the place is for when a mod is absent, while every way to it tests that the mod is there.
bool contradictsItsWayIn(const ModFacts& facts, const FileFacts& file, const Site& site)
{
    const QStringList ruledOut = modsRuledOut(file, site.guard);
    const auto needsOne = [&](const Guard& guard) {
        return guard.kind == Guard::Kind::Mod && ruledOut.contains(guard.name);
    };
    return !ruledOut.isEmpty() && GuardQuery(facts, needsOne).holdsAt(file, site);
}

/// Whether only an absent mod could make the global true, and `other` is such a mod.
bool isLeftTo(const QString& other, QStringView global, const ModFacts& user, const Index& index,
              const SharedGlobals& globals)
{
    const QStringView root = rootOf(global);
    if (other.isEmpty() || root.isEmpty() || index.resolution().find(other) >= 0)
        return false;
    const auto isSet = [&](QStringView path) { return globals.isSet(path) || !user.definitionsOf(path).empty(); };
    return !isSet(root) || (parentOf(global) == root && globals.isJoint(root) && !isSet(global));
}

} // namespace

LinkFinder::LinkFinder(const Index& index, ModIndex mod, const SharedGlobals& globals)
    : m_index(index),
      m_self(mod),
      m_globals(globals),
      m_dormant(index.facts(mod),
                [&index](const Guard& guard) {
                    return guard.kind == Guard::Kind::Mod && !guard.name.isEmpty() &&
                           index.resolution().find(guard.name) < 0;
                }),
      m_later(GuardQuery::forLaterCode(index.facts(mod)))
{
}

std::vector<Link> LinkFinder::globalUses(const FileFacts& file)
{
    std::vector<Link> links;
    for (const GlobalUse& use : file.globals) {
        // Testing `a.b` needs only `a`.
        const QStringView needed = use.role == GlobalUse::Role::Probed ? parentOf(use.path) : QStringView(use.path);
        const SharedGlobals::Mods owners = m_globals.ownersOf(needed, m_self);
        const ModIndex owner = choose(owners, file, use.site);
        if (owner < 0 || m_index.mod(owner).id == m_index.mod(m_self).id || isAbsentDependency(rootOf(needed)))
            continue;
        const Link link{.kind = Link::Kind::Reaches,
                        .target = Link::Target::Mod,
                        .name = m_index.mod(owner).id,
                        .member = needed.size() == use.path.size() ? use.path : needed.toString(),
                        .owner = owner};
        std::optional<Link> found = complete(link, file, use.site);
        if (!found)
            continue;
        // After `g = g or {}`, handing on `g.x` gives nil at worst.
        if (!found->guarded && use.role == GlobalUse::Role::Passed)
            found->guarded = m_globals.hasFallback(parentOf(needed), m_self);
        links.push_back(std::move(*found));
    }
    return links;
}

std::optional<Link> LinkFinder::complete(Link link, const FileFacts& file, const Site& site)
{
    const QString other = m_index.otherMod(link);
    link.mod = m_self;
    link.location = {file.path, site.range};
    link.atLoad = site.atLoad;
    link.declared = false;
    link.guarded = isGuarded(other, file, site);
    if (!link.guarded && link.target == Link::Target::Service)
        link.guarded = GuardQuery::forService(m_index.facts(m_self), link.name).holdsAt(file, site);
    const bool isDeclared = m_index.mod(m_self).dependency(Dependency::Target::Mod, other);
    link.needsOrder = !isDeclared && !other.isEmpty() && (site.atLoad || !m_later.holdsAt(file, site));
    if (link.needsOrder && link.guarded && contradictsItsWayIn(m_index.facts(m_self), file, site))
        return {};
    if (!m_dormant.holdsAt(file, site))
        return link;
    // Nobody knows what an absent mod brings with it, so only what is declared anyway is kept.
    link.guarded = true;
    return other.isEmpty() || isDeclared ? std::optional(std::move(link)) : std::nullopt;
}

ModIndex LinkFinder::choose(const SharedGlobals::Mods& owners, const FileFacts& file, const Site& site)
{
    if (owners.size() < 2)
        return owners.value(0, -1);
    if (owners.contains(m_self))
        return m_self;
    const auto doubt = [&](ModIndex owner) {
        const QString& id = m_index.mod(owner).id;
        const Dependency* declared = m_index.mod(m_self).dependency(Dependency::Target::Mod, id);
        const bool isThere = chainsOf(m_self).alwaysBrings(id) || isGuarded(id, file, site);
        // One that depends on another of them only wraps or replaces what that one made.
        const bool isDerived = std::ranges::any_of(
            owners, [&](ModIndex other) { return other != owner && chainsOf(owner).leadsTo(m_index.mod(other).id); });
        return std::tuple(!(declared && isThere), !(chainsOf(m_self).leadsTo(id) && isThere), !declared,
                          !chainsOf(m_self).leadsTo(id), isDerived, !isThere, owner);
    };
    return std::ranges::min(owners, {}, doubt);
}

bool LinkFinder::isGuarded(const QString& other, const FileFacts& file, const Site& site)
{
    if (queryFor(other, {}).holdsAt(file, site))
        return true;
    // In the `else` of a test for a mod, a way in that needs that mod was not the one taken.
    // Each such query has a memory of its own, so their number is bounded.
    constexpr size_t mostQueries = 256;
    const QStringList ruledOut = modsRuledOut(file, site.guard);
    return !ruledOut.isEmpty() && (m_guards.size() > mostQueries || queryFor(other, ruledOut).holdsAt(file, site));
}

GuardQuery& LinkFinder::queryFor(const QString& other, const QStringList& ruledOut)
{
    if (const auto known = m_guards.find({other, ruledOut}); known != m_guards.end())
        return known->second;
    const auto test = [this, other, ruledOut](const Guard& guard) {
        return proves(guard, other) || (guard.kind == Guard::Kind::Mod && ruledOut.contains(guard.name));
    };
    return m_guards.try_emplace({other, ruledOut}, m_index.facts(m_self), test).first->second;
}

bool LinkFinder::proves(const Guard& guard, const QString& other)
{
    const auto bringsIt = [&](ModIndex mod) { return brings(mod, other); };
    switch (guard.kind) {
    case Guard::Kind::Protected:
        return true;
    case Guard::Kind::Mod:
        return guard.name.isEmpty() || guard.name == other || bringsIt(m_index.resolution().find(guard.name));
    case Guard::Kind::Hint:
        if (bringsIt(m_index.resolution().find(guard.name)))
            return true;
        [[fallthrough]];
    case Guard::Kind::Global: {
        const SharedGlobals::Mods owners = m_globals.ownersOf(guard.name, m_self);
        if (guard.kind == Guard::Kind::Global && isLeftTo(other, guard.name, m_index.facts(m_self), m_index, m_globals))
            return true;
        const auto hasFlag = [&](ModIndex owner) { return flagProves(owner, guard.name, other); };
        return !owners.contains(m_self) &&
               (std::ranges::any_of(owners, bringsIt) || std::ranges::any_of(owners, hasFlag));
    }
    case Guard::Kind::Service:
        return std::ranges::any_of(m_index.codeServicesNamed(guard.name), bringsIt, &ProvidedInCode::mod);
    default:
        return false;
    }
}

// As with a library's `lib.has_wires = core.get_modpath("wires")`.
bool LinkFinder::flagProves(ModIndex owner, const QString& flag, const QString& other)
{
    if (!flag.contains(u'.'))
        return false;
    GuardQuery query(m_index.facts(owner),
                     [&](const Guard& guard) { return guard.kind == Guard::Kind::Mod && proves(guard, other); });
    const std::span<const InFile<Definition>> definitions = m_index.facts(owner).definitionsOf(flag);
    return !definitions.empty() && std::ranges::all_of(definitions, [&](const InFile<Definition>& definition) {
        return query.holdsAt(*definition.file, {.guard = definition->proves});
    });
}

bool LinkFinder::brings(ModIndex mod, const QString& other)
{
    return mod >= 0 && (m_index.mod(mod).id == other || chainsOf(mod).alwaysBrings(other));
}

// A global that is named like a declared mod is that mod's, even if some mod here makes a stand-in for it.
bool LinkFinder::isAbsentDependency(QStringView name) const
{
    const Dependency* dependency = m_index.mod(m_self).dependency(Dependency::Target::Mod, name);
    return dependency && m_index.resolution().find(dependency->name) < 0;
}

const Chains& LinkFinder::chainsOf(ModIndex mod)
{
    return m_chains.try_emplace(mod, m_index.resolution(), mod).first->second;
}

} // namespace mortise::semantics
