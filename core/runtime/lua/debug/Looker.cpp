#include "runtime/lua/debug/Looker.h"

#include "base/Text.h"
#include "base/Tr.h"
#include "runtime/lua/LuaVm.h"

namespace mortise::lua {
namespace {

constexpr size_t mostLookBytes = size_t(64) << 20;
constexpr int mostLookInstructions = 1'000'000;
constexpr const char* standInType = "table";
/// The registry's table from an object's address to its stand-in, which keeps `==` true to the run.
constexpr const char* standInsKey = "stand-ins";

/// A stand-in holds the place of its object on the run's side thread.
const int* standInAt(lua_State* L, int index)
{
    return static_cast<const int*>(luaL_testudata(L, index, standInType));
}

int refuseChange(lua_State* L)
{
    raiseText(L, Tr::tr("This would change the run, or run a mod's code. Only the console may do that."));
}

} // namespace

Looker::Looker(LuaVm& vm) : m_run(vm.sideThread()), m_state(lua_newstate(allocate, this))
{
    Q_CHECK_PTR(m_state);
    *static_cast<Looker**>(lua_getextraspace(m_state)) = this;
    lua_pushcfunction(m_state, open);
    lua_call(m_state, 0, 0);
}

Looker::~Looker()
{
    lua_close(m_state);
}

void* Looker::allocate(void* looker, void* block, size_t oldSize, size_t size)
{
    size_t& bytes = static_cast<Looker*>(looker)->m_bytes;
    const size_t after = bytes - (block ? oldSize : 0) + size;
    if (after > mostLookBytes)
        return nullptr;
    bytes = after;
    if (size > 0)
        return std::realloc(block, size);
    std::free(block);
    return nullptr;
}

int Looker::open(lua_State* L)
{
    luaL_requiref(L, LUA_GNAME, luaopen_base, 1);
    luaL_requiref(L, LUA_STRLIBNAME, luaopen_string, 1);
    luaL_requiref(L, LUA_MATHLIBNAME, luaopen_math, 1);
    luaL_requiref(L, LUA_TABLIBNAME, luaopen_table, 1);
    static constexpr lua_CFunction length = [](lua_State* L) {
        lua_State* run = of(L).m_run;
        lua_pushinteger(L, lua_Integer(standInAt(L, 1) ? lua_rawlen(run, *standInAt(L, 1)) : lua_rawlen(L, 1)));
        return 1;
    };
    static constexpr luaL_Reg replaced[] = {
        {"next", nextField},
        {"rawget", readRawField},
        {"rawlen", length},
        {"type",
         [](lua_State* L) {
             lua_pushstring(L, standInAt(L, 1) ? luaL_typename(of(L).m_run, *standInAt(L, 1)) : luaL_typename(L, 1));
             return 1;
         }},
        {nullptr, nullptr},
    };
    lua_pushglobaltable(L);
    luaL_setfuncs(L, replaced, 0);
    for (const char* name :
         {"ipairs", "next", "pairs", "rawequal", "rawget", "rawlen", "select", "tonumber", "tostring", "type"})
        of(L).adoptStandard(LUA_GNAME, name);
    for (const char* name : {"concat", "unpack"})
        of(L).adoptStandard(LUA_TABLIBNAME, name);
    for (const char* library : {LUA_STRLIBNAME, LUA_MATHLIBNAME}) {
        lua_getglobal(L, library);
        for (lua_pushnil(L); lua_next(L, -2); lua_pop(L, 1)) {
            if (lua_isfunction(L, -1) && !textAt(L, -2).starts_with("random"))
                of(L).adoptStandard(library, lua_tostring(L, -2));
        }
    }

    static constexpr luaL_Reg metamethods[] = {
        {"__index", readField},
        {"__newindex", refuseChange},
        {"__call", refuseChange},
        {"__len", length},
        {"__pairs",
         [](lua_State* L) {
             lua_pushcfunction(L, nextField);
             lua_pushvalue(L, 1);
             return 2;
         }},
        {"__tostring",
         [](lua_State* L) {
             const std::string name = keyName(of(L).m_run, *standInAt(L, 1));
             pushText(L, std::string_view(name).substr(1, name.size() - 2));
             return 1;
         }},
        {nullptr, nullptr},
    };
    luaL_newmetatable(L, standInType);
    luaL_setfuncs(L, metamethods, 0);

    // From here on, an expression's globals are the names of the frame.
    static constexpr luaL_Reg names[] = {{"__index", readName}, {"__newindex", refuseChange}, {nullptr, nullptr}};
    lua_newtable(L);
    lua_newtable(L);
    luaL_setfuncs(L, names, 0);
    lua_setmetatable(L, -2);
    lua_rawseti(L, LUA_REGISTRYINDEX, LUA_RIDX_GLOBALS);
    return 0;
}

void Looker::adoptStandard(const char* library, const char* name)
{
    lua_rawgeti(m_run, LUA_REGISTRYINDEX, LUA_RIDX_GLOBALS);
    pushRawField(m_run, -1, library);
    pushRawField(m_run, -1, name);
    lua_getglobal(m_state, library);
    lua_getfield(m_state, -1, name);
    m_standard[lua_tocfunction(m_run, -1)] = lua_tocfunction(m_state, -1);
    lua_pop(m_run, 3);
    lua_pop(m_state, 2);
}

void Looker::import(lua_State* L)
{
    const int type = lua_type(m_run, -1);
    if (type == LUA_TNIL) {
        lua_pushnil(L);
    } else if (type == LUA_TBOOLEAN) {
        lua_pushboolean(L, lua_toboolean(m_run, -1));
    } else if (type == LUA_TLIGHTUSERDATA) {
        lua_pushlightuserdata(L, nullptr);
    } else if (type == LUA_TNUMBER) {
        lua_isinteger(m_run, -1) ? lua_pushinteger(L, lua_tointeger(m_run, -1))
                                 : lua_pushnumber(L, lua_tonumber(m_run, -1));
    } else if (type == LUA_TSTRING) {
        pushText(L, textAt(m_run, -1));
    } else if (const auto ours = m_standard.find(lua_tocfunction(m_run, -1)); ours != m_standard.end()) {
        lua_pushcfunction(L, ours->second);
    } else {
        lua_getfield(L, LUA_REGISTRYINDEX, standInsKey);
        if (lua_rawgetp(L, -1, lua_topointer(m_run, -1)) == LUA_TNIL) {
            if (lua_gettop(m_run) > LuaVm::sideThreadSlots - 200)
                raiseText(L, Tr::tr("The expression reads too many tables. The console can work it out."));
            lua_pop(L, 1);
            *static_cast<int*>(lua_newuserdatauv(L, sizeof(int), 0)) = lua_gettop(m_run);
            luaL_setmetatable(L, standInType);
            lua_pushvalue(L, -1);
            lua_rawsetp(L, -3, lua_topointer(m_run, -1));
            return lua_remove(L, -2);
        }
        lua_remove(L, -2);
    }
    lua_pop(m_run, 1);
}

bool Looker::pushOriginal(lua_State* L, int index)
{
    if (const int* place = standInAt(L, index))
        lua_pushvalue(m_run, *place);
    else if (lua_isinteger(L, index))
        lua_pushinteger(m_run, lua_tointeger(L, index));
    else if (lua_type(L, index) == LUA_TNUMBER)
        lua_pushnumber(m_run, lua_tonumber(L, index));
    else if (lua_isboolean(L, index))
        lua_pushboolean(m_run, lua_toboolean(L, index));
    else
        return false;
    return true;
}

void Looker::index(lua_State* L, int key, bool inherits)
{
    constexpr int mostAncestors = 100;
    const int table = lua_gettop(m_run);
    for (int ancestors = 0; lua_istable(m_run, table) && ancestors < mostAncestors; ++ancestors) {
        if (lua_type(L, key) == LUA_TSTRING)
            pushRawField(m_run, table, textAt(L, key));
        else if (pushOriginal(L, key))
            lua_rawget(m_run, table);
        else
            break;
        if (!lua_isnil(m_run, -1))
            return lua_replace(m_run, table);
        // A table under `__index` is no code, so it is followed.
        if (!inherits || !lua_getmetatable(m_run, table))
            break;
        pushRawField(m_run, -1, "__index");
        lua_replace(m_run, table);
        lua_settop(m_run, table);
    }
    lua_settop(m_run, table - 1);
    lua_pushnil(m_run);
}

int Looker::readName(lua_State* L)
{
    Looker& self = of(L);
    if (lua_type(L, 2) != LUA_TSTRING || !self.m_frame->pushVariable(textAt(L, 2))) {
        self.m_frame->pushGlobals();
        self.index(L, 2, true);
    }
    self.import(L);
    return 1;
}

int Looker::readField(lua_State* L)
{
    of(L).pushOriginal(L, 1);
    of(L).index(L, 2, true);
    of(L).import(L);
    return 1;
}

int Looker::readRawField(lua_State* L)
{
    luaL_checkudata(L, 1, standInType);
    of(L).pushOriginal(L, 1);
    of(L).index(L, 2, false);
    of(L).import(L);
    return 1;
}

int Looker::nextField(lua_State* L)
{
    Looker& self = of(L);
    lua_State* run = self.m_run;
    const int table = *static_cast<const int*>(luaL_checkudata(L, 1, standInType));
    luaL_argexpected(L, lua_istable(run, table), 1, "table");
    // The key is searched for, since a string cannot be made in the run, and `lua_next` raises for a wrong one.
    const int top = lua_gettop(run);
    const bool isObject = self.pushOriginal(L, 2);
    bool isNext = lua_isnoneornil(L, 2);
    for (lua_pushnil(run); lua_next(run, table); lua_pop(run, 1)) {
        if (isNext) {
            if (isObject)
                lua_remove(run, top + 1);
            self.import(L);
            // The value may have stayed on the stack, above the key.
            lua_pushvalue(run, top + 1);
            self.import(L);
            if (lua_gettop(run) == top + 1)
                lua_pop(run, 1);
            lua_insert(L, -2);
            return 2;
        }
        isNext = isObject ? lua_rawequal(run, top + 1, -2)
                          : lua_type(run, -2) == LUA_TSTRING && textAt(run, -2) == textAt(L, 2);
    }
    lua_settop(run, top);
    lua_pushnil(L);
    return 1;
}

Result<Variable> Looker::look(const Frame& frame, std::string_view expression)
{
    lua_State* L = m_state;
    m_frame = &frame;
    lua_settop(L, 0);
    lua_newtable(L);
    lua_setfield(L, LUA_REGISTRYINDEX, standInsKey);
    const auto giveUp = [](lua_State* L, lua_Debug*) { raiseText(L, Tr::tr("The expression takes too long.")); };
    lua_sethook(L, giveUp, LUA_MASKCOUNT, mostLookInstructions);
    const std::string chunk = "return " + std::string(expression);
    if (luaL_loadbufferx(L, chunk.data(), chunk.size(), "=", "t") != LUA_OK || lua_pcall(L, 0, 1, 0) != LUA_OK)
        return Failure{toQString(textAt(L, -1)).remove(u":1: "_s).replace(u"global '"_s, u"name '"_s)};
    if (!standInAt(L, 1)) {
        lua_pushnil(m_run);
        Variable made = describeValue(L, 1);
        made.childCount = 0;
        return made;
    }
    pushOriginal(L, 1);
    return describeValue(m_run, -1);
}

Result<> Looker::checkSyntax(std::string_view code)
{
    for (const std::string& chunk : {"return " + std::string(code), std::string(code)}) {
        lua_settop(m_state, 0);
        if (luaL_loadbufferx(m_state, chunk.data(), chunk.size(), consoleChunk, "t") == LUA_OK)
            return {};
    }
    return Failure{toQString(textAt(m_state, -1))};
}

} // namespace mortise::lua
