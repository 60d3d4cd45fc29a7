#include "base/Tr.h"
#include "syntax/Grammar.h"

#include <QVarLengthArray>

namespace mortise::syntax {
namespace {

/// How tightly an operator holds what is on each side of it.
struct BinaryOperator {
    Op op = Op::None;
    uint8_t left = 0;
    uint8_t right = 0;
};

constexpr int unaryBinding = 12;

constexpr auto binaryOperators = [] {
    std::array<BinaryOperator, size_t(Token::Ellipsis) + 1> table{};
    const auto level = [&](uint8_t left, uint8_t right, std::initializer_list<std::pair<Token, Op>> operators) {
        for (const auto& [token, op] : operators)
            table[size_t(token)] = {op, left, right};
    };
    level(1, 1, {{Token::Or, Op::Or}});
    level(2, 2, {{Token::And, Op::And}});
    level(3, 3, {{Token::Less, Op::Less}, {Token::LessEqual, Op::LessEqual}, {Token::Equal, Op::Equal}});
    level(3, 3,
          {{Token::Greater, Op::Greater}, {Token::GreaterEqual, Op::GreaterEqual}, {Token::NotEqual, Op::NotEqual}});
    level(4, 4, {{Token::Pipe, Op::BitOr}});
    level(5, 5, {{Token::Tilde, Op::BitXor}});
    level(6, 6, {{Token::Ampersand, Op::BitAnd}});
    level(7, 7, {{Token::ShiftLeft, Op::ShiftLeft}, {Token::ShiftRight, Op::ShiftRight}});
    level(9, 8, {{Token::Concat, Op::Concat}});
    level(10, 10, {{Token::Plus, Op::Add}, {Token::Minus, Op::Subtract}});
    level(11, 11, {{Token::Star, Op::Multiply}, {Token::Slash, Op::Divide}});
    level(11, 11, {{Token::DoubleSlash, Op::FloorDivide}, {Token::Percent, Op::Modulo}});
    level(14, 13, {{Token::Caret, Op::Power}});
    return table;
}();

Op unaryOperator(Token token)
{
    switch (token) {
    case Token::Not:
        return Op::Not;
    case Token::Minus:
        return Op::Negate;
    case Token::Hash:
        return Op::Length;
    case Token::Tilde:
        return Op::BitNot;
    default:
        return Op::None;
    }
}

} // namespace

Node* Grammar::expression(int bindsAbove)
{
    const Nesting nesting(*this);
    Node* left = nullptr;
    if (const Op op = unaryOperator(token()); op != Op::None) {
        const uint32_t begin = take().begin;
        left = make(Kind::Unary, begin, expression(unaryBinding));
        left->op = op;
    } else {
        left = simpleExpression();
    }
    for (;;) {
        const BinaryOperator binary = binaryOperators[size_t(token())];
        if (binary.left <= bindsAbove)
            return left;
        take();
        Node* const right = expression(binary.right);
        left = withinHeight(make(Kind::Binary, left->span.begin, left, right));
        left->op = binary.op;
    }
}

Node* Grammar::expressionList()
{
    Parent list(start(Kind::List, m_lexer.span().begin));
    do
        list.add(expression());
    while (accept(Token::Comma));
    return finish(list.node());
}

Node* Grammar::simpleExpression()
{
    switch (token()) {
    case Token::Number:
        return leaf(Kind::Number);
    case Token::String:
        return leaf(Kind::String);
    case Token::Nil:
        return leaf(Kind::Nil);
    case Token::True:
        return leaf(Kind::True);
    case Token::False:
        return leaf(Kind::False);
    case Token::Ellipsis:
        m_scopes.noteVararg(m_lexer.span());
        return leaf(Kind::Vararg);
    case Token::OpenBrace:
        return table();
    case Token::Function:
        return functionBody(take(), false);
    default:
        return suffixedExpression();
    }
}

Node* Grammar::primaryExpression()
{
    if (token() == Token::Name)
        return variable();
    if (token() != Token::OpenParen)
        fail(Tr::tr("an expression"));
    const Span opening = take();
    Node* const inner = expression();
    close(Token::CloseParen, ")", opening);
    return make(Kind::Paren, opening.begin, inner);
}

Node* Grammar::suffixedExpression()
{
    for (Node* node = primaryExpression();; withinHeight(node)) {
        const uint32_t begin = node->span.begin;
        switch (token()) {
        case Token::Dot:
            take();
            node = make(Kind::Index, begin, node, bareName());
            break;
        case Token::OpenBracket: {
            const Span opening = take();
            Node* const key = expression();
            close(Token::CloseBracket, "]", opening);
            node = make(Kind::Index, begin, node, key);
            break;
        }
        case Token::Colon: {
            take();
            Node* const method = bareName();
            node = make(Kind::MethodCall, begin, node, method, arguments());
            break;
        }
        case Token::OpenParen:
        case Token::OpenBrace:
        case Token::String:
            node = make(Kind::Call, begin, node, arguments());
            m_scopes.noteCall(*node);
            break;
        default:
            return node;
        }
    }
}

Node* Grammar::arguments()
{
    const Span opening = m_lexer.span();
    if (token() == Token::String || token() == Token::OpenBrace)
        return make(Kind::List, opening.begin, simpleExpression());
    expect(Token::OpenParen, "(");
    Node* const list = token() == Token::CloseParen ? start(Kind::List, 0) : expressionList();
    close(Token::CloseParen, ")", opening);
    list->span = {opening.begin, m_lexer.previousEnd()};
    return list;
}

Node* Grammar::table()
{
    const Span opening = take();
    Parent fields(start(Kind::Table, opening.begin));
    while (token() != Token::CloseBrace) {
        fields.add(field());
        if (!accept(Token::Comma) && !accept(Token::Semicolon))
            break;
    }
    close(Token::CloseBrace, "}", opening);
    return finish(fields.node());
}

Node* Grammar::field()
{
    const Span first = m_lexer.span();
    Node* key = nullptr;
    if (accept(Token::OpenBracket)) {
        key = expression();
        close(Token::CloseBracket, "]", first);
    } else {
        // Reading the name as a value first saves looking ahead for the '='.
        key = expression();
        if (key->kind != Kind::Name || token() != Token::Assign)
            return make(Kind::Field, first.begin, key);
        *key = {.kind = Kind::String, .isBareName = true, .span = key->span, .text = key->text};
    }
    expect(Token::Assign, "=");
    return make(Kind::Field, first.begin, key, expression());
}

Node* Grammar::functionBody(Span keyword, bool isMethod)
{
    const Span opening = m_lexer.span();
    expect(Token::OpenParen, "(");
    Parent parameters(start(Kind::List, opening.begin));
    QVarLengthArray<Node*, 8> names;
    bool hasVararg = false;
    if (token() != Token::CloseParen) {
        do {
            hasVararg = token() == Token::Ellipsis;
            parameters.add(hasVararg ? leaf(Kind::Vararg) : names.emplace_back(name()));
        } while (!hasVararg && accept(Token::Comma));
    }
    close(Token::CloseParen, ")", opening);
    finish(parameters.node());

    const Scopes::Guard scope(m_scopes, hasVararg ? Scopes::Type::VarargFunction : Scopes::Type::Function);
    if (isMethod)
        m_scopes.activate(m_scopes.createHidden("self"), opening);
    for (Node* declared : names)
        m_scopes.activate(m_scopes.create(declared), declared->span);
    Node* const body = statements();
    close(Token::End, "end", keyword);
    Node* const function = make(Kind::Function, keyword.begin, parameters.node(), body);
    function->isMethod = isMethod;
    return function;
}

Node* Grammar::variable()
{
    Node* const node = name();
    m_scopes.bind(*node);
    return node;
}

Node* Grammar::name()
{
    if (token() != Token::Name)
        fail(Tr::tr("a name"));
    return leaf(Kind::Name);
}

Node* Grammar::bareName()
{
    Node* const node = name();
    node->kind = Kind::String;
    node->isBareName = true;
    return node;
}

} // namespace mortise::syntax
