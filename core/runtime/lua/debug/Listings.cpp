#include "runtime/lua/debug/Listings.h"

#include "runtime/lua/debug/RawValues.h"

namespace mortise::lua {
namespace {

constexpr lua_Integer shownHooks = 50;
constexpr int shownHookValues = 100;

class Listing {
public:
    Listing(lua_State* state, const LuaValues& values) : L(state), m_values(values) {}

    Value systems()
    {
        pushRawField(L, -1, "systems");
        pushRawField(L, -1, "live");
        addObjects(std::numeric_limits<lua_Integer>::max(), [&](int system) { addSystem(system); });
        return m_out.value();
    }

    Value scenes()
    {
        pushRawField(L, -1, "scenes");
        pushRawField(L, -1, "byId");
        const int byId = lua_gettop(L);
        std::set<std::string_view> ids;
        for (lua_pushnil(L); lua_next(L, byId); lua_pop(L, 1))
            ids.insert(textAt(L, -2));
        const size_t list = m_out.open(ValueView::Kind::Array);
        for (const std::string_view id : ids) {
            const size_t scene = m_out.open(ValueView::Kind::Object);
            pushRawField(L, byId, id);
            m_out.key("id").addText(QString::fromUtf8(id.data(), qsizetype(id.size())));
            addField(byId + 1, "file", "file");
            pushRawField(L, byId + 1, "value");
            m_out.key("cast");
            if (pushRawField(L, -1, "cast") == LUA_TTABLE && lua_rawlen(L, -1) > 0)
                m_values.show(L, lua_gettop(L), m_out);
            else
                m_out.close(m_out.open(ValueView::Kind::Array));
            m_out.close(scene);
            lua_settop(L, byId);
        }
        m_out.close(list);
        return m_out.value();
    }

private:
    /// An object for each of the first items of the list on top of the stack.
    void addObjects(lua_Integer most, auto addFields)
    {
        const int items = lua_gettop(L);
        const size_t list = m_out.open(ValueView::Kind::Array);
        for (lua_Integer position = 1; position <= most && lua_rawgeti(L, items, position) == LUA_TTABLE; ++position) {
            const size_t object = m_out.open(ValueView::Kind::Object);
            addFields(items + 1);
            m_out.close(object);
            lua_settop(L, items);
        }
        lua_settop(L, items);
        m_out.close(list);
    }

    void addField(int table, std::string_view field, std::string_view key)
    {
        if (pushRawField(L, table, field) != LUA_TNIL)
            m_values.show(L, lua_gettop(L), m_out.key(key), shownHookValues);
        lua_pop(L, 1);
    }

    void addSystem(int system)
    {
        for (const std::string_view field : {"key", "name", "file", "line", "paused", "errors", "lastError"})
            addField(system, field, field);
        addTimings(system);
        pushRawField(L, system, "byPath");
        const int byPath = lua_gettop(L);
        pushRawField(L, system, "slots");
        m_out.key("slots").addInt(int64_t(lua_rawlen(L, -1)));
        m_out.key("hooks");
        addObjects(shownHooks, [&](int slot) {
            addField(slot, "hook", "name");
            addField(slot, "file", "file");
            addField(slot, "line", "line");
            addField(slot, "storage", "value");
            pushRawField(L, slot, "home");
            if (lua_rawequal(L, -1, byPath))
                m_out.key("discriminator").addInt(0);
            else
                addField(slot, "key", "discriminator");
        });
    }

    /// Oldest first, from a ring in which step N has the place N % keptTimings + 1.
    void addTimings(int system)
    {
        pushRawField(L, system, "steps");
        pushRawField(L, system, "keptTimings");
        const lua_Integer steps = lua_tointeger(L, -2);
        const lua_Integer kept = lua_tointeger(L, -1);
        pushRawField(L, system, "timings");
        const size_t list = m_out.key("timingsMs").open(ValueView::Kind::Array);
        for (lua_Integer step = std::max<lua_Integer>(1, steps - kept + 1); step <= steps; ++step) {
            if (lua_rawgeti(L, -1, step % kept + 1) == LUA_TNUMBER)
                m_out.addFloat(lua_tonumber(L, -1));
            lua_pop(L, 1);
        }
        m_out.close(list);
    }

    lua_State* L;
    const LuaValues& m_values;
    ValueBuilder m_out;
};

} // namespace

Value listSystems(lua_State* L, const LuaValues& values)
{
    return Listing(L, values).systems();
}

Value listScenes(lua_State* L, const LuaValues& values)
{
    return Listing(L, values).scenes();
}

} // namespace mortise::lua
