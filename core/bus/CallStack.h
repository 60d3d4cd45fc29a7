#pragma once

#include "bus/Member.h"

#include <atomic>

namespace mortise {

/// Whose code is running. The outermost entry is a callback, and each one above it is a call.
class CallStack {
public:
    static constexpr int mostNestedCalls = 50;

    class Entry {
    public:
        Entry(CallStack& stack, Party& party)
            : m_stack(stack), m_party(party), m_below(stack.m_top), m_depth(m_below ? m_below->m_depth + 1 : 1)
        {
            if (stack.m_measuring) [[unlikely]]
                stack.charge();
            stack.m_top = this;
            if (!m_below)
                stack.advance();
        }
        ~Entry()
        {
            if (m_stack.m_measuring) [[unlikely]]
                m_stack.charge();
            if (!m_below)
                m_stack.advance();
            m_stack.m_top = m_below;
        }
        Q_DISABLE_COPY_MOVE(Entry)

    private:
        friend class CallStack;
        CallStack& m_stack;
        Party& m_party;
        Entry* m_below;
        int m_depth;
        bool m_doomed = false;
    };

    /// While one exists, time counts against no mod.
    class Pause {
    public:
        explicit Pause(CallStack& stack);
        ~Pause();
        Q_DISABLE_COPY_MOVE(Pause)

    private:
        CallStack& m_stack;
    };

    bool isIdle() const { return !m_top; }
    bool isFull() const { return m_top && m_top->m_depth > mostNestedCalls; }
    Party* current() const { return m_top ? &m_top->m_party : nullptr; }
    int depth() const { return m_top ? m_top->m_depth : 0; }
    bool contains(const Party& party) const;
    /// Outermost first.
    std::vector<Party*> parties() const;

    /// Asks the member's running code, and whatever that has called, to unwind.
    void doom(const Member& member);
    bool mustUnwind() const;

    bool isMeasuring() const { return m_measuring; }
    void startMeasuring() { m_measuring = true; }

    // A watchdog's side, which reads no clock on this thread.
    /// Odd during a callback, and different for each.
    uint64_t serial() const { return m_serial.load(std::memory_order_relaxed); }
    bool isPaused() const { return m_pauses.load(std::memory_order_relaxed) > 0; }
    bool isOverdue() const { return m_overdue.load(std::memory_order_relaxed); }
    void setOverdue(bool overdue) { m_overdue.store(overdue, std::memory_order_relaxed); }
    /// Gives the running callback its whole time again.
    void restartTimer();
    int exchangePauses(int pauses);

private:
    void advance()
    {
        // A signal handler on this thread reads `m_top` when it finds the serial odd.
        std::atomic_signal_fence(std::memory_order_seq_cst);
        m_serial.store(serial() + 1, std::memory_order_relaxed);
        std::atomic_signal_fence(std::memory_order_seq_cst);
    }
    void charge();

    Entry* m_top = nullptr;
    bool m_measuring = false;
    std::chrono::steady_clock::time_point m_charged;
    std::atomic<uint64_t> m_serial = 0;
    std::atomic_int m_pauses = 0;
    std::atomic_bool m_overdue = false;
};

} // namespace mortise
