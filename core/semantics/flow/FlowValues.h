#pragma once

#include "semantics/flow/Flow.h"

#include <QHash>

namespace mortise::semantics {

/// Adds values to a Flow, and notes which of them may change.
class FlowValues {
public:
    using Ref = Flow::Ref;

    /// Every flow starts with these values, of which no test says anything.
    static constexpr Ref nil{1}, boolean{2}, integer{3}, number{4}, string{5}, globals{6};
    static bool canNarrow(Ref value) { return value.id > globals.id; }

    explicit FlowValues(Flow& flow);

    Flow::Text text(std::string_view text);
    Ref add(const Flow::Value& value);
    Ref literal(Flow::Source source, std::string_view spelling);
    /// The same value for each mention, so that a test of one counts for the next.
    Ref field(Ref table, std::string_view name);
    /// A new value for each mention.
    Ref part(Flow::Source source, Ref table);
    Ref either(Ref one, Ref other);
    /// What a local holds when it is given the value.
    Ref keptInLocal(Ref value);

    /// Whether it is made of literals alone, so that no contract can have a say in its type.
    bool isPlain(Ref value) const { return m_notes[value.id].function == plain; }
    /// The function whose parameters alone it comes from, or -1.
    int functionOf(Ref value) const { return std::max(m_notes[value.id].function, -1); }
    /// The variable or result that a field or an item is part of.
    Flow::Id rootOf(Ref value) const { return m_notes[value.id].root; }
    /// True at the first call for a value.
    bool noteRead(Ref value) { return !std::exchange(m_notes[value.id].isRead, true); }

    void write(Ref table, std::string_view name, Ref value);
    void handOn(Ref value);
    /// The table is given fields that are not known.
    void rewrite(Ref table);

private:
    static constexpr int plain = -2;
    struct Notes {
        size_t key = 0;
        Flow::Id root = Flow::unknown;
        int function = plain;
        bool isRead = false;
    };

    int commonFunction(Ref one, Ref other) const;
    void handOnParts(Ref value);
    void writeGlobal(Ref global, Ref value, int depth);

    Flow& m_flow;
    std::vector<Notes> m_notes;
    QHash<size_t, Flow::Id> m_fields;
    std::vector<Flow::Id> m_toHandOn;
};

} // namespace mortise::semantics
