#include "bus/CallStack.h"

namespace mortise {

CallStack::Pause::Pause(CallStack& stack) : m_stack(stack)
{
    stack.charge();
    ++stack.m_pauses;
}

CallStack::Pause::~Pause()
{
    m_stack.charge();
    --m_stack.m_pauses;
}

bool CallStack::contains(const Party& party) const
{
    for (const Entry* entry = m_top; entry; entry = entry->m_below) {
        if (&entry->m_party == &party)
            return true;
    }
    return false;
}

std::vector<Party*> CallStack::parties() const
{
    std::vector<Party*> parties(static_cast<size_t>(depth()));
    for (const Entry* entry = m_top; entry; entry = entry->m_below)
        parties[size_t(entry->m_depth - 1)] = &entry->m_party;
    return parties;
}

void CallStack::restartTimer()
{
    advance();
    advance();
    setOverdue(false);
}

int CallStack::exchangePauses(int pauses)
{
    charge();
    return m_pauses.exchange(pauses);
}

void CallStack::doom(const Member& member)
{
    for (Entry* entry = m_top; entry; entry = entry->m_below)
        entry->m_doomed |= &entry->m_party.member == &member;
}

bool CallStack::mustUnwind() const
{
    for (const Entry* entry = m_top; entry; entry = entry->m_below) {
        if (entry->m_doomed)
            return true;
    }
    return isOverdue();
}

void CallStack::charge()
{
    if (!m_measuring)
        return;
    const auto now = std::chrono::steady_clock::now();
    if (m_top && !isPaused())
        m_top->m_party.member.cost.thisFrame += now - m_charged;
    m_charged = now;
}

} // namespace mortise
