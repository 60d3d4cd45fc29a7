// Reads the JSON that Mortise writes, with no library, so that a mod needs nothing but these headers.
#pragma once

#include <algorithm>
#include <charconv>
#include <stdexcept>
#include <string>
#include <string_view>

namespace mortise::sdk {

/// What every function of the SDK throws when it fails.
struct Error : std::runtime_error {
    using std::runtime_error::runtime_error;
};

namespace detail {

struct Mismatch {
    const char* problem;
    std::string path = {};
};

template <class T, class... Base>
bool parseNumber(std::string_view text, T& number, Base... base)
{
    const auto [end, error] = std::from_chars(text.data(), text.data() + text.size(), number, base...);
    return error == std::errc() && end == text.data() + text.size();
}

/// Each function takes one value off the front, and throws a Mismatch when another kind of value is there.
class JsonReader {
public:
    explicit JsonReader(std::string_view json) : m_rest(json) {}

    bool take(std::string_view token)
    {
        skipSpace();
        const bool found = m_rest.starts_with(token);
        if (found)
            m_rest.remove_prefix(token.size());
        return found;
    }

    std::string_view number()
    {
        skipSpace();
        const auto isNumeric = [](char c) {
            return (c >= '0' && c <= '9') || c == '-' || c == '+' || c == '.' || c == 'e' || c == 'E';
        };
        const std::string_view text = cutWhile(isNumeric);
        if (text.empty())
            throw Mismatch{"must be a number"};
        return text;
    }

    std::string string()
    {
        expect("\"", "must be a string");
        std::string text;
        while (true) {
            text += cutWhile([](char c) { return c != '"' && c != '\\'; });
            if (cut(1) == "\"")
                return text;
            unescape(text);
        }
    }

    /// Calls `read()` before each item. An empty Lua table arrives as an object, so that counts as a list too.
    template <class Read>
    void items(Read read)
    {
        if (takeEmptyContainer())
            return;
        expect("[", "must be a list");
        do
            read();
        while (take(","));
        expect("]", notJson);
    }

    /// Calls `read(key)` before each member's value.
    template <class Read>
    void members(Read read)
    {
        if (takeEmptyContainer())
            return;
        expect("{", "must be a table with named fields");
        do {
            const std::string key = string();
            expect(":", notJson);
            read(key);
        } while (take(","));
        expect("}", notJson);
    }

    /// Takes any value, and gives its text.
    std::string_view skip()
    {
        skipSpace();
        const std::string_view start = m_rest;
        if (m_rest.starts_with('{'))
            members([this](const std::string&) { skip(); });
        else if (m_rest.starts_with('['))
            items([this] { skip(); });
        else if (m_rest.starts_with('"'))
            string();
        else if (!take("null") && !take("true") && !take("false"))
            number();
        return start.substr(0, start.size() - m_rest.size());
    }

private:
    static constexpr const char* notJson = "is not JSON";

    void skipSpace()
    {
        cutWhile([](char c) { return c == ' ' || c == '\n' || c == '\r' || c == '\t'; });
    }

    void expect(std::string_view token, const char* problem)
    {
        if (!take(token))
            throw Mismatch{problem};
    }

    std::string_view cut(size_t size)
    {
        if (size > m_rest.size())
            throw Mismatch{notJson};
        const std::string_view front = m_rest.substr(0, size);
        m_rest.remove_prefix(size);
        return front;
    }

    template <class Passes>
    std::string_view cutWhile(Passes passes)
    {
        return cut(size_t(std::ranges::find_if_not(m_rest, passes) - m_rest.begin()));
    }

    bool takeEmptyContainer()
    {
        const std::string_view start = m_rest;
        if (take("[") ? take("]") : take("{") && take("}"))
            return true;
        m_rest = start;
        return false;
    }

    unsigned codeUnit()
    {
        unsigned unit = 0;
        if (!parseNumber(cut(4), unit, 16))
            throw Mismatch{notJson};
        return unit;
    }

    void unescape(std::string& text)
    {
        const char letter = cut(1).front();
        if (letter != 'u') {
            const size_t index = std::string_view("bfnrt").find(letter);
            text += index == std::string_view::npos ? letter : "\b\f\n\r\t"[index];
            return;
        }
        unsigned code = codeUnit();
        if (code >= 0xd800 && code < 0xdc00) {
            expect("\\u", notJson);
            code = 0x10000 + ((code - 0xd800) << 10) + (codeUnit() & 0x3ff);
        }
        const int following = int(code >= 0x80) + int(code >= 0x800) + int(code >= 0x10000);
        text += char(following == 0 ? code : 0xff80U >> following | code >> 6 * following);
        for (int index = following - 1; index >= 0; --index)
            text += char(0x80 | (code >> 6 * index & 0x3f));
    }

    std::string_view m_rest;
};

} // namespace detail
} // namespace mortise::sdk
