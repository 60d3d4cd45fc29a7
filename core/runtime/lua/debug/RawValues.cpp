#include "runtime/lua/debug/RawValues.h"

#include "base/Text.h"

namespace mortise::lua {
namespace {

constexpr size_t longestShownString = 2000;
constexpr size_t longestPreview = 100;

std::string quotedText(std::string_view text, size_t mostBytes)
{
    std::string quoted;
    appendJsonString(quoted, text.substr(0, mostBytes));
    return text.size() > mostBytes ? quoted + "…" : quoted;
}

bool isIdentifier(std::string_view text)
{
    const auto isLetter = [](char byte) { return byte == '_' || (uchar(byte | 32) >= 'a' && uchar(byte | 32) <= 'z'); };
    const auto isPart = [&](char byte) { return isLetter(byte) || (byte >= '0' && byte <= '9'); };
    return !text.empty() && isLetter(text[0]) && std::ranges::all_of(text, isPart);
}

/// As `tostring` gives it, but an object only by its type and address.
std::string plainText(lua_State* L, int index, size_t mostBytes)
{
    switch (lua_type(L, index)) {
    case LUA_TNIL:
        return "nil";
    case LUA_TBOOLEAN:
        return lua_toboolean(L, index) ? "true" : "false";
    case LUA_TLIGHTUSERDATA:
        return "Json.null";
    case LUA_TSTRING:
        return quotedText(textAt(L, index), mostBytes);
    case LUA_TNUMBER: {
        if (lua_isinteger(L, index))
            return std::to_string(lua_tointeger(L, index));
        const std::string text = QByteArray::number(lua_tonumber(L, index), 'g', 14).toStdString();
        return text.find_first_not_of("-0123456789") == std::string::npos ? text + ".0" : text;
    }
    default:
        const auto address = uint32_t(reinterpret_cast<uintptr_t>(lua_topointer(L, index)));
        return luaL_typename(L, index) + (": 0x" + QByteArray::number(address, 16).toStdString());
    }
}

std::string tablePreview(lua_State* L, int table)
{
    std::string text = "{";
    lua_Integer position = 0;
    for (lua_pushnil(L); lua_next(L, table); lua_pop(L, 1)) {
        text += text.size() > 1 ? ", " : "";
        if (text.size() > longestPreview) {
            lua_pop(L, 2);
            return text + "…}";
        }
        if (!lua_isinteger(L, -2) || lua_tointeger(L, -2) != ++position)
            text += keyName(L, -2).substr(0, longestPreview) + " = ";
        text += lua_istable(L, -1) ? "{…}" : lua_isfunction(L, -1) ? "function" : plainText(L, -1, longestPreview);
    }
    return text + '}';
}

lua_Debug functionInfo(lua_State* L, int index)
{
    lua_Debug function;
    lua_pushvalue(L, index);
    lua_getinfo(L, ">S", &function);
    return function;
}

/// The runtime's own metatables stay out of reach, as they do for `getmetatable`.
bool pushOpenMetatable(lua_State* L, int table)
{
    if (!lua_getmetatable(L, table))
        return false;
    lua_pushnil(L);
    const bool hasFields = lua_next(L, -2);
    lua_pop(L, hasFields ? 2 : 0);
    const bool isOpen = pushRawField(L, -1, "__metatable") == LUA_TNIL && hasFields;
    lua_pop(L, isOpen ? 1 : 2);
    return isOpen;
}

} // namespace

int pushRawField(lua_State* L, int table, std::string_view name)
{
    table = lua_absindex(L, table);
    lua_pushnil(L);
    if (!lua_istable(L, table))
        return LUA_TNIL;
    for (; lua_next(L, table); lua_pop(L, 1)) {
        if (lua_type(L, -2) == LUA_TSTRING && textAt(L, -2) == name) {
            lua_remove(L, -2);
            return lua_type(L, -1);
        }
    }
    lua_pushnil(L);
    return LUA_TNIL;
}

std::string keyName(lua_State* L, int index)
{
    if (lua_type(L, index) == LUA_TSTRING && isIdentifier(textAt(L, index)))
        return std::string(textAt(L, index));
    return '[' + plainText(L, index, longestShownString) + ']';
}

bool visitChildren(lua_State* L, int index, const ChildVisitor& visit)
{
    index = lua_absindex(L, index);
    if (lua_istable(L, index)) {
        for (lua_pushnil(L); lua_next(L, index); lua_pop(L, 1)) {
            if (visit(keyName(L, -2)))
                return true;
        }
        if (!pushOpenMetatable(L, index))
            return false;
        if (visit(metatableChild))
            return true;
        lua_pop(L, 1);
    } else if (lua_isfunction(L, index) && !usersFile(functionInfo(L, index)).empty()) {
        for (int number = 1; const char* name = lua_getupvalue(L, index, number); ++number) {
            if (isUsersVariable(name) && visit(name))
                return true;
            lua_pop(L, 1);
        }
    }
    return false;
}

Variable describeValue(lua_State* L, int index)
{
    index = lua_absindex(L, index);
    Variable variable{.type = luaL_typename(L, index), .isTrue = lua_toboolean(L, index) != 0};
    if (lua_istable(L, index)) {
        variable.value = toQString(tablePreview(L, index)).toStdString();
        for (lua_pushnil(L); lua_next(L, index); lua_pop(L, 1))
            ++variable.childCount;
        if (pushOpenMetatable(L, index)) {
            ++variable.childCount;
            lua_pop(L, 1);
        }
    } else if (lua_isfunction(L, index)) {
        const lua_Debug function = functionInfo(L, index);
        variable.value = "function";
        if (const std::string_view file = usersFile(function); !file.empty())
            variable.value += ' ' + std::string(file) + ':' + std::to_string(function.linedefined);
        visitChildren(L, index, [&](std::string_view) { return ++variable.childCount == 0; });
    } else {
        variable.value = plainText(L, index, longestShownString);
    }
    return variable;
}

bool isUsersVariable(std::string_view name)
{
    return !name.starts_with('(') && !name.starts_with("__mortise") && name != "_ENV";
}

std::string_view usersFile(const lua_Debug& function)
{
    const std::string_view source(function.source, function.srclen);
    const bool isGenerated = source.ends_with(").lua") && source[source.rfind('/') + 1] == '(';
    return source.starts_with('@') && !isGenerated && !source.starts_with("@(") ? source.substr(1) : std::string_view();
}

} // namespace mortise::lua
