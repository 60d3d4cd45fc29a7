#pragma once

#include "bus/Interface.h"
#include "runtime/lua/values/ShortStrings.h"

namespace mortise::lua {

/// Turns Lua's values into JSON values and back. It reads tables raw, so no mod's code runs inside it.
class LuaValues {
public:
    explicit LuaValues(ValueLimits limits) : m_limits(limits) {}

    /// Sets `null`, `array`, `getmetatable`, `encode` and `decode` in the table on top of the stack.
    void open(lua_State* L);

    /// Fails with a sentence that names the path to the fault, from `root`.
    Result<> encode(lua_State* L, int index, ValueBuilder& out, std::string_view root = "value") const;
    /// Never fails: what JSON cannot hold becomes text, and so does all after the first `mostValues`.
    void show(lua_State* L, int index, ValueBuilder& out, int mostValues = 10'000) const;
    /// Null becomes nil, and `Json.null` inside a table.
    void push(lua_State* L, ValueView value) const;
    /// What `encode` and then `push` would give, but mostly without the buffer between them.
    Result<> pushCopy(lua_State* L, int index, std::string_view root = "value") const;

private:
    class Copier;
    class Encoder;
    class Shower;
    void pushInside(lua_State* L, ValueView value, int depth) const;
    void pushTable(lua_State* L, ValueView value, int depth) const;
    /// Gives up on a fault, which it leaves to `encode` to explain, and on a list that Lua visits out of order.
    bool pushCopyQuickly(lua_State* L, int index) const;
    bool isMarkedArray(lua_State* L, int index) const;

    ValueLimits m_limits;
    mutable ShortStrings m_strings;
    /// The metatable of what is an array even when empty.
    int m_arrayMark = LUA_NOREF;
    const void* m_arrayMarkAddress = nullptr;
};

/// A value on Lua's stack, for ShapeCheck.
struct LuaNode {
    /// Known here, since asking Lua for each would double the calls.
    struct StackUse {
        int top = 0;
        int room = 0;
    };

    Sort sort() const
    {
        switch (type) {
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
    bool toBool() const { return lua_toboolean(L, index); }
    int64_t toInt() const { return lua_tointeger(L, index); }
    /// Only for a string.
    std::string_view toString() const
    {
        size_t size = 0;
        const char* text = lua_tolstring(L, index, &size);
        return {text, size};
    }
    const void* identity() const { return lua_topointer(L, index); }
    bool isList() const;
    bool allItems(auto test) const
    {
        bool passes = true;
        for (lua_Integer i = 1, count = lua_Integer(lua_rawlen(L, index)); i <= count && passes; ++i) {
            const int top = makeRoom();
            passes = test(LuaNode{L, ++use->top, lua_rawgeti(L, index, i), use});
            lua_settop(L, use->top = top);
        }
        return passes;
    }
    bool allEntries(auto test) const
    {
        const int top = use->top;
        luaL_checkstack(L, 2, nullptr);
        bool passes = true;
        for (lua_pushnil(L); passes && lua_next(L, index); lua_settop(L, top + 1)) {
            use->top = top + 2;
            passes = test(LuaNode{L, top + 1, lua_type(L, -2), use}, LuaNode{L, top + 2, lua_type(L, -1), use});
        }
        lua_settop(L, use->top = top);
        return passes;
    }
    bool field(const std::string& name, auto test) const
    {
        const int top = makeRoom();
        const LuaNode value{L, ++use->top, getField(L, index, name), use};
        const bool passes = test(value);
        // A plain field is popped along with its record.
        if (value.type == LUA_TTABLE)
            lua_settop(L, use->top = top);
        return passes;
    }
    /// Gives the top.
    int makeRoom() const
    {
        if (use->top >= use->room) {
            luaL_checkstack(L, 16, nullptr);
            use->room = use->top + 16;
        }
        return use->top;
    }

    lua_State* L;
    /// Counted from the bottom.
    int index;
    int type;
    StackUse* use;
};

} // namespace mortise::lua
