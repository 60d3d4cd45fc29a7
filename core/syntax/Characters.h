#pragma once

#include <array>
#include <cstdint>

/// Lua's character classes, which ignore the locale.
namespace mortise::syntax {

constexpr bool isDigit(char c)
{
    return c >= '0' && c <= '9';
}

constexpr bool isHexDigit(char c)
{
    return isDigit(c) || ((c | 0x20) >= 'a' && (c | 0x20) <= 'f');
}

constexpr bool isSpace(char c)
{
    return c == ' ' || (c >= '\t' && c <= '\r');
}

constexpr bool isNewline(char c)
{
    return c == '\n' || c == '\r';
}

inline constexpr auto nameCharacters = [] {
    std::array<bool, 256> table{};
    for (size_t c = 0; c < 128; ++c)
        table[c] = isDigit(char(c)) || c == '_' || ((c | 0x20) >= 'a' && (c | 0x20) <= 'z');
    return table;
}();

constexpr bool isNameCharacter(char c)
{
    return nameCharacters[uint8_t(c)];
}

/// Past one line end at `at`: Lua reads "\r\n" and "\n\r" as one.
inline const char* afterNewline(const char* at)
{
    return at + (isNewline(at[1]) && at[1] != at[0] ? 2 : 1);
}

} // namespace mortise::syntax
