#include "semantics/flow/Branches.h"

namespace mortise::semantics {

void Branches::assign(uint32_t index, Flow::Ref value)
{
    m_undo.push_back({true, index, std::exchange(m_locals[index], value)});
}

void Branches::narrow(Flow::Id value, Kinds allowed)
{
    const Kinds before = kindsOf(value);
    if ((before & allowed) == before)
        return;
    if (value >= m_kinds.size())
        m_kinds.resize(2 * size_t(value) + 64, kinds::all);
    m_undo.push_back({false, value, {value, before}});
    m_kinds[value] &= allowed;
}

void Branches::apply(const Changes& changes)
{
    m_work += size_t(changes.size());
    for (const Change& change : changes)
        change.isLocal ? assign(change.index, change.to) : narrow(change.index, change.to.kinds);
}

void Branches::undo(size_t mark)
{
    for (; m_undo.size() > mark; m_undo.pop_back()) {
        if (const Change& before = m_undo.back(); before.isLocal)
            m_locals[before.index] = before.to;
        else
            m_kinds[before.index] = before.to.kinds;
    }
}

Branches::Changes Branches::take(size_t mark)
{
    Changes changes;
    for (size_t at = mark; at < m_undo.size(); ++at) {
        const auto [isLocal, index, before] = m_undo[at];
        changes.push_back({isLocal, index, isLocal ? m_locals[index] : Flow::Ref{index, m_kinds[index]}});
    }
    undo(mark);
    return changes;
}

Kinds Branches::kindsAfter(const Changes& changes, Flow::Id value) const
{
    m_work += size_t(changes.size());
    Kinds left = kindsOf(value);
    for (const Change& change : changes) {
        if (!change.isLocal && change.index == value)
            left &= change.to.kinds;
    }
    return left;
}

Flow::Ref Branches::localAfter(const Changes& changes, uint32_t index) const
{
    const auto change =
        std::ranges::find_if(changes, [index](const Change& one) { return one.isLocal && one.index == index; });
    const Flow::Ref value = change == changes.end() ? m_locals[index] : change->to;
    return value.within(kindsAfter(changes, value.id));
}

Branches::Changes Branches::join(const Changes& one, const Changes& other,
                                 const std::function<Flow::Ref(Flow::Ref, Flow::Ref)>& either) const
{
    constexpr qsizetype mostChanges = 4096;
    Changes joined;
    if (one.size() + other.size() > mostChanges) {
        m_work = std::numeric_limits<size_t>::max() / 2;
        return joined;
    }
    const auto addLocal = [&](uint32_t index) {
        if (std::ranges::none_of(joined, [index](const Change& done) { return done.isLocal && done.index == index; }))
            joined.push_back({true, index, either(localAfter(one, index), localAfter(other, index))});
    };
    for (const Change& change : one) {
        if (change.isLocal) {
            addLocal(change.index);
        } else if (const Kinds left = kindsAfter(one, change.index) | kindsAfter(other, change.index);
                   left != kindsOf(change.index)) {
            joined.push_back({false, change.index, {change.index, left}});
        }
    }
    for (const Change& change : other) {
        if (change.isLocal)
            addLocal(change.index);
    }
    return joined;
}

} // namespace mortise::semantics
