#include "runtime/lua/values/LuaValues.h"

#include "base/Text.h"
#include "base/Tr.h"

#include <cmath>

namespace mortise::lua {
namespace {

using Kind = ValueView::Kind;

/// The number of keys, when they are exactly 1..n. Otherwise -1.
lua_Integer listLength(lua_State* L, int table)
{
    const auto length = lua_Integer(lua_rawlen(L, table));
    lua_Integer keys = 0;
    for (lua_pushnil(L); lua_next(L, table); ++keys) {
        const lua_Integer key = lua_isinteger(L, -2) ? lua_tointeger(L, -2) : 0;
        const bool belongs = key >= 1 && key <= length;
        lua_pop(L, belongs ? 1 : 2);
        if (!belongs)
            return -1;
    }
    return keys == length ? length : -1;
}

/// Adds a null, a boolean or a finite number. False for anything else.
[[gnu::always_inline]] inline bool addPlain(lua_State* L, int index, int type, ValueBuilder& out)
{
    if (type == LUA_TNUMBER) {
        if (lua_isinteger(L, index)) {
            out.addInt(lua_tointeger(L, index));
            return true;
        }
        const double number = lua_tonumber(L, index);
        if (!std::isfinite(number))
            return false;
        out.addFloat(number);
    } else if (type == LUA_TBOOLEAN) {
        out.addBool(lua_toboolean(L, index));
    } else if (type <= LUA_TNIL || type == LUA_TLIGHTUSERDATA) {
        out.addNull();
    } else {
        return false;
    }
    return true;
}

const LuaValues& valuesOf(lua_State* L)
{
    return *static_cast<const LuaValues*>(lua_touserdata(L, lua_upvalueindex(1)));
}

} // namespace

class LuaValues::Encoder {
public:
    Encoder(const LuaValues& values, lua_State* state, ValueBuilder& out)
        : m_values(values), L(state), m_out(out), m_mostBytes(out.size() + values.m_limits.bytes)
    {
    }

    /// `top` is the stack's, and is at least `index`.
    [[gnu::always_inline]] bool add(int index, int top, int depth)
    {
        const int type = lua_type(L, index);
        if (type == LUA_TTABLE)
            return addTable(index, top, depth);
        if (type == LUA_TSTRING) {
            const std::string_view text = textAt(L, index);
            if (!accept(text))
                return false;
            m_out.addString(text);
        } else if (!addPlain(L, index, type, m_out)) {
            return refuse(type == LUA_TNUMBER ? Flaw::Number : Flaw::Type);
        }
        return m_out.size() <= m_mostBytes || refuse(Flaw::Size);
    }

    QString explain(std::string_view root) const
    {
        std::string path(root);
        std::set<const void*> seen;
        bool isCycle = false;
        for (auto step = m_trail.rbegin(); step != m_trail.rend() && !isCycle; ++step) {
            isCycle = !seen.insert(step->table).second;
            path += isCycle ? "" : step->text;
        }
        const QString where = toQString(path).left(200);
        if (isCycle)
            return Tr::tr("JSON cannot hold '%1', which is part of a cycle.").arg(where);
        switch (m_flaw) {
        case Flaw::Type:
            return Tr::tr("JSON cannot hold '%1', which is a function or a coroutine.").arg(where);
        case Flaw::Number:
            return Tr::tr("JSON cannot hold '%1', which is not a finite number.").arg(where);
        case Flaw::Text:
            return Tr::tr("JSON cannot hold '%1', whose text is not UTF-8.").arg(where);
        case Flaw::Keys:
            return Tr::tr("JSON cannot hold '%1', whose keys are neither 1..n nor all strings.").arg(where);
        case Flaw::Depth:
            return Tr::tr("The JSON value is deeper than %n level(s), at '%1'.", nullptr, m_values.m_limits.depth)
                .arg(where);
        case Flaw::Size:
            break;
        }
        return Tr::tr("The JSON value is larger than %1 bytes, at '%2'.")
            .arg(QString::number(m_values.m_limits.bytes), where);
    }

private:
    enum class Flaw : uint8_t { Type, Number, Text, Keys, Depth, Size };
    struct Step {
        const void* table;
        std::string text;
    };

    bool accept(std::string_view text)
    {
        if (text.size() > m_values.m_limits.bytes)
            return refuse(Flaw::Size);
        return ShortStrings::isShortAscii(text) || isUtf8(text) || refuse(Flaw::Text);
    }

    bool addTable(int table, int top, int depth)
    {
        if (depth >= m_values.m_limits.depth)
            return refuse(Flaw::Depth);
        if (depth % 4 == 0)
            luaL_checkstack(L, 16, nullptr);
        lua_pushnil(L);
        if (!lua_next(L, table)) {
            m_out.close(m_out.open(m_values.isMarkedArray(L, table) ? Kind::Array : Kind::Object), 0);
            return m_out.size() <= m_mostBytes || refuse(Flaw::Size);
        }
        return lua_type(L, top + 1) == LUA_TSTRING ? addObject(table, top + 1, depth) : addArray(table, top + 1, depth);
    }

    bool addObject(int table, int key, int depth)
    {
        const size_t opened = m_out.open(Kind::Object);
        for (uint32_t count = 1;; ++count) {
            const std::string_view name = textAt(L, key);
            if (!accept(name))
                return within(table, '.' + std::string(name.substr(0, 200)));
            m_out.key(name);
            if (!add(key + 1, key + 1, depth + 1))
                return within(table, '.' + std::string(name));
            lua_settop(L, key);
            if (!lua_next(L, table)) {
                m_out.close(opened, count);
                return true;
            }
            if (lua_type(L, key) != LUA_TSTRING)
                return refuse(Flaw::Keys);
        }
    }

    bool addArray(int table, int key, int depth)
    {
        const size_t opened = m_out.open(Kind::Array);
        lua_Integer count = 0;
        // Lua visits most lists in order, and then one pass does.
        bool more = true;
        for (; more && lua_isinteger(L, key) && lua_tointeger(L, key) == count + 1; more = lua_next(L, table)) {
            if (!addItem(table, ++count, key + 1, depth))
                return false;
        }
        if (more) {
            lua_settop(L, key - 1);
            const lua_Integer length = listLength(L, table);
            if (length < 0)
                return refuse(Flaw::Keys);
            while (count < length) {
                lua_rawgeti(L, table, ++count);
                if (!addItem(table, count, key, depth))
                    return false;
            }
        }
        m_out.close(opened, uint32_t(count));
        return true;
    }

    bool addItem(int table, lua_Integer position, int top, int depth)
    {
        if (!add(top, top, depth + 1))
            return within(table, '[' + std::to_string(position) + ']');
        lua_settop(L, top - 1);
        return true;
    }

    // Each notes something about the fault, and gives false.
    bool refuse(Flaw flaw)
    {
        m_flaw = flaw;
        return false;
    }
    bool within(int table, std::string step)
    {
        m_trail.push_back({lua_topointer(L, table), std::move(step)});
        return false;
    }

    const LuaValues& m_values;
    lua_State* L;
    ValueBuilder& m_out;
    size_t m_mostBytes;
    Flaw m_flaw = Flaw::Type;
    /// Innermost first.
    std::vector<Step> m_trail;
};

class LuaValues::Shower {
public:
    Shower(const LuaValues& values, lua_State* state, ValueBuilder& out, int mostValues)
        : m_values(values), L(state), m_out(out), m_left(mostValues), m_mostBytes(out.size() + values.m_limits.bytes)
    {
    }

    void add(int index, int depth)
    {
        --m_left;
        const int type = lua_type(L, index);
        if (type == LUA_TTABLE)
            addTable(index, depth);
        else if (type == LUA_TSTRING && m_out.size() + lua_rawlen(L, index) > m_mostBytes)
            m_out.addString(cut);
        else if (type == LUA_TSTRING && isUtf8(textAt(L, index)))
            m_out.addString(textAt(L, index));
        else if (!addPlain(L, index, type, m_out))
            m_out.addString(asText(index));
    }

private:
    static constexpr std::string_view cut = "…";
    static constexpr int mostDepth = 32;

    std::string asText(int index) const
    {
        switch (lua_type(L, index)) {
        case LUA_TSTRING:
            return toQString(textAt(L, index).substr(0, 4096)).toStdString();
        case LUA_TNUMBER:
            return lua_isinteger(L, index) ? std::to_string(lua_tointeger(L, index))
                                           : QString::number(lua_tonumber(L, index)).toStdString();
        case LUA_TBOOLEAN:
            return lua_toboolean(L, index) ? "true" : "false";
        default:
            return '<' + std::string(luaL_typename(L, index)) + '>';
        }
    }

    void addTable(int table, int depth)
    {
        const void* address = lua_topointer(L, table);
        if (std::ranges::count(std::span(m_around, size_t(depth)), address))
            return m_out.addString("<cycle>");
        if (depth == mostDepth)
            return m_out.addString(cut);
        m_around[depth] = address;
        luaL_checkstack(L, 4, nullptr);
        const int top = lua_gettop(L);
        const lua_Integer length = listLength(L, table);
        const bool isList = length > 0 || (length == 0 && m_values.isMarkedArray(L, table));
        const size_t opened = m_out.open(isList ? Kind::Array : Kind::Object);
        lua_pushnil(L);
        uint32_t count = 0;
        for (bool isCut = false; !isCut && (isList ? count < length : lua_next(L, table)); lua_settop(L, top + 1)) {
            ++count;
            isCut = m_left <= 0;
            if (isList)
                lua_rawgeti(L, table, count);
            else
                m_out.key(isCut ? std::string(cut) : keyText(top + 1));
            isCut ? m_out.addString(cut) : add(top + 2, depth + 1);
        }
        lua_settop(L, top);
        m_out.close(opened, count);
    }

    std::string keyText(int index) const
    {
        const std::string_view name = lua_type(L, index) == LUA_TSTRING ? textAt(L, index).substr(0, 4096) : "\xFF";
        return isUtf8(name) ? std::string(name) : asText(index);
    }

    const LuaValues& m_values;
    lua_State* L;
    ValueBuilder& m_out;
    int m_left;
    size_t m_mostBytes;
    const void* m_around[mostDepth];
};

void LuaValues::open(lua_State* L)
{
    lua_newtable(L);
    m_arrayMarkAddress = lua_topointer(L, -1);
    m_arrayMark = luaL_ref(L, LUA_REGISTRYINDEX);

    static constexpr luaL_Reg functions[] = {
        {"array",
         [](lua_State* L) {
             if (lua_isnoneornil(L, 1)) {
                 lua_settop(L, 0);
                 lua_newtable(L);
             }
             luaL_checktype(L, 1, LUA_TTABLE);
             if (!lua_getmetatable(L, 1)) {
                 pushRef(L, valuesOf(L).m_arrayMark);
                 lua_setmetatable(L, 1);
             }
             lua_settop(L, 1);
             return 1;
         }},
        {"getmetatable",
         [](lua_State* L) {
             luaL_checkany(L, 1);
             // All mods' arrays share the mark, so none may get hold of it.
             if (valuesOf(L).isMarkedArray(L, 1) || !lua_getmetatable(L, 1))
                 lua_pushnil(L);
             else
                 luaL_getmetafield(L, 1, "__metatable");
             return 1;
         }},
        {"encode",
         [](lua_State* L) {
             ValueBuilder out;
             if (const Result<> encoded = valuesOf(L).encode(L, 1, out); !encoded)
                 fail(L, encoded.error());
             pushText(L, out.view().toJson());
             return 1;
         }},
        {"decode",
         [](lua_State* L) {
             luaL_checktype(L, 1, LUA_TSTRING);
             const Result<Value> value = Value::fromJson(textAt(L, 1), valuesOf(L).m_limits);
             if (!value)
                 fail(L, value.error());
             valuesOf(L).push(L, *value);
             return 1;
         }},
        {nullptr, nullptr},
    };
    lua_pushlightuserdata(L, this);
    luaL_setfuncs(L, functions, 1);
    lua_pushlightuserdata(L, nullptr);
    lua_setfield(L, -2, "null");
}

bool LuaValues::isMarkedArray(lua_State* L, int index) const
{
    if (!lua_getmetatable(L, index))
        return false;
    const bool isMarked = lua_topointer(L, -1) == m_arrayMarkAddress;
    lua_pop(L, 1);
    return isMarked;
}

Result<> LuaValues::encode(lua_State* L, int index, ValueBuilder& out, std::string_view root) const
{
    const int top = lua_gettop(L);
    Encoder encoder(*this, L, out);
    if (encoder.add(index, top, 0))
        return {};
    lua_settop(L, top);
    return Failure{encoder.explain(root)};
}

void LuaValues::show(lua_State* L, int index, ValueBuilder& out, int mostValues) const
{
    Shower(*this, L, out, mostValues).add(index, 0);
}

void LuaValues::push(lua_State* L, ValueView value) const
{
    if (value.isNull())
        lua_pushnil(L);
    else
        pushInside(L, value, 0);
}

[[gnu::always_inline]] inline void LuaValues::pushInside(lua_State* L, ValueView value, int depth) const
{
    switch (value.kind()) {
    case Kind::Null:
        return lua_pushlightuserdata(L, nullptr);
    case Kind::False:
    case Kind::True:
        return lua_pushboolean(L, value.toBool());
    case Kind::Int:
        return lua_pushinteger(L, value.toInt());
    case Kind::Float:
        return lua_pushnumber(L, value.toDouble());
    case Kind::String:
        return m_strings.push(L, value.toString());
    case Kind::Array:
    case Kind::Object:
        return pushTable(L, value, depth);
    }
}

void LuaValues::pushTable(lua_State* L, ValueView value, int depth) const
{
    if (depth % 4 == 0)
        luaL_checkstack(L, 16, nullptr);
    if (value.kind() == Kind::Object) {
        lua_createtable(L, 0, int(value.count()));
        for (const ValueView::Entry member : value) {
            m_strings.push(L, member.key);
            pushInside(L, member.value, depth + 1);
            lua_rawset(L, -3);
        }
        return;
    }
    lua_createtable(L, int(value.count()), 0);
    lua_Integer position = 0;
    for (const ValueView::Entry item : value) {
        pushInside(L, item.value, depth + 1);
        lua_rawseti(L, -2, ++position);
    }
    pushRef(L, m_arrayMark);
    lua_setmetatable(L, -2);
}

bool LuaNode::isList() const
{
    if (lua_rawlen(L, index) > 0)
        return true;
    luaL_checkstack(L, 2, nullptr);
    return listLength(L, index) == 0;
}

} // namespace mortise::lua
