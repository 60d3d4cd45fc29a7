#include "ide/LuaTokens.h"

#include "base/Text.h"

namespace mortise::ide {
namespace {

using semantics::StringMeaning;
using semantics::ValuePath;
using syntax::Local;
using syntax::Token;

/// How a token changes the depth of brackets, read forwards.
int depthChange(Token token)
{
    return int(token == Token::OpenParen || token == Token::OpenBrace || token == Token::OpenBracket) -
           int(token == Token::CloseParen || token == Token::CloseBrace || token == Token::CloseBracket);
}

} // namespace

LuaTokens::LuaTokens(semantics::Query& query, const SourceText& source)
    : m_query(query), m_source(source), m_file(*query.file(source.path()))
{
    m_strings.arena = std::make_unique<std::pmr::monotonic_buffer_resource>();
    syntax::Lexer lexer(source, m_file.environment().setup().dialect, m_strings);
    for (; lexer.token() != Token::EndOfFile; lexer.advance()) {
        const std::string_view written = source.text(lexer.span());
        if (lexer.token() == Token::Invalid && written.find_first_of("\"'") == 0)
            m_words.push_back({Token::String, lexer.span(), written.substr(1)});
        else
            m_words.push_back({lexer.token(), lexer.span(), lexer.token() == Token::String ? lexer.text() : written});
    }
}

const LuaTokens::Word& LuaTokens::at(int index) const
{
    static constexpr Word none;
    return index >= 0 && index < std::ssize(m_words) ? m_words[size_t(index)] : none;
}

int LuaTokens::wordBefore(uint32_t offset) const
{
    const auto next = std::ranges::lower_bound(m_words, offset, {}, [](const Word& word) { return word.span.begin; });
    return int(next - m_words.begin()) - 1;
}

bool LuaTokens::isInComment(uint32_t offset) const
{
    const auto next = std::ranges::lower_bound(m_strings.comments, offset, {}, &Span::begin);
    return next != m_strings.comments.begin() && offset <= next[-1].end;
}

bool LuaTokens::isInString(uint32_t offset) const
{
    const Word& word = at(wordBefore(offset));
    const bool isUnclosed = word.text.data() + word.text.size() == m_source.text().data() + word.span.end;
    return word.token == Token::String && offset < word.span.end + isUnclosed;
}

std::optional<ValuePath> LuaTokens::pathEndingAt(int index, int* first) const
{
    std::vector<std::string_view> fields;
    for (;; index -= 2) {
        for (; at(index).token == Token::CloseBracket && at(index - 1).token == Token::String; index -= 3)
            fields.push_back(at(index - 1).text);
        if (at(index).token != Token::Name)
            return {};
        if (at(index - 1).token != Token::Dot && at(index - 1).token != Token::Colon)
            break;
        fields.push_back(at(index).text);
    }
    if (first)
        *first = index;
    const semantics::Aliases& aliases = m_file.aliases();
    const std::vector<const Local*> locals = m_file.localsAt(at(index).span.begin);
    const auto local = std::ranges::find(locals.rbegin(), locals.rend(), at(index).text, &Local::name);
    if (local == locals.rend())
        fields.push_back(at(index).text);
    std::optional<ValuePath> path = local == locals.rend() ? ValuePath() : aliases.pathOf(**local);
    for (; path && !fields.empty(); fields.pop_back()) {
        if (!aliases.extend(*path, fields.back()))
            return {};
    }
    return path;
}

semantics::Symbol LuaTokens::symbolEndingAt(int index, int* first) const
{
    const std::optional<ValuePath> path = pathEndingAt(index, first);
    return path ? m_query.symbolOf(m_file, *path) : semantics::Symbol();
}

int LuaTokens::openBracket(int index) const
{
    for (int depth = 0; index >= 0; --index) {
        if ((depth += depthChange(at(index).token)) > 0)
            break;
    }
    return index;
}

std::optional<LuaTokens::Call> LuaTokens::callAround(int index) const
{
    const int open = openBracket(index);
    if (at(open).token != Token::OpenParen)
        return {};
    Call call{open - 1};
    for (int depth = 0, word = open + 1; word <= index; ++word) {
        depth += depthChange(at(word).token);
        call.argument += depth == 0 && at(word).token == Token::Comma;
        if (depth == 0 && at(word).token == Token::Function)
            return {};
    }
    return call;
}

StringMeaning LuaTokens::meaningOf(int string) const
{
    using enum StringMeaning;
    const semantics::Environment& environment = m_file.environment();
    const Token before = at(string - 1).token;
    if (before == Token::Assign && at(openBracket(string)).token == Token::OpenBrace) {
        const std::string_view key = environment.isBuiltIn("Scenes") ? at(string - 2).text : "";
        return key == "service" ? Service : key == "call" ? Function : None;
    }
    if (before == Token::OpenBracket)
        return environment.setup().serviceTables.contains(symbolEndingAt(string - 2).name) ? Service : None;

    const bool isArgument = before == Token::OpenParen || before == Token::Comma;
    const std::optional<Call> call = isArgument ? callAround(string) : Call{string - 1};
    const std::optional<ValuePath> callee = call ? pathEndingAt(call->callee, nullptr) : std::nullopt;
    const std::span<const StringMeaning> meanings = callee ? environment.meanings(*callee) : std::span<StringMeaning>();
    return callee && call->argument < std::ssize(meanings) ? meanings[size_t(call->argument)] : None;
}

QString LuaTokens::serviceBeside(int string) const
{
    const int open = openBracket(string);
    if (at(open).token == Token::OpenParen)
        return toQString(at(open + 1).text);
    for (int depth = 0, word = open + 1; depth >= 0 && word < std::ssize(m_words); ++word) {
        depth += depthChange(at(word).token);
        if (depth == 0 && at(word).text == "service" && at(word + 1).token == Token::Assign)
            return toQString(at(word + 2).text);
    }
    return {};
}

QStringList LuaTokens::tablePath(int index) const
{
    QStringList keys;
    for (int open = openBracket(index); open >= 0; open = openBracket(open - 1)) {
        const int key = open - (at(open - 2).token == Token::CloseBracket ? 3 : 2);
        if (at(open).token == Token::OpenBrace)
            keys.prepend(at(open - 1).token == Token::Assign ? toQString(at(key).text) : QString());
    }
    return keys;
}

} // namespace mortise::ide
