#include "semantics/Facts.h"

namespace mortise::semantics {

void NameSet::seal()
{
    // Sorting every file's names would cost more than the few searches do.
    m_hashes.shrink_to_fit();
}

bool NameSet::contains(QStringView name) const
{
    const QByteArray bytes = name.toUtf8();
    return std::ranges::find(m_hashes, hashOf({bytes.constData(), size_t(bytes.size())})) != m_hashes.end();
}

GuardId FileFacts::addGuard(Guard guard)
{
    guards.push_back(std::move(guard));
    return GuardId(guards.size() - 1);
}

void FileFacts::noteGuard(uint32_t offset, GuardId guard)
{
    const auto [lastOffset, lastGuard] = guardChanges.empty() ? std::pair(0U, unguarded) : guardChanges.back();
    if (guard != lastGuard && offset >= lastOffset)
        guardChanges.emplace_back(offset, guard);
}

Site FileFacts::siteOf(Span span) const
{
    const auto next = std::ranges::upper_bound(guardChanges, span.begin, {}, &std::pair<uint32_t, GuardId>::first);
    return {{span}, next == guardChanges.begin() ? unguarded : std::prev(next)->second};
}

std::vector<Guard> FileFacts::hintsOfClearing(GuardId place) const
{
    constexpr size_t nearestGuards = 16;
    std::vector<Guard> hints;
    std::vector<GuardId> queue{place};
    for (size_t next = 0; next < std::min(queue.size(), nearestGuards); ++next) {
        if (queue[next] < 0)
            continue;
        const Guard& guard = guards[size_t(queue[next])];
        if (guard.kind == Guard::Kind::NoMod)
            hints.push_back({.kind = Guard::Kind::Hint, .name = guard.name});
        std::ranges::copy_if(std::array{guard.either, guard.other, guard.outer}, std::back_inserter(queue),
                             [](GuardId id) { return id >= 0; });
    }
    return hints;
}

} // namespace mortise::semantics
