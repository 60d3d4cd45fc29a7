#include "semantics/lua/GuardBuilder.h"

#include "base/Text.h"

#include <span>

namespace mortise::semantics {

GuardId GuardBuilder::within(std::optional<Guard> guard)
{
    if (!guard || current == unreachable)
        return current;
    guard->outer = current;
    return m_facts.addGuard(std::move(*guard));
}

GuardBuilder::Outcome GuardBuilder::outcomeOf(std::optional<Guard> proof)
{
    const bool namesMod = proof && proof->kind == Guard::Kind::Mod && !proof->name.isEmpty();
    const GuardId no = namesMod ? within(Guard{.kind = Guard::Kind::NoMod, .name = proof->name}) : current;
    return {within(std::move(proof)), no};
}

GuardId GuardBuilder::asCallback(GuardId guard)
{
    // Only the keys nearest to a function say who calls it.
    constexpr size_t nearest = 4;
    for (const std::string_view caller : std::span(callers).last(std::min(nearest, callers.size())))
        guard = m_facts.addGuard({.kind = Guard::Kind::Hint, .outer = guard, .name = toQString(caller)});
    return guard;
}

GuardId GuardBuilder::andAlso(GuardId known)
{
    if (known == unguarded || known == current)
        return current;
    if (known == unreachable || current == unguarded)
        return known;
    return within(Guard{.kind = Guard::Kind::OneOf, .either = known, .other = unreachable});
}

GuardId GuardBuilder::oneOf(GuardId either, GuardId other, GuardId common, bool isCondition)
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

GuardId GuardBuilder::newWays(GuardId outer)
{
    return m_facts.addGuard({.kind = Guard::Kind::OneOf, .outer = outer, .either = unguarded, .other = unreachable});
}

void GuardBuilder::addWay(GuardId ways, GuardId way)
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
