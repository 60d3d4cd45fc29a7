#pragma once

#include "semantics/flow/Flow.h"

#include <QVarLengthArray>

namespace mortise::semantics {

/// What holds at one point of a walk through code: the value of each local, and the kinds that each value can have.
/// Changes can be taken back, so that each branch starts from the same state.
class Branches {
public:
    struct Change {
        bool isLocal = false;
        /// Of the local, or the value.
        uint32_t index = 0;
        /// For a value, only its `kinds` count.
        Flow::Ref to;
    };
    using Changes = QVarLengthArray<Change, 4>;

    explicit Branches(uint32_t localCount) : m_locals(localCount) {}

    /// With what the tests so far have shown.
    Flow::Ref narrowed(Flow::Ref value) const { return value.within(kindsOf(value.id)); }
    Flow::Ref local(uint32_t index) const { return m_locals[index]; }
    void declare(uint32_t index, Flow::Ref value) { m_locals[index] = value; }
    void assign(uint32_t index, Flow::Ref value);
    void narrow(Flow::Id value, Kinds allowed);
    void apply(const Changes& changes);

    size_t mark() const { return m_undo.size(); }
    void undo(size_t mark);
    /// Takes back what was changed since the mark, and gives it.
    Changes take(size_t mark);
    /// What holds after either set of changes. `either` makes the value of a local that they disagree on.
    Changes join(const Changes& one, const Changes& other,
                 const std::function<Flow::Ref(Flow::Ref, Flow::Ref)>& either) const;

    /// The steps that it has taken, which some code makes grow faster than its length.
    size_t work() const { return m_work; }

private:
    Kinds kindsOf(Flow::Id value) const { return value < m_kinds.size() ? m_kinds[value] : kinds::all; }
    Kinds kindsAfter(const Changes& changes, Flow::Id value) const;
    Flow::Ref localAfter(const Changes& changes, uint32_t index) const;

    std::vector<Flow::Ref> m_locals;
    std::vector<Kinds> m_kinds;
    /// Each holds the state before a change.
    std::vector<Change> m_undo;
    mutable size_t m_work = 0;
};

} // namespace mortise::semantics
