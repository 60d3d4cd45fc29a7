#pragma once

#include "base/SourceText.h"
#include "syntax/Tree.h"

namespace mortise::syntax {

// clang-format off
enum class Token : uint8_t {
    EndOfFile, Invalid, Name, Number, String,
    And, Break, Do, Else, ElseIf, End, False, For, Function, Goto, If, In, Local, Nil, Not, Or, Repeat, Return, Then,
    True, Until, While,
    Plus, Minus, Star, Slash, DoubleSlash, Percent, Caret, Hash, Ampersand, Tilde, Pipe, ShiftLeft, ShiftRight,
    Equal, NotEqual, LessEqual, GreaterEqual, Less, Greater, Assign,
    OpenParen, CloseParen, OpenBrace, CloseBrace, OpenBracket, CloseBracket,
    DoubleColon, Semicolon, Colon, Comma, Dot, Concat, Ellipsis,
};
// clang-format on

/// The keyword that `word` is, or Name.
Token keyword(std::string_view word);

/// Reads one token at a time. It never fails: what is no token comes back as Invalid, with a `fault`.
class Lexer {
public:
    Lexer(const SourceText& source, Dialect dialect, Tree& tree);

    void advance();
    /// The token after the current one.
    Token peek();
    void skipToEnd();

    Token token() const { return m_state.token; }
    Span span() const { return m_state.span; }
    /// A name, a number as written, or a string's value.
    std::string_view text() const { return m_state.text; }
    uint32_t previousEnd() const { return m_state.previousEnd; }
    const QString& fault() const { return m_fault; }

private:
    struct State {
        Token token = Token::EndOfFile;
        Span span;
        std::string_view text;
        uint32_t previousEnd = 0;
    };

    Token scan(const char* start);
    Token scanName(const char* start);
    Token scanNumber(const char* start);
    Token scanQuoted(const char* start);
    Token scanLongString(const char* start, int level);
    Token scanSymbol(const char* start);
    bool skipComment();
    bool skipLongBracket(int level);
    Token invalid(const QString& message);
    std::string_view keep(const std::string& value);
    uint32_t offsetOf(const char* at) const { return uint32_t(at - m_begin); }

    const char* m_begin;
    const char* m_end;
    const char* m_at;
    Dialect m_dialect;
    Tree& m_tree;
    State m_state;
    QString m_fault;
};

} // namespace mortise::syntax
