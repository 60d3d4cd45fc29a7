#pragma once

#include "semantics/flow/Branches.h"
#include "semantics/flow/FlowValues.h"
#include "semantics/lua/Aliases.h"

namespace mortise::semantics {

/// Makes the Flow of a file that is written for Mortise's runtime, by going through its tree in the order of a run.
class FlowReader {
public:
    FlowReader(const syntax::Tree& tree, const Aliases& aliases, Flow::Extent extent);

    /// Nothing for a file whose branches would take too long to follow.
    std::optional<Flow> read() &&;
    /// Its `names` also hold each expression, and a local that cannot be followed has any value that it is ever given.
    std::optional<Flow> readExpressions() &&;

private:
    using Node = syntax::Node;
    using Ref = Flow::Ref;
    using Source = Flow::Source;
    using UseKind = Flow::Use::Kind;
    using Changes = Branches::Changes;
    using Refs = QVarLengthArray<Ref, 8>;

    /// Masks that keep all but one bit.
    static constexpr Kinds notNil = Kinds(~kinds::nil), tested = Kinds(~kinds::untested);

    /// How a block ends. It perhaps leaves if it ends with a call, which may be one that raises an error.
    enum class End : uint8_t { GoesOn, PerhapsLeaves, Leaves };
    struct Branch {
        Changes changes;
        End end = End::GoesOn;
    };
    /// A condition's value, and what holds when it is true and when it is not.
    struct Test {
        Ref value;
        Changes yes;
        Changes no;
    };

    // FlowStatements.cpp
    bool isTooMuchWork() const;
    End walkBlock(const Node& block);
    End walkStatement(const Node& statement);
    End walkIf(const Node& statement);
    End walkLoop(const Node& loop);
    Branch join(Branch one, Branch other);
    Changes join(const Changes& one, const Changes& other);
    void forgetAssignedIn(Span span);
    void declareLoopVariables(const Node& loop);
    void walkReturn(const Node& statement);
    Ref walkFunction(const Node& function, Span name);
    void declare(const Node& name, Ref value);
    Ref giveToLocal(const syntax::Local& local, Ref value);
    void assign(const Node& target, Ref value);

    // FlowExpressions.cpp
    Ref valueOf(const Node& node, bool isProbed = false);
    Ref findValue(const Node& node, bool isProbed);
    Ref noted(const Node& expression, Ref value);
    /// The first `count` values of a list, the last expression of which may give several.
    Refs valuesOf(const Node* first, int count);
    Ref valueOfName(const Node& name);
    Ref valueOfIndex(const Node& index, bool isProbed);
    Ref valueOfOperation(const Node& node);
    Ref valueOfTable(const Node& table);
    Ref valueOfPath(const GlobalPath& path);
    Ref use(const Node& node, UseKind kind);
    void use(Ref value, Span span, UseKind kind);
    Test test(const Node& node);
    Test testChoice(const Node& choice);
    Test testEquality(const Node& comparison);
    void addNarrowing(Changes& changes, Ref value, Kinds allowed) const;
    /// Notes a test of each value that `findings` shows to be nil or false.
    static void addTestedForNil(Changes& changes, const Changes& findings);
    void markTested(const Changes& changes);

    // FlowCalls.cpp
    /// Its first result. The next `resultCount - 1` values of the flow are its other results.
    Ref call(const Node& call, int resultCount = 1);
    Ref addResults(Flow::Value result, int count);
    Ref callBuiltIn(const ValuePath& callee, const Node& call, const Node* first, int resultCount);
    Ref callBus(std::span<const StringMeaning> meanings, const Node& name);
    Ref callLibrary(const ValuePath& callee, const Node* first);
    Ref handlerOf(const Node& handler);
    void handOnArguments(const Node* first);
    void addArgument(const Node& node, uint32_t offset, bool isNamed = false);
    void addNamedArguments(Ref table);
    void addHook(std::string_view name, Span span);

    const syntax::Tree& m_tree;
    const Aliases& m_aliases;
    const bool m_keepsNames;
    bool m_keepsExpressions = false;
    /// For `readExpressions`, by local: an Either of all its values.
    QHash<uint32_t, Ref> m_anyValue;
    Flow m_flow;
    FlowValues m_values{m_flow};
    Branches m_branches;
    /// The locals in scope that are assigned somewhere.
    std::vector<const syntax::Local*> m_assignedLocals;
    /// By local: an inner function assigns it, so any call may change it.
    std::vector<bool> m_isShared;
    /// The function being walked, or -1, and how many enclose the place.
    int m_function = -1;
    int m_functionDepth = 0;
    bool m_hasBranched = false;
    /// The values before this one were made outside that function.
    Flow::Id m_firstOwnValue = 0;
    /// Work beside that of `m_branches`.
    size_t m_steps = 0;
};

} // namespace mortise::semantics
