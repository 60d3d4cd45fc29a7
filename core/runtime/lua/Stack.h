#pragma once

#include "bus/Record.h"

// Not lua.hpp: it asks for C linkage, which Debian 13's C++ build of Lua lacks.
#include <lauxlib.h>
#include <lua.h>
#include <lualib.h>

/// Small helpers over Lua's stack. Any of Lua's functions may throw, so all of this runs inside LuaVm::protect.
namespace mortise::lua {

/// Empty for anything but a string or a number.
inline std::string_view textAt(lua_State* L, int index)
{
    size_t size = 0;
    const char* text = lua_tolstring(L, index, &size);
    return {text, size};
}

inline void pushText(lua_State* L, std::string_view text)
{
    lua_pushlstring(L, text.data(), text.size());
}

/// Lua interns texts up to this size. Whether it copies a longer C string depends on the string's address, which
/// would keep a run from repeating.
constexpr size_t longestInterned = 40;

/// Faster than `pushText` for a name that is pushed often.
inline void pushName(lua_State* L, const std::string& name)
{
    name.size() <= longestInterned ? lua_pushstring(L, name.c_str()) : lua_pushlstring(L, name.data(), name.size());
}

inline int getField(lua_State* L, int table, const std::string& name)
{
    if (name.size() <= longestInterned) [[likely]]
        return lua_getfield(L, table, name.c_str());
    table = lua_absindex(L, table);
    pushText(L, name);
    return lua_gettable(L, table);
}

inline void pushRef(lua_State* L, int ref)
{
    lua_rawgeti(L, LUA_REGISTRYINDEX, ref);
}

/// Runs the standard function in an upvalue as if it had been called in this one's place.
inline int callStandard(lua_State* L, int upvalue)
{
    return lua_tocfunction(L, lua_upvalueindex(upvalue))(L);
}

/// The replacement gets the standard function as its upvalue.
void replaceStandard(lua_State* L, const char* library, const char* name, lua_CFunction replacement);

/// A mod's chunk is named "@" and its file. The runtime's own start with this.
constexpr std::string_view libraryChunk = "=[runtime] ";
constexpr const char* consoleChunk = "=console";

/// The innermost line of a mod's file that is running. The text lasts as long as that call.
SourceLine runningLine(lua_State* L);
/// Where the function on top of the stack is defined, if in a mod's file. Pops it.
SourceLine popDefinition(lua_State* L);
/// Null when the frame runs a function written in Lua.
lua_CFunction runningCFunction(lua_State* L, lua_Debug& frame);
/// The compiled form of the function on top of the stack, with its names and lines.
std::string dumpFunction(lua_State* L);

/// Raises an error whose message is exactly this.
[[noreturn]] void raiseText(lua_State* L, const QString& message);
/// Raises an error at the running line.
[[noreturn]] void fail(lua_State* L, const QString& message);

/// An argument that must be a string.
std::string_view textArgument(lua_State* L, int index, const char* function);

/// A path such as "Sea.on_tide" among a mod's globals.
class GlobalPath {
public:
    /// Raw access runs no metamethod, and so no mod's code.
    enum class Access : uint8_t { Usual, Raw };

    explicit GlobalPath(std::string_view path);

    /// Replaces the globals on top of the stack with what it names, and gives that value's type.
    int resolve(lua_State* L, Access access) const;

private:
    std::vector<std::string> m_steps;
};

} // namespace mortise::lua
