#include "runtime/lua/values/LuaValues.h"

#include <cmath>

namespace mortise::lua {

/// Counts bytes as the flat buffer would, so that both ways have one limit.
class LuaValues::Copier {
public:
    Copier(const LuaValues& values, lua_State* state) : m_values(values), L(state) {}

    /// Replaces the value on top of the stack with its copy.
    [[gnu::always_inline]] bool copyTop(int top, int depth)
    {
        const int type = lua_type(L, top);
        m_bytes += type == LUA_TNUMBER || type == LUA_TTABLE ? 9 : 1;
        if (type == LUA_TNUMBER)
            return std::isfinite(lua_tonumber(L, top));
        if (type == LUA_TSTRING)
            return acceptText(top);
        if (type == LUA_TTABLE)
            return copyTable(top, depth);
        return type == LUA_TBOOLEAN || type == LUA_TNIL || (type == LUA_TLIGHTUSERDATA && depth > 0);
    }

    bool fits() const { return m_bytes <= m_values.m_limits.bytes; }

private:
    bool acceptText(int index)
    {
        const std::string_view text = textAt(L, index);
        m_bytes += 4 + text.size();
        return fits() && (ShortStrings::isShortAscii(text) || isUtf8(text));
    }

    /// A list's records mostly have the same keys in the same order, so each is read only once.
    [[gnu::always_inline]] bool acceptKey(int index, int position)
    {
        const void* const identity = lua_topointer(L, index);
        KnownKey& known = m_knownKeys[size_t(position) % m_knownKeys.size()];
        if (identity && identity == known.identity) {
            m_bytes += known.bytes;
            return true;
        }
        const size_t before = m_bytes;
        if (lua_type(L, index) != LUA_TSTRING || !acceptText(index))
            return false;
        known = {identity, m_bytes - before};
        return true;
    }

    bool copyTable(int table, int depth)
    {
        if (depth >= m_values.m_limits.depth || !fits() || !lua_checkstack(L, 2 * pairsAtOnce + 8))
            return false;
        if (const size_t length = lua_rawlen(L, table))
            return copyArray(table, length, depth);
        lua_pushnil(L);
        if (lua_next(L, table))
            return copyObject(table, depth);
        lua_newtable(L);
        return finish(table, m_values.isMarkedArray(L, table));
    }

    /// The members wait on the stack until it is known how large their table must be.
    bool copyObject(int table, int depth)
    {
        int count = 1;
        for (int key = table + 1;; key += 2, ++count) {
            if (!acceptKey(key, count) || !copyTop(key + 1, depth + 1))
                return false;
            if (count % pairsAtOnce == 0 && !lua_checkstack(L, 2 * pairsAtOnce + 8))
                return false;
            lua_pushvalue(L, key);
            if (!lua_next(L, table))
                break;
        }
        lua_createtable(L, 0, count);
        lua_replace(L, table);
        while (count-- > 0)
            lua_rawset(L, table);
        return true;
    }

    bool copyArray(int table, size_t length, int depth)
    {
        if (length > m_values.m_limits.bytes)
            return false;
        lua_createtable(L, int(length), 0);
        lua_pushnil(L);
        const int key = table + 2;
        for (lua_Integer count = 1; lua_next(L, table); ++count) {
            if (!lua_isinteger(L, key) || lua_tointeger(L, key) != count || !copyTop(key + 1, depth + 1))
                return false;
            lua_rawseti(L, table + 1, count);
        }
        return finish(table, true);
    }

    bool finish(int table, bool isArray)
    {
        if (isArray) {
            pushRef(L, m_values.m_arrayMark);
            lua_setmetatable(L, table + 1);
        }
        lua_replace(L, table);
        return true;
    }

    /// The copy holds the string, so its address stays its own.
    struct KnownKey {
        const void* identity = nullptr;
        size_t bytes = 0;
    };

    static constexpr int pairsAtOnce = 8;
    std::array<KnownKey, pairsAtOnce> m_knownKeys;
    const LuaValues& m_values;
    lua_State* L;
    size_t m_bytes = 0;
};

bool LuaValues::pushCopyQuickly(lua_State* L, int index) const
{
    lua_pushvalue(L, index);
    const int top = lua_gettop(L);
    Copier copier(*this, L);
    if (copier.copyTop(top, 0) && copier.fits())
        return true;
    lua_settop(L, top - 1);
    return false;
}

Result<> LuaValues::pushCopy(lua_State* L, int index, std::string_view root) const
{
    if (pushCopyQuickly(L, index))
        return {};
    ValueBuilder flat;
    Result<> encoded = encode(L, index, flat, root);
    if (encoded)
        push(L, flat.view());
    return encoded;
}

} // namespace mortise::lua
