#include "resolve/LoadOrder.h"

#include "base/Text.h"

#include <QCryptographicHash>
#include <QtEndian>

#include <queue>

namespace mortise {
namespace {

bool idLess(const Resolution& resolution, ModIndex a, ModIndex b)
{
    const QString& first = resolution.mod(a).id;
    const QString& second = resolution.mod(b).id;
    const int order = first.compare(second, Qt::CaseInsensitive);
    return order != 0 ? order < 0 : first < second;
}

const LoadRules& rulesOf(const Resolution& resolution, ModIndex index)
{
    return resolution.mod(index).format->traits().load;
}

template <class Keeps>
Adjacency waitsAmongLoading(const Resolution& resolution, Keeps keeps)
{
    Adjacency waits(resolution.status.size());
    for (const ModIndex index : resolution.order) {
        const std::vector<Dependency>& dependencies = resolution.mod(index).dependencies;
        for (size_t at = 0; at < dependencies.size(); ++at) {
            const ModIndex link = resolution.status[size_t(index)].links[at];
            if (waitsFor(resolution, index, dependencies[at], link) && keeps(index, dependencies[at], link))
                waits[size_t(index)].push_back(link);
        }
    }
    return waits;
}

Adjacency waitsWithoutOptionalCycles(const Resolution& resolution)
{
    const std::vector<int> component = stronglyConnectedComponents(
        waitsAmongLoading(resolution, [](ModIndex, const Dependency&, ModIndex) { return true; }));
    return waitsAmongLoading(resolution, [&](ModIndex index, const Dependency& dependency, ModIndex link) {
        return dependency.need == Dependency::Need::Required || component[size_t(index)] != component[size_t(link)] ||
               rulesOf(resolution, index).cycles != LoadRules::Cycles::LoadTogether;
    });
}

/// One mod, or a knot of mods that load together.
struct Group {
    std::vector<ModIndex> members;
    std::vector<size_t> waitingGroups;
    int unplacedNeeds = 0;
    int depth = 0;
    /// Its place among all groups, if none waited for another.
    size_t rank = 0;
};

/// By component, so a group comes after those that it waits for.
std::vector<Group> formGroups(const Resolution& resolution, const Adjacency& waits)
{
    const std::vector<int> component = stronglyConnectedComponents(waits);
    std::vector<Group> groups(waits.size());
    for (const ModIndex index : resolution.order)
        groups[size_t(component[size_t(index)])].members.push_back(index);
    for (size_t at = 0; at < groups.size(); ++at) {
        Group& group = groups[at];
        for (const ModIndex member : group.members) {
            for (const ModIndex needed : waits[size_t(member)]) {
                Group& before = groups[size_t(component[size_t(needed)])];
                if (&before == &group)
                    continue;
                before.waitingGroups.push_back(at);
                ++group.unplacedNeeds;
                group.depth = std::max(group.depth, before.depth + 1);
            }
            for (const Dependency& dependency : resolution.mod(member).dependencies) {
                if (dependency.orders && dependency.need != Dependency::Need::Conflict)
                    group.depth =
                        std::max(group.depth, rulesOf(resolution, member).builtInMods.value(dependency.name, -1) + 1);
            }
        }
    }
    return groups;
}

void rankGroups(const Resolution& resolution, std::vector<Group>& groups)
{
    struct Place {
        Group* group;
        Mod::Placement placement;
        bool isLate;
        /// -1 where the order is by id alone.
        int depth;
    };
    std::vector<Group*> led(resolution.status.size());
    for (Group& group : groups) {
        if (!group.members.empty())
            led[size_t(group.members.front())] = &group;
    }
    std::vector<Place> places;
    for (const ModIndex index : resolution.order) {
        const LoadRules& rules = rulesOf(resolution, index);
        if (Group* const group = led[size_t(index)])
            places.push_back({group, resolution.mod(index).placement,
                              group->members.size() > 1 && rules.cycles == LoadRules::Cycles::LoadLast,
                              rules.order == LoadRules::Order::ById ? -1 : group->depth});
    }
    std::ranges::stable_sort(places, [&](const Place& a, const Place& b) {
        const auto order = std::tie(a.placement, a.isLate, a.depth) <=> std::tie(b.placement, b.isLate, b.depth);
        if (order != 0 || a.depth < 0)
            return order < 0;
        return naturalLess(resolution.mod(a.group->members.front()).id, resolution.mod(b.group->members.front()).id);
    });
    for (size_t rank = 0; rank < places.size(); ++rank)
        places[rank].group->rank = rank;
}

/// Of the groups that wait for nothing more, the one of the lowest rank comes next.
void placeGroups(Resolution& resolution, std::vector<Group>& groups)
{
    const auto later = [](const Group* a, const Group* b) { return a->rank > b->rank; };
    std::priority_queue<const Group*, std::vector<const Group*>, decltype(later)> ready;
    for (const Group& group : groups) {
        if (!group.members.empty() && group.unplacedNeeds == 0)
            ready.push(&group);
    }
    resolution.order.clear();
    while (!ready.empty()) {
        const Group& group = *ready.top();
        ready.pop();
        resolution.order.insert(resolution.order.end(), group.members.begin(), group.members.end());
        for (const size_t waiting : group.waitingGroups) {
            if (--groups[waiting].unplacedNeeds == 0)
                ready.push(&groups[waiting]);
        }
    }
}

} // namespace

void sortById(const Resolution& resolution, std::vector<ModIndex>& mods)
{
    std::ranges::sort(mods, [&](ModIndex a, ModIndex b) { return idLess(resolution, a, b); });
}

bool refusesCycle(const Mod& mod, const Dependency& dependency)
{
    const LoadRules::Cycles cycles = mod.format->traits().load.cycles;
    return cycles == LoadRules::Cycles::Refuse ||
           (cycles == LoadRules::Cycles::LoadLast && dependency.need == Dependency::Need::Required);
}

bool waitsFor(const Resolution& resolution, ModIndex mod, const Dependency& dependency, ModIndex link)
{
    if (link < 0 || !dependency.orders || resolution.mod(link).placement == Mod::Placement::Last)
        return false;
    // An engine that refuses cycles also refuses a mod that waits for itself.
    return link != mod || refusesCycle(resolution.mod(mod), dependency);
}

std::vector<std::vector<ModIndex>> knots(const Resolution& resolution, const Adjacency& waits)
{
    const std::vector<int> component = stronglyConnectedComponents(waits);
    std::map<int, std::vector<ModIndex>> members;
    for (size_t index = 0; index < waits.size(); ++index) {
        if (std::ranges::any_of(waits[index],
                                [&](int needed) { return component[size_t(needed)] == component[index]; }))
            members[component[index]].push_back(ModIndex(index));
    }
    std::vector<std::vector<ModIndex>> found;
    for (auto& knot : members)
        sortById(resolution, found.emplace_back(std::move(knot.second)));
    std::ranges::sort(found, [&](const auto& a, const auto& b) { return idLess(resolution, a.front(), b.front()); });
    return found;
}

Cycle shortestCycle(const Resolution& resolution, const Adjacency& waits, const std::vector<ModIndex>& knot)
{
    const ModIndex start = knot.front();
    QHash<ModIndex, ModIndex> reachedFrom;
    for (const ModIndex member : knot)
        reachedFrom.insert(member, -1);
    for (std::deque<ModIndex> open{start}; reachedFrom.value(start) < 0; open.pop_front()) {
        for (const ModIndex needed : waits[size_t(open.front())]) {
            if (reachedFrom.value(needed, 0) < 0) {
                reachedFrom.insert(needed, open.front());
                open.push_back(needed);
            }
        }
    }
    Cycle cycle;
    for (ModIndex at = start; cycle.ring.empty() || at != start; cycle.ring.push_back(at))
        at = reachedFrom.value(at);
    std::ranges::reverse(cycle.ring);

    const ModIndex second = cycle.ring[1 % cycle.ring.size()];
    const Dependency* line = nullptr;
    for (const Dependency& dependency : resolution.mod(start).dependencies) {
        const bool isService = dependency.target == Dependency::Target::Service;
        const ModIndex named = isService ? resolution.provider(dependency.name) : resolution.find(dependency.name);
        if (named == second && dependency.orders && (!line || dependency.need < line->need))
            line = &dependency;
    }
    cycle.location = line ? line->location : resolution.mod(start).location();
    return cycle;
}

void putInLoadOrder(Resolution& resolution)
{
    const Adjacency waits = waitsWithoutOptionalCycles(resolution);
    for (const std::vector<ModIndex>& knot : knots(resolution, waits))
        resolution.cycles.push_back(shortestCycle(resolution, waits, knot));

    std::vector<Group> groups = formGroups(resolution, waits);
    rankGroups(resolution, groups);
    placeGroups(resolution, groups);
}

ResolutionPtr withShuffledOrder(const Resolution& resolution, uint32_t seed)
{
    std::vector<Group> groups = formGroups(resolution, waitsWithoutOptionalCycles(resolution));
    for (Group& group : groups) {
        if (group.members.empty())
            continue;
        const Mod& mod = resolution.mod(group.members.front());
        const QByteArray hash =
            QCryptographicHash::hash(QByteArray::number(seed) + ' ' + mod.id.toUtf8(), QCryptographicHash::Sha256);
        group.rank = size_t(mod.placement) << 56 | qFromBigEndian<quint64>(hash.constData()) >> 8;
    }
    auto shuffled = std::make_shared<Resolution>(resolution);
    placeGroups(*shuffled, groups);
    return shuffled;
}

} // namespace mortise
