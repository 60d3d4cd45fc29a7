#include "base/Text.h"
#include "semantics/lua/Walker.h"

#include <span>

namespace mortise::semantics {

GuardId Walker::within(std::optional<Guard> guard)
{
    if (!guard || m_guard == unreachable)
        return m_guard;
    guard->outer = m_guard;
    return m_facts.addGuard(std::move(*guard));
}

Walker::Outcome Walker::outcomeOf(std::optional<Guard> proof)
{
    const bool namesMod = proof && proof->kind == Guard::Kind::Mod && !proof->name.isEmpty();
    const GuardId no = namesMod ? within(Guard{.kind = Guard::Kind::NoMod, .name = proof->name}) : m_guard;
    return {within(std::move(proof)), no};
}

GuardId Walker::asCallback(GuardId guard)
{
    // Only the keys nearest to a function say who calls it.
    constexpr size_t nearest = 4;
    for (const std::string_view caller : std::span(m_callers).last(std::min(nearest, m_callers.size())))
        guard = m_facts.addGuard({.kind = Guard::Kind::Hint, .outer = guard, .name = toQString(caller)});
    return guard;
}

GuardId Walker::andAlso(GuardId known)
{
    if (known == unguarded || known == m_guard)
        return m_guard;
    if (known == unreachable || m_guard == unguarded)
        return known;
    return within(Guard{.kind = Guard::Kind::OneOf, .either = known, .other = unreachable});
}

// `common` holds on both ways.
GuardId Walker::oneOf(GuardId either, GuardId other, GuardId common, bool isCondition)
{
    if (either == unreachable || either == other)
        return other;
    if (other == unreachable)
        return either;
    // Such a guard proves nothing new, but it shows that a mod's absence is a way to get here.
    const auto isNoMod = [this](GuardId id) {
        return id >= 0 && m_facts.guards[size_t(id)].kind == Guard::Kind::NoMod;
    };
    if ((either == common || other == common) && !(isCondition && (isNoMod(either) || isNoMod(other))))
        return common;
    return m_facts.addGuard({.kind = Guard::Kind::OneOf, .outer = common, .either = either, .other = other});
}

// Its ways are learnt later in the file. While it has none, it proves nothing.
GuardId Walker::newWays(GuardId outer)
{
    return m_facts.addGuard({.kind = Guard::Kind::OneOf, .outer = outer, .either = unguarded, .other = unreachable});
}

void Walker::addWay(GuardId ways, GuardId way)
{
    if (ways < 0 || way == unreachable || way == ways)
        return;
    const Guard known = m_facts.guards[size_t(ways)];
    const bool isFirst = known.other == unreachable;
    const GuardId all = isFirst ? way : oneOf(known.other, way, unguarded);
    m_facts.guards[size_t(ways)].either = unreachable;
    m_facts.guards[size_t(ways)].other = all;
}

} // namespace mortise::semantics
