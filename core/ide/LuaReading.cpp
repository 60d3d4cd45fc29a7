#include "ide/LuaReading.h"

#include "base/Text.h"
#include "syntax/Parser.h"

namespace mortise::ide {
namespace {

using syntax::Kind;
using syntax::Local;
using syntax::Node;
using syntax::Token;

/// How a token changes the depth of brackets, read forwards.
int depthChange(Token token)
{
    return int(token == Token::OpenParen || token == Token::OpenBrace || token == Token::OpenBracket) -
           int(token == Token::CloseParen || token == Token::CloseBrace || token == Token::CloseBracket);
}

/// Empty unless the value is a global with constant fields, perhaps through other locals.
QStringList globalPath(const Node* value, int budget = 32)
{
    if (!value || budget == 0)
        return {};
    if (value->kind == Kind::Name)
        return value->local ? globalPath(value->local->value, budget - 1) : QStringList{toQString(value->text)};
    if (value->op == syntax::Op::And)
        return globalPath(value->child(1), budget - 1);
    if (value->kind != Kind::Index || value->child(1)->kind != Kind::String)
        return {};
    QStringList path = globalPath(value->first, budget - 1);
    return path.isEmpty() ? path : path << toQString(value->child(1)->text);
}

void declare(const Node& names, std::vector<const Local*>& locals)
{
    if (names.local)
        locals.push_back(names.local);
    for (const Node& name : names)
        declare(name, locals);
}

void collectLocals(const Node& node, uint32_t offset, std::vector<const Local*>& locals)
{
    if (node.kind == Kind::Function || node.kind == Kind::NumericFor || node.kind == Kind::GenericFor)
        declare(*node.first, locals);
    const Node* inner = nullptr;
    for (const Node& child : node) {
        if (child.span.begin > offset)
            break;
        if (child.kind == Kind::LocalFunction || (child.kind == Kind::Local && child.span.end < offset))
            declare(*child.first, locals);
        // A block's span stops at its last statement, but its scope goes on to whatever follows.
        inner = child.kind == Kind::Block || offset <= child.span.end ? &child : nullptr;
    }
    if (inner)
        collectLocals(*inner, offset, locals);
}

const Node* nameAt(const Node& node, Span span)
{
    if (node.kind == Kind::Name)
        return &node;
    for (const Node& child : node) {
        if (child.span.begin <= span.begin && span.end <= child.span.end) {
            if (const Node* found = nameAt(child, span))
                return found;
        }
    }
    return nullptr;
}

} // namespace

LuaReading::LuaReading(const SourceText& source, syntax::Dialect dialect)
    : m_source(source), m_tree(syntax::parse(source, dialect))
{
    m_strings.arena = std::make_unique<std::pmr::monotonic_buffer_resource>();
    syntax::Lexer lexer(source, dialect, m_strings);
    for (; lexer.token() != Token::EndOfFile; lexer.advance()) {
        const std::string_view written = source.text(lexer.span());
        if (lexer.token() == Token::Invalid && written.find_first_of("\"'") == 0)
            m_words.push_back({Token::String, lexer.span(), written.substr(1)});
        else
            m_words.push_back({lexer.token(), lexer.span(), lexer.token() == Token::String ? lexer.text() : written});
    }
}

const LuaReading::Word& LuaReading::at(int index) const
{
    static constexpr Word none;
    return index >= 0 && index < std::ssize(m_words) ? m_words[size_t(index)] : none;
}

int LuaReading::wordBefore(uint32_t offset) const
{
    const auto next = std::ranges::lower_bound(m_words, offset, {}, [](const Word& word) { return word.span.begin; });
    return int(next - m_words.begin()) - 1;
}

bool LuaReading::isInComment(uint32_t offset) const
{
    const auto next = std::ranges::lower_bound(m_strings.comments, offset, {}, &Span::begin);
    return next != m_strings.comments.begin() && offset <= next[-1].end;
}

bool LuaReading::isInString(uint32_t offset) const
{
    const Word& word = at(wordBefore(offset));
    const bool isUnclosed = word.text.data() + word.text.size() == m_source.text().data() + word.span.end;
    return word.token == Token::String && offset < word.span.end + isUnclosed;
}

QStringList LuaReading::pathEndingAt(int index, bool* isLocal) const
{
    QStringList path;
    for (;; index -= 2) {
        for (; at(index).token == Token::CloseBracket && at(index - 1).token == Token::String; index -= 3)
            path.prepend(toQString(at(index - 1).text));
        if (at(index).token != Token::Name)
            return {};
        if (at(index - 1).token != Token::Dot && at(index - 1).token != Token::Colon)
            break;
        path.prepend(toQString(at(index).text));
    }
    const Local* local = localFor(index);
    const QStringList held = local && !local->reassigned ? globalPath(local->value) : QStringList();
    if (isLocal)
        *isLocal = local && held.isEmpty();
    return (held.isEmpty() ? QStringList{toQString(at(index).text)} : held) + path;
}

int LuaReading::openBracket(int index) const
{
    for (int depth = 0; index >= 0; --index) {
        if ((depth += depthChange(at(index).token)) > 0)
            break;
    }
    return index;
}

std::optional<LuaReading::Call> LuaReading::callAround(int index) const
{
    const int open = openBracket(index);
    if (at(open).token != Token::OpenParen)
        return {};
    Call call{pathEndingAt(open - 1)};
    for (int depth = 0, word = open + 1; word <= index; ++word) {
        depth += depthChange(at(word).token);
        call.argument += depth == 0 && at(word).token == Token::Comma;
        if (depth == 0 && at(word).token == Token::Function)
            return {};
    }
    return call.callee.isEmpty() ? std::nullopt : std::optional(call);
}

LuaReading::Role LuaReading::roleOf(int string) const
{
    const Token before = at(string - 1).token;
    if (before == Token::Assign && at(openBracket(string)).token == Token::OpenBrace) {
        const std::string_view key = at(string - 2).text;
        return key == "service" ? Role::Service : key == "call" ? Role::Function : Role::None;
    }
    if (before == Token::OpenBracket)
        return pathEndingAt(string - 2) == QStringList{u"Services"_s} ? Role::Service : Role::None;

    const bool isArgument = before == Token::OpenParen || before == Token::Comma;
    const Call call = isArgument ? callAround(string).value_or(Call()) : Call{pathEndingAt(string - 1)};
    static const QHash<QString, QList<Role>> arguments{
        {u"subscribe"_s, {Role::Subscribed, Role::Handler}},
        {u"unsubscribe"_s, {Role::Subscribed, Role::Handler}},
        {u"useEvent"_s, {Role::Subscribed}},
        {u"publish"_s, {Role::Published}},
        {u"publish_retained"_s, {Role::Published}},
        {u"provide"_s, {Role::Provided, Role::Handler}},
        {u"call_service"_s, {Role::Called}},
        {u"Services.has"_s, {Role::Service}},
        {u"Services.provider"_s, {Role::Service}},
        {u"Game.isModEnabled"_s, {Role::Mod}},
        {u"require"_s, {Role::Module}},
    };
    return arguments.value(call.callee.join(u'.')).value(call.argument, Role::None);
}

QString LuaReading::siblingField(int index, std::string_view key) const
{
    for (int depth = 0, word = openBracket(index) + 1; depth >= 0 && word < std::ssize(m_words); ++word) {
        depth += depthChange(at(word).token);
        if (depth == 0 && at(word).text == key && at(word + 1).token == Token::Assign)
            return toQString(at(word + 2).text);
    }
    return {};
}

QStringList LuaReading::tablePath(int index) const
{
    QStringList keys;
    for (int open = openBracket(index); open >= 0; open = openBracket(open - 1)) {
        const int key = open - (at(open - 2).token == Token::CloseBracket ? 3 : 2);
        if (at(open).token == Token::OpenBrace)
            keys.prepend(at(open - 1).token == Token::Assign ? toQString(at(key).text) : QString());
    }
    return keys;
}

std::vector<const Local*> LuaReading::localsAt(uint32_t offset) const
{
    std::vector<const Local*> locals;
    collectLocals(*m_tree.root, offset, locals);
    return locals;
}

const Local* LuaReading::localFor(int name) const
{
    if (const Node* parsed = nameAt(*m_tree.root, at(name).span))
        return parsed->local;
    const std::vector<const Local*> locals = localsAt(at(name).span.begin);
    const auto found = std::ranges::find(locals.rbegin(), locals.rend(), at(name).text, &Local::name);
    return found == locals.rend() ? nullptr : *found;
}

} // namespace mortise::ide
