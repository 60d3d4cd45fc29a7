#pragma once

#include "syntax/Lexer.h"
#include "syntax/Scopes.h"

#include <span>

namespace mortise::syntax {

/// The recursive descent behind `parse`. Parser.cpp has its tokens, nodes and recovery; Statements.cpp and
/// Expressions.cpp have the rules.
class Grammar {
public:
    Grammar(const SourceText& source, Dialect dialect, Tree& tree);

    Node* chunk();

private:
    /// Unwinds to the nearest block, after the error was reported.
    struct Abandon {};

    /// A node that is getting its children.
    class Parent {
    public:
        explicit Parent(Node* node) : m_node(node) {}
        Node* node() const { return m_node; }
        void add(Node* child)
        {
            (m_last ? m_last->next : m_node->first) = child;
            m_last = child;
            m_node->height = std::max(m_node->height, uint16_t(child->height + 1));
        }

    private:
        Node* m_node;
        Node* m_last = nullptr;
    };

    /// One level of nesting, for as long as it lives.
    class Nesting {
    public:
        explicit Nesting(Grammar& grammar);
        ~Nesting() { --m_grammar.m_depth; }
        Q_DISABLE_COPY_MOVE(Nesting)

    private:
        Grammar& m_grammar;
    };

    Node* statements();
    Node* block(Scopes::Type type);
    Node* statement();
    Node* ifStatement();
    Node* whileStatement();
    Node* doStatement();
    Node* forStatement();
    Node* repeatStatement();
    Node* functionStatement();
    Node* localStatement();
    Node* localFunction(uint32_t begin);
    Node* returnStatement();
    Node* gotoStatement();
    Node* labelStatement();
    Node* callOrAssignment();
    void attribute(Local& local, bool& closesAlready);
    Node* assignable(Node* target);

    Node* expression(int bindsAbove = 0);
    Node* expressionList();
    Node* simpleExpression();
    Node* suffixedExpression();
    Node* primaryExpression();
    Node* arguments();
    Node* table();
    Node* field();
    Node* functionBody(Span keyword, bool isMethod);
    Node* variable();
    Node* name();
    Node* bareName();

    Token token() const { return m_lexer.token(); }
    bool accept(Token wanted)
    {
        if (token() != wanted)
            return false;
        m_lexer.advance();
        return true;
    }
    void expect(Token wanted, const char* spelling)
    {
        if (!accept(wanted))
            failExpecting(spelling);
    }
    /// Moves past the current token.
    Span take()
    {
        const Span span = m_lexer.span();
        m_lexer.advance();
        return span;
    }
    void close(Token wanted, const char* spelling, Span opening);
    static bool isBlockEnd(Token next)
    {
        return next == Token::End || next == Token::Else || next == Token::ElseIf || next == Token::Until ||
               next == Token::EndOfFile;
    }
    bool endsBlock() const { return isBlockEnd(token()); }
    [[noreturn]] void failExpecting(const char* spelling);
    [[noreturn]] void fail(const QString& expected);
    [[noreturn]] void giveUp(const QString& message);
    void reportUnexpected(const QString& expected);
    Node* recover(uint32_t begin);

    Node* start(Kind kind, uint32_t begin)
    {
        if (m_spare.empty())
            refill();
        Node* const node = new (m_spare.data()) Node{.kind = kind, .span = {begin, begin}};
        m_spare = m_spare.subspan(1);
        return node;
    }
    Node* finish(Node* node) const
    {
        node->span.end = std::max(node->span.begin, m_lexer.previousEnd());
        return node;
    }
    template <class... Children>
    Node* make(Kind kind, uint32_t begin, Children*... children)
    {
        Parent parent(start(kind, begin));
        (parent.add(children), ...);
        return finish(parent.node());
    }
    /// The current token as a node.
    Node* leaf(Kind kind);
    /// For the nodes that grow a chain leftwards without nesting.
    Node* withinHeight(Node* node);
    void refill();

    const SourceText& m_source;
    Dialect m_dialect;
    Tree& m_tree;
    Lexer m_lexer;
    Scopes m_scopes;
    std::span<Node> m_spare;
    int m_depth = 0;
    int m_recoveries = 0;
};

} // namespace mortise::syntax
