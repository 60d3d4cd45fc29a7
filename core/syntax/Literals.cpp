#include "syntax/Literals.h"

#include "syntax/Characters.h"
#include "syntax/Lexer.h"

#include <charconv>

namespace mortise::syntax {
namespace {

bool hasPrefix(std::string_view text, char letter)
{
    return text.size() > 2 && text[0] == '0' && (text[1] | 0x20) == letter;
}

uint32_t hexValue(char digit)
{
    return uint32_t(isDigit(digit) ? digit - '0' : (digit | 0x20) - 'a' + 10);
}

/// Lua allows 31 bits, in up to six bytes.
void appendUtf8(uint32_t code, std::string& value)
{
    if (code < 0x80) {
        value += char(code);
        return;
    }
    std::string tail;
    uint32_t roomInFirst = 0x3F;
    for (; code > roomInFirst; code >>= 6, roomInFirst >>= 1)
        tail.insert(tail.begin(), char(0x80 | (code & 0x3F)));
    value += char((~roomInFirst << 1) | code) + tail;
}

bool readUnicodeEscape(const char*& at, std::string& value)
{
    if (at[0] != '{' || !isHexDigit(at[1]))
        return false;
    uint32_t code = 0;
    for (++at; isHexDigit(*at); ++at) {
        if (code > 0x7FFFFFFFU >> 4)
            return false;
        code = code << 4 | hexValue(*at);
    }
    if (*at != '}')
        return false;
    ++at;
    appendUtf8(code, value);
    return true;
}

bool readLetterEscape(char letter, const char*& at, Dialect dialect, std::string& value)
{
    constexpr std::string_view letters = "abfnrtv\\\"'";
    constexpr std::string_view meanings = "\a\b\f\n\r\t\v\\\"'";
    if (const size_t index = letters.find(letter); index != std::string_view::npos) {
        value += meanings[index];
    } else if (letter == 'x' && isHexDigit(at[0]) && isHexDigit(at[1])) {
        value += char(hexValue(at[0]) << 4 | hexValue(at[1]));
        at += 2;
    } else if (letter == 'z') {
        while (isSpace(*at))
            ++at;
    } else {
        return letter == 'u' && dialect != Dialect::Lua52 && readUnicodeEscape(at, value);
    }
    return true;
}

} // namespace

double numberValue(std::string_view text)
{
    const bool isHex = hasPrefix(text, 'x');
    double value = 0;
    std::from_chars(text.data() + (isHex ? 2 : 0), text.data() + text.size(), value,
                    isHex ? std::chars_format::hex : std::chars_format::general);
    return value;
}

bool isNumber(std::string_view text, Dialect dialect)
{
    if (dialect == Dialect::LuaJit) {
        text = text.substr(0, text.find_last_not_of("uUlLiI") + 1);
        if (hasPrefix(text, 'b'))
            return text.find_first_not_of("01", 2) == std::string_view::npos;
    }
    const bool isHex = hasPrefix(text, 'x');
    size_t at = isHex ? 2 : 0;
    const auto digits = [&](bool hex) {
        const size_t start = at;
        while (at < text.size() && (hex ? isHexDigit(text[at]) : isDigit(text[at])))
            ++at;
        return at - start;
    };
    const auto skips = [&](std::string_view any) {
        return at < text.size() && any.find(text[at]) != std::string_view::npos && ++at;
    };
    size_t count = digits(isHex);
    if (skips("."))
        count += digits(isHex);
    if (skips(isHex ? "pP" : "eE")) {
        skips("+-");
        if (digits(false) == 0)
            return false;
    }
    return count > 0 && at == text.size();
}

bool isName(std::string_view text)
{
    return !text.empty() && !isDigit(text[0]) && std::ranges::all_of(text, isNameCharacter) &&
           keyword(text) == Token::Name;
}

bool readEscape(const char*& at, Dialect dialect, std::string& value)
{
    if (isNewline(*at)) {
        at = afterNewline(at);
        value += '\n';
        return true;
    }
    if (isDigit(*at)) {
        int code = 0;
        for (int count = 0; count < 3 && isDigit(*at); ++count)
            code = code * 10 + (*at++ - '0');
        value += char(code);
        return code <= 255;
    }
    const char letter = *at++;
    if (readLetterEscape(letter, at, dialect, value))
        return true;
    // Lua 5.1 reads an unknown escape as the letter itself.
    value += letter;
    return dialect == Dialect::LuaJit;
}

} // namespace mortise::syntax
