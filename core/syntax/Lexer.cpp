#include "syntax/Lexer.h"

#include "base/Text.h"
#include "base/Tr.h"
#include "syntax/Characters.h"
#include "syntax/Literals.h"

#include <bit>
#include <cstring>

namespace mortise::syntax {
namespace {

constexpr std::array<std::string_view, 22> keywords{
    "and", "break", "do",  "else", "elseif", "end",    "false",  "for",  "function", "goto",  "if",
    "in",  "local", "nil", "not",  "or",     "repeat", "return", "then", "true",     "until", "while"};

constexpr size_t keywordSlot(std::string_view word)
{
    return (uint8_t(word.front()) * size_t(3) + uint8_t(word.back()) * size_t(13) + word.size()) % 256;
}

constexpr auto keywordTable = [] {
    std::array<Token, 256> table{};
    table.fill(Token::Name);
    for (size_t index = 0; index < keywords.size(); ++index)
        table[keywordSlot(keywords[index])] = Token(size_t(Token::And) + index);
    return table;
}();
static_assert(std::ranges::count(keywordTable, Token::Name) == 256 - keywords.size(), "two keywords share a slot");

/// The number of `=` in a long bracket that opens at `at`, or -1.
int longBracketLevel(const char* at)
{
    if (*at != '[')
        return -1;
    const auto level = int(std::strspn(at + 1, "="));
    return at[level + 1] == '[' ? level : -1;
}

} // namespace

Token keyword(std::string_view word)
{
    const Token token = keywordTable[keywordSlot(word)];
    return token != Token::Name && keywords[size_t(token) - size_t(Token::And)] == word ? token : Token::Name;
}

Lexer::Lexer(const SourceText& source, Dialect dialect, Tree& tree)
    : m_begin(source.text().data()),
      m_end(m_begin + source.text().size()),
      m_at(m_begin),
      m_dialect(dialect),
      m_tree(tree)
{
    if (*m_at == '#')
        m_at = std::find(m_at, m_end, '\n');
    advance();
}

void Lexer::advance()
{
    m_state.previousEnd = m_state.span.end;
    const char* start = nullptr;
    do {
        start = m_at;
        while (isSpace(*start))
            ++start;
        m_at = start;
    } while (start[0] == '-' && start[1] == '-' && skipComment());
    m_state.token = m_at == start ? scan(start) : invalid(Tr::tr("This long comment is never closed."));
    m_state.span = {offsetOf(start), offsetOf(m_at)};
}

Token Lexer::peek()
{
    const State current = m_state;
    const size_t comments = m_tree.comments.size();
    advance();
    const Token next = m_state.token;
    m_state = current;
    m_at = m_begin + current.span.end;
    m_tree.comments.resize(comments);
    return next;
}

void Lexer::skipToEnd()
{
    m_at = m_end;
    advance();
}

Token Lexer::scan(const char* start)
{
    const char first = *start;
    if (isDigit(first) || (first == '.' && isDigit(start[1])))
        return scanNumber(start);
    if (isNameCharacter(first) || (first & 0x80 && m_dialect == Dialect::LuaJit))
        return scanName(start);
    if (first == '"' || first == '\'')
        return scanQuoted(start);
    if (const int level = longBracketLevel(start); level >= 0)
        return scanLongString(start, level);
    return start == m_end ? Token::EndOfFile : scanSymbol(start);
}

Token Lexer::scanName(const char* start)
{
    const char* at = start + 1;
    while (isNameCharacter(*at) || (*at & 0x80 && m_dialect == Dialect::LuaJit))
        ++at;
    m_at = at;
    m_state.text = {start, at};
    const Token token = keyword(m_state.text);
    return token == Token::Goto && m_dialect == Dialect::LuaJit ? Token::Name : token;
}

Token Lexer::scanNumber(const char* start)
{
    const char exponent = start[0] == '0' && (start[1] | 0x20) == 'x' ? 'p' : 'e';
    const char* at = start + 1;
    while (isNameCharacter(*at) || *at == '.' || ((*at == '+' || *at == '-') && (at[-1] | 0x20) == exponent))
        ++at;
    m_at = at;
    m_state.text = {start, at};
    if (isNumber(m_state.text, m_dialect))
        return Token::Number;
    return invalid(Tr::tr("'%1' is not a number.").arg(toQString(m_state.text.substr(0, 40))));
}

Token Lexer::scanQuoted(const char* start)
{
    const char quote = *start;
    const char* at = start + 1;
    while (*at != quote && *at != '\\' && !isNewline(*at) && at != m_end)
        ++at;
    m_state.text = {start + 1, at};
    bool escapesAreValid = true;
    if (*at == '\\') {
        std::string value(m_state.text);
        while (*at != quote && !isNewline(*at) && at != m_end) {
            if (*at != '\\')
                value += *at++;
            else if (++at != m_end)
                escapesAreValid &= readEscape(at, m_dialect, value);
        }
        m_state.text = keep(value);
    }
    m_at = at;
    if (*at != quote)
        return invalid(Tr::tr("This string is not closed on its line."));
    ++m_at;
    if (!escapesAreValid)
        return invalid(Tr::tr("This string has an escape that Lua does not know. Write '\\\\' for a backslash."));
    return Token::String;
}

Token Lexer::scanLongString(const char* start, int level)
{
    if (!skipLongBracket(level))
        return invalid(Tr::tr("This long string is never closed."));
    const char* begin = start + level + 2;
    const char* const end = m_at - level - 2;
    if (isNewline(*begin))
        begin = afterNewline(begin);
    m_state.text = {begin, end};
    if (m_state.text.find('\r') != std::string_view::npos) {
        std::string value;
        for (const char* at = begin; at < end; at = isNewline(*at) ? afterNewline(at) : at + 1)
            value += isNewline(*at) ? '\n' : *at;
        m_state.text = keep(value);
    }
    return Token::String;
}

Token Lexer::scanSymbol(const char* start)
{
    m_at = start + 1;
    const auto follows = [this](char next) { return *m_at == next && ++m_at; };
    const bool hasIntegers = m_dialect == Dialect::Lua54;
    // clang-format off
    switch (*start) {
    case '+': return Token::Plus;
    case '-': return Token::Minus;
    case '*': return Token::Star;
    case '/': return hasIntegers && follows('/') ? Token::DoubleSlash : Token::Slash;
    case '%': return Token::Percent;
    case '^': return Token::Caret;
    case '#': return Token::Hash;
    case '&': if (hasIntegers) return Token::Ampersand; break;
    case '|': if (hasIntegers) return Token::Pipe; break;
    case '~': if (follows('=')) return Token::NotEqual; if (hasIntegers) return Token::Tilde; break;
    case '<': return follows('=') ? Token::LessEqual : hasIntegers && follows('<') ? Token::ShiftLeft : Token::Less;
    case '>': return follows('=') ? Token::GreaterEqual : hasIntegers && follows('>') ? Token::ShiftRight : Token::Greater;
    case '=': return follows('=') ? Token::Equal : Token::Assign;
    case '(': return Token::OpenParen;
    case ')': return Token::CloseParen;
    case '{': return Token::OpenBrace;
    case '}': return Token::CloseBrace;
    case '[': return Token::OpenBracket;
    case ']': return Token::CloseBracket;
    case ':': return follows(':') ? Token::DoubleColon : Token::Colon;
    case ';': return Token::Semicolon;
    case ',': return Token::Comma;
    case '.': return !follows('.') ? Token::Dot : follows('.') ? Token::Ellipsis : Token::Concat;
    case '!': if (follows('=')) return invalid(Tr::tr("Lua writes '!=' as '~='.")); break;
    default: break;
    }
    // clang-format on
    while ((*m_at & 0xC0) == 0x80 && m_at - start < std::countl_one(uint8_t(*start)))
        ++m_at;
    if (std::string_view(start, m_at) == "\uFEFF")
        return invalid(Tr::tr("Here is an invisible byte order mark, as when two files are joined. Remove it."));
    const QString character = toQString({start, m_at});
    if (uint8_t(*start) < ' ' || character.contains(QChar::ReplacementCharacter))
        return invalid(Tr::tr("The byte 0x%1 has no meaning in Lua. Is this a text file, saved as UTF-8?")
                           .arg(uint(uint8_t(*start)), 2, 16, QChar(u'0')));
    return invalid(
        Tr::tr("The character '%1' (U+%2) has no meaning here.")
            .arg(character, QString::number(character.toUcs4().first(), 16).toUpper().rightJustified(4, u'0')));
}

bool Lexer::skipComment()
{
    const char* const start = m_at;
    m_at += 2;
    if (const int level = longBracketLevel(m_at); level >= 0) {
        if (!skipLongBracket(level))
            return false;
    } else {
        // strcspn also stops at a NUL byte, which a comment may hold.
        for (m_at += std::strcspn(m_at, "\r\n"); *m_at == '\0' && m_at != m_end; m_at += std::strcspn(m_at, "\r\n"))
            ++m_at;
    }
    m_tree.comments.push_back({offsetOf(start), offsetOf(m_at)});
    return true;
}

bool Lexer::skipLongBracket(int level)
{
    const std::string closing = ']' + std::string(size_t(level), '=') + ']';
    const std::string_view rest(m_at + closing.size(), m_end);
    const size_t found = rest.find(closing);
    m_at = found == std::string_view::npos ? m_end : rest.data() + found + closing.size();
    return found != std::string_view::npos;
}

Token Lexer::invalid(const QString& message)
{
    m_fault = message;
    return Token::Invalid;
}

std::string_view Lexer::keep(const std::string& value)
{
    auto* const copy = static_cast<char*>(m_tree.arena->allocate(value.size() + 1, 1));
    std::ranges::copy(value, copy);
    return {copy, value.size()};
}

} // namespace mortise::syntax
