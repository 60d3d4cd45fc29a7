#pragma once

#include "syntax/Tree.h"

#include <array>

namespace mortise::syntax {

/// The locals, labels and jumps in reach while parsing, and Lua's rules for them. A breach becomes the tree's error.
class Scopes {
public:
    enum class Type : uint8_t { Block, Loop, Function, VarargFunction };

    /// One scope, for as long as it lives.
    class Guard {
    public:
        Guard(Scopes& scopes, Type type) : m_scopes(scopes) { scopes.open(type); }
        ~Guard() { m_scopes.close(); }
        Q_DISABLE_COPY_MOVE(Guard)

    private:
        Scopes& m_scopes;
    };

    Scopes(Dialect dialect, Tree& tree) : m_dialect(dialect), m_tree(tree) {}

    /// Makes a local for `declaration`, not yet in reach.
    Local* create(Node* declaration);
    Local* createHidden(std::string_view name);
    void activate(Local* local, Span where);
    Local* find(std::string_view name) const;

    /// Binds a Name to the local in reach, if there is one.
    void bind(Node& name) const;
    void noteAssignment(const Node& name);
    /// `value` is null when it has no expression of its own.
    void noteValue(const Node& target, const Node* value);
    void noteCall(const Node& call);
    /// Sets the value that a local is declared with.
    static void noteFirstValue(Local& local, const Node& value);
    /// `before` is the tree's last local from before the method's body was parsed.
    void noteMethod(const Node& statement, const Local* before) const;
    void noteVararg(Span where);
    void noteBreak(Span where);
    void noteGoto(std::string_view label, Span where);
    /// A label that ends its block lies outside the reach of that block's locals.
    void noteLabel(std::string_view label, Span where, bool endsBlock);

    /// Keeps the file's first error.
    void report(Span where, const QString& message);

private:
    struct ActiveLocal {
        Local* local;
        /// The next local in its bucket, counted from 1; 0 ends the chain.
        uint32_t shadowed;
    };
    struct Jump {
        std::string_view label;
        Span where;
        size_t locals;
    };
    struct Scope {
        size_t locals = 0;
        size_t labels = 0;
        size_t gotos = 0;
        /// The index of the function's own scope.
        size_t function = 0;
        uint16_t functionDepth = 0;
        bool inLoop = false;
        bool hasVararg = false;
    };

    void open(Type type);
    void close();
    const NodeLink* link(const Node* node, const NodeLink* next);
    bool hasLabel(std::string_view label, size_t from) const;
    const Scope& functionScope() const { return m_scopes[m_scopes.back().function]; }
    static size_t bucketOf(std::string_view name);

    Dialect m_dialect;
    Tree& m_tree;
    std::vector<Scope> m_scopes;
    std::vector<ActiveLocal> m_locals;
    std::array<uint32_t, 256> m_buckets{};
    std::vector<Jump> m_labels;
    std::vector<Jump> m_pendingGotos;
};

} // namespace mortise::syntax
