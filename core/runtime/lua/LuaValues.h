#pragma once

#include "bus/Interface.h"
#include "runtime/lua/Stack.h"

namespace mortise::lua {

/// Turns Lua's values into JSON values and back. It reads tables raw, so no mod's code runs inside it.
class LuaValues {
public:
    explicit LuaValues(ValueLimits limits) : m_limits(limits) {}

    /// Sets `null`, `array`, `encode`, `decode` and `snapshot` in the table on top of the stack.
    void open(lua_State* L);

    /// Fails with a sentence that names the path to the fault, from `root`.
    Result<> encode(lua_State* L, int index, ValueBuilder& out, std::string_view root = "value") const;
    /// Never fails: what JSON cannot hold becomes text, and so does all after the first `mostValues`.
    void show(lua_State* L, int index, ValueBuilder& out, int mostValues = 10'000) const;
    /// Null becomes nil, and `Json.null` inside a table.
    void push(lua_State* L, ValueView value) const;

private:
    class Encoder;
    class Shower;
    void pushInside(lua_State* L, ValueView value) const;
    bool isMarkedArray(lua_State* L, int index) const;

    ValueLimits m_limits;
    /// The metatable of what is an array even when empty.
    int m_arrayMark = LUA_NOREF;
    const void* m_arrayMarkAddress = nullptr;
};

/// A value on Lua's stack, for ShapeCheck.
struct LuaNode {
    Sort sort() const
    {
        switch (lua_type(L, index)) {
        case LUA_TNUMBER:
            return numberSort();
        case LUA_TSTRING:
            return Sort::String;
        case LUA_TTABLE:
            return Sort::Table;
        case LUA_TBOOLEAN:
            return Sort::Bool;
        case LUA_TFUNCTION:
            return Sort::Function;
        case LUA_TNIL:
        case LUA_TNONE:
        case LUA_TLIGHTUSERDATA:
            return Sort::Nil;
        default:
            return Sort::Other;
        }
    }
    Sort numberSort() const
    {
        int isWhole = 0;
        lua_tointegerx(L, index, &isWhole);
        return isWhole ? Sort::Whole : Sort::Fraction;
    }
    const void* identity() const { return lua_topointer(L, index); }
    bool isList() const;
    bool allItems(auto test) const
    {
        luaL_checkstack(L, 2, nullptr);
        const LuaNode item{L, lua_gettop(L) + 1};
        bool passes = true;
        for (lua_Integer i = 1, count = lua_Integer(lua_rawlen(L, index)); i <= count && passes; ++i) {
            lua_rawgeti(L, index, i);
            passes = test(item);
            lua_pop(L, 1);
        }
        return passes;
    }
    bool field(const std::string& name, auto test) const
    {
        luaL_checkstack(L, 2, nullptr);
        lua_getfield(L, index, name.c_str());
        const bool passes = test(LuaNode{L, lua_gettop(L)});
        lua_pop(L, 1);
        return passes;
    }

    lua_State* L;
    /// Counted from the bottom.
    int index;
};

} // namespace mortise::lua
