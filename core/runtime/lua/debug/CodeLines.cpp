#include "runtime/lua/debug/CodeLines.h"

#include "runtime/lua/Stack.h"

namespace mortise::lua {
namespace {

/// Reads what `lua_dump` wrote. Lua tells the lines only of functions that exist, and that would mean running the file.
class DumpReader {
public:
    explicit DumpReader(std::string_view dump) : m_rest(dump)
    {
        constexpr size_t signature = 15;
        skip(signature + sizeof(lua_Integer) + sizeof(lua_Number) + 1);
        readFunction();
    }

    std::set<int> lines;
    /// For the head of each function of several lines, the first line of its body.
    std::map<int, int> bodies;

private:
    void skip(size_t bytes) { m_rest.remove_prefix(bytes); }
    uint8_t byte()
    {
        skip(1);
        return uint8_t(m_rest.data()[-1]);
    }
    /// Seven bits a byte, and the last byte has the eighth set.
    size_t number()
    {
        size_t value = 0;
        for (uint8_t part = 0; part < 0x80;) {
            part = byte();
            value = value << 7 | (part & 0x7F);
        }
        return value;
    }
    void skipString() { skip(std::max<size_t>(number(), 1) - 1); }

    void readFunction()
    {
        skipString();
        const int head = int(number());
        const int end = int(number());
        skip(3);
        skip(number() * sizeof(uint32_t));
        for (size_t constants = number(); constants > 0; --constants) {
            if (const int type = byte() & 0x0F; type == LUA_TNUMBER)
                skip(sizeof(lua_Number));
            else if (type == LUA_TSTRING)
                skipString();
        }
        skip(number() * 3);
        for (size_t functions = number(); functions > 0; --functions)
            readFunction();
        readLines(head, end);
        for (size_t locals = number(); locals > 0; --locals) {
            skipString();
            number();
            number();
        }
        for (size_t upvalues = number(); upvalues > 0; --upvalues)
            skipString();
    }

    /// Each instruction has its distance from the line before, or a mark that the next of the whole lines is its own.
    void readLines(int head, int end)
    {
        constexpr int8_t wholeLineMark = -0x80;
        const size_t count = number();
        const std::string_view distances = m_rest.substr(0, count);
        skip(count);
        number();
        int line = head;
        for (const char distance : distances) {
            if (int8_t(distance) == wholeLineMark) {
                number();
                line = int(number());
            } else {
                line += int8_t(distance);
            }
            if (line != head || head == end)
                lines.insert(line);
            if (line > head && end > head)
                bodies.try_emplace(head, line);
        }
    }

    std::string_view m_rest;
};

} // namespace

int lineWithCode(std::string_view text, int line)
{
    if (text.starts_with('#'))
        text.remove_prefix(std::min(text.size(), text.find('\n')));
    const std::unique_ptr<lua_State, decltype(&lua_close)> state(luaL_newstate(), lua_close);
    if (!state || luaL_loadbufferx(state.get(), text.data(), text.size(), "", "t") != LUA_OK)
        return 0;
    const std::string dump = dumpFunction(state.get());
    const DumpReader code(dump);
    const auto next = code.lines.lower_bound(line);
    const auto body = code.bodies.lower_bound(line);
    if (body != code.bodies.end() && (next == code.lines.end() || body->first <= *next))
        return body->second;
    return next == code.lines.end() ? 0 : *next;
}

} // namespace mortise::lua
