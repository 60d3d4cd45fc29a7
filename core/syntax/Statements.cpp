#include "base/Text.h"
#include "base/Tr.h"
#include "syntax/Grammar.h"

#include <QVarLengthArray>

namespace mortise::syntax {

Node* Grammar::block(Scopes::Type type)
{
    const Scopes::Guard scope(m_scopes, type);
    return statements();
}

Node* Grammar::statement()
{
    const Nesting nesting(*this);
    switch (token()) {
    case Token::If:
        return ifStatement();
    case Token::While:
        return whileStatement();
    case Token::Do:
        return doStatement();
    case Token::For:
        return forStatement();
    case Token::Repeat:
        return repeatStatement();
    case Token::Function:
        return functionStatement();
    case Token::Local:
        return localStatement();
    case Token::Return:
        return returnStatement();
    case Token::DoubleColon:
        return labelStatement();
    case Token::Goto:
        return gotoStatement();
    case Token::Break:
        m_scopes.noteBreak(m_lexer.span());
        return leaf(Kind::Break);
    case Token::Name:
        if (m_dialect == Dialect::LuaJit && m_lexer.text() == "goto" && m_lexer.peek() == Token::Name)
            return gotoStatement();
        return callOrAssignment();
    case Token::OpenParen:
        return callOrAssignment();
    default:
        fail(Tr::tr("a statement"));
    }
}

Node* Grammar::ifStatement()
{
    const Span keyword = take();
    Parent branches(start(Kind::If, keyword.begin));
    do {
        branches.add(expression());
        expect(Token::Then, "then");
        branches.add(block(Scopes::Type::Block));
    } while (accept(Token::ElseIf));
    if (accept(Token::Else))
        branches.add(block(Scopes::Type::Block));
    close(Token::End, "end", keyword);
    return finish(branches.node());
}

Node* Grammar::whileStatement()
{
    const Span keyword = take();
    Node* const condition = expression();
    expect(Token::Do, "do");
    Node* const body = block(Scopes::Type::Loop);
    close(Token::End, "end", keyword);
    return make(Kind::While, keyword.begin, condition, body);
}

Node* Grammar::doStatement()
{
    const Span keyword = take();
    Node* const body = block(Scopes::Type::Block);
    close(Token::End, "end", keyword);
    return make(Kind::Do, keyword.begin, body);
}

Node* Grammar::forStatement()
{
    const Span keyword = take();
    Parent names(start(Kind::List, m_lexer.span().begin));
    Node* const firstName = name();
    QVarLengthArray<Local*, 4> locals{m_scopes.create(firstName)};
    names.add(firstName);
    const bool isNumeric = token() == Token::Assign;
    while (!isNumeric && accept(Token::Comma)) {
        Node* const next = name();
        locals.append(m_scopes.create(next));
        names.add(next);
    }
    finish(names.node());
    expect(isNumeric ? Token::Assign : Token::In, "in");
    Node* const values = expressionList();
    if (isNumeric && (!values->child(1) || values->child(3)))
        m_scopes.report(values->span, Tr::tr("A counting 'for' takes a start, a limit and perhaps a step."));
    expect(Token::Do, "do");

    const Scopes::Guard loop(m_scopes, Scopes::Type::Loop);
    // The loop's own state counts towards the limit on locals.
    for (int hidden = isNumeric || m_dialect != Dialect::Lua54 ? 3 : 4; hidden > 0; --hidden)
        m_scopes.activate(m_scopes.createHidden("(for)"), keyword);
    for (Local* local : locals)
        m_scopes.activate(local, local->declaration->span);
    Node* const body = block(Scopes::Type::Block);
    close(Token::End, "end", keyword);
    return make(isNumeric ? Kind::NumericFor : Kind::GenericFor, keyword.begin, isNumeric ? firstName : names.node(),
                values, body);
}

Node* Grammar::repeatStatement()
{
    const Span keyword = take();
    const Scopes::Guard scope(m_scopes, Scopes::Type::Loop);
    Node* const body = statements();
    close(Token::Until, "until", keyword);
    Node* const condition = expression();
    return make(Kind::Repeat, keyword.begin, body, condition);
}

Node* Grammar::functionStatement()
{
    const Span keyword = take();
    Node* target = variable();
    bool isMethod = false;
    while (!isMethod && (token() == Token::Dot || token() == Token::Colon)) {
        isMethod = token() == Token::Colon;
        take();
        Node* const key = bareName();
        target = withinHeight(make(Kind::Index, target->span.begin, target, key));
    }
    assignable(target);
    const Local* const localBefore = m_tree.lastLocal;
    Node* const function = functionBody(keyword, isMethod);
    Node* const statement = make(Kind::FunctionStatement, keyword.begin, target, function);
    m_scopes.noteValue(*target, function);
    if (isMethod)
        m_scopes.noteMethod(*statement, localBefore);
    return statement;
}

Node* Grammar::localFunction(uint32_t begin)
{
    const Span keyword = take();
    Node* const declared = name();
    Local* const local = m_scopes.create(declared);
    m_scopes.activate(local, declared->span);
    Node* const function = functionBody(keyword, false);
    Scopes::noteFirstValue(*local, *function);
    return make(Kind::LocalFunction, begin, declared, function);
}

Node* Grammar::localStatement()
{
    const uint32_t begin = take().begin;
    if (token() == Token::Function)
        return localFunction(begin);

    Parent names(start(Kind::List, m_lexer.span().begin));
    QVarLengthArray<Local*, 4> locals;
    bool closesAlready = false;
    do {
        Node* const declared = name();
        names.add(declared);
        locals.append(m_scopes.create(declared));
        if (m_dialect == Dialect::Lua54 && accept(Token::Less))
            attribute(*locals.last(), closesAlready);
    } while (accept(Token::Comma));
    finish(names.node());

    const auto activate = [&] {
        for (Local* local : locals)
            m_scopes.activate(local, local->declaration->span);
    };
    Node* values = nullptr;
    try {
        values = accept(Token::Assign) ? expressionList() : make(Kind::List, m_lexer.previousEnd());
    } catch (const Abandon&) {
        // The names stay local, or their later uses would pass for globals.
        activate();
        throw;
    }
    activate();
    const Node* value = values->first;
    for (Local* local : locals) {
        local->startsNil = !values->first;
        if (value)
            Scopes::noteFirstValue(*local, *std::exchange(value, value->next));
    }
    return make(Kind::Local, begin, names.node(), values);
}

void Grammar::attribute(Local& local, bool& closesAlready)
{
    const Node* const word = name();
    expect(Token::Greater, ">");
    local.isConstant = true;
    if (word->text != "const" && word->text != "close")
        m_scopes.report(word->span, Tr::tr("A local can be <const> or <close>, not <%1>.").arg(toQString(word->text)));
    else if (word->text == "close" && std::exchange(closesAlready, true))
        m_scopes.report(word->span, Tr::tr("Only one local of a statement can be <close>."));
}

Node* Grammar::returnStatement()
{
    const uint32_t begin = take().begin;
    Node* const node = endsBlock() || token() == Token::Semicolon ? start(Kind::List, begin) : expressionList();
    node->kind = Kind::Return;
    node->span.begin = begin;
    finish(node);
    accept(Token::Semicolon);
    if (!endsBlock() && !m_tree.error)
        reportUnexpected(Tr::tr("the end of the block after 'return'"));
    return node;
}

Node* Grammar::gotoStatement()
{
    const uint32_t begin = take().begin;
    Node* const node = name();
    node->kind = Kind::Goto;
    node->span.begin = begin;
    m_scopes.noteGoto(node->text, node->span);
    return node;
}

Node* Grammar::labelStatement()
{
    const uint32_t begin = take().begin;
    Node* const node = name();
    expect(Token::DoubleColon, "::");
    node->kind = Kind::Label;
    node->span = {begin, m_lexer.previousEnd()};

    // It ends its block when only labels and semicolons follow. Lua nests a run of labels, which bounds this look.
    Lexer ahead = m_lexer;
    const size_t comments = m_tree.comments.size();
    for (int labels = 0; labels < 200 && (ahead.token() == Token::Semicolon || ahead.token() == Token::DoubleColon);) {
        const bool isLabel = ahead.token() == Token::DoubleColon;
        labels += isLabel;
        for (int count = isLabel ? 3 : 1; count > 0; --count)
            ahead.advance();
    }
    m_tree.comments.resize(comments);
    m_scopes.noteLabel(node->text, node->span, isBlockEnd(ahead.token()) && ahead.token() != Token::Until);
    return node;
}

Node* Grammar::assignable(Node* target)
{
    if (target->kind == Kind::Name)
        m_scopes.noteAssignment(*target);
    else if (target->kind != Kind::Index)
        m_scopes.report(target->span, Tr::tr("Only a variable or a field can be assigned to."));
    return target;
}

Node* Grammar::callOrAssignment()
{
    Node* const first = suffixedExpression();
    if (token() != Token::Assign && token() != Token::Comma) {
        if (!first->isCall())
            fail(Tr::tr("'=' or a call's arguments"));
        return first;
    }
    Parent targets(start(Kind::List, first->span.begin));
    targets.add(assignable(first));
    while (accept(Token::Comma))
        targets.add(assignable(suffixedExpression()));
    finish(targets.node());
    expect(Token::Assign, "=");
    Node* const values = expressionList();
    // Readers of the tree rely on each target being a name or a field.
    for (const Node& target : *targets.node()) {
        if (target.kind != Kind::Name && target.kind != Kind::Index)
            return make(Kind::Error, first->span.begin);
    }
    const Node* value = values->first;
    for (const Node& target : *targets.node())
        m_scopes.noteValue(target, value ? std::exchange(value, value->next) : nullptr);
    return make(Kind::Assign, first->span.begin, targets.node(), values);
}

} // namespace mortise::syntax
