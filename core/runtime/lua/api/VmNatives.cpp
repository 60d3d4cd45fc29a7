#include "base/Installation.h"
#include "base/Text.h"
#include "runtime/lua/HookKeys.h"
#include "runtime/lua/LuaVm.h"
#include "runtime/lua/Repeatable.h"
#include "runtime/lua/api/LibraryMessages.h"
#include "runtime/lua/api/Natives.h"

namespace mortise::lua {
namespace {

/// Runs the standard function that resumes or closes `thread`.
int callObserved(lua_State* L, lua_State* thread, int upvalue)
{
    LuaVm& vm = LuaVm::of(L);
    if (!vm.observer())
        return callStandard(L, upvalue);
    const auto report = qScopeGuard([&] { vm.luaDebugger().reportReturn(L, thread); });
    return callStandard(L, upvalue);
}

/// The VM must know which coroutine to interrupt, and inside one no system is running.
int callInCoroutine(lua_State* L, lua_State* thread, int upvalue)
{
    if (!thread)
        return callStandard(L, upvalue);
    const LuaVm::Resumed resumed(L, thread);
    LuaVm::of(L).pushShared(L);
    const bool isInSystem = lua_getfield(L, -1, "system") == LUA_TTABLE;
    if (!isInSystem) {
        lua_pop(L, 2);
        return callObserved(L, thread, upvalue);
    }
    const int system = luaL_ref(L, LUA_REGISTRYINDEX);
    lua_pushboolean(L, false);
    lua_setfield(L, -2, "system");
    lua_pop(L, 1);
    // Neither field is new, so this cannot raise an error while another is under way.
    const auto restore = qScopeGuard([&] {
        lua_checkstack(L, 3);
        LuaVm::of(L).pushShared(L);
        pushRef(L, system);
        lua_setfield(L, -2, "system");
        lua_pop(L, 1);
        luaL_unref(L, LUA_REGISTRYINDEX, system);
    });
    return callObserved(L, thread, upvalue);
}

/// For the coroutine on top of the stack.
void reserveSlots(lua_State* L)
{
    // Should memory run out, the coroutine still works.
    lua_checkstack(lua_tothread(L, -1), LuaVm::coroutineSlots);
}

int createCoroutine(lua_State* L)
{
    callStandard(L, 1);
    reserveSlots(L);
    return 1;
}

int resumeOrClose(lua_State* L)
{
    return callInCoroutine(L, lua_tothread(L, 1), 1);
}

int wrap(lua_State* L)
{
    // The standard result finds its coroutine in the first upvalue, so ours keeps it there too.
    callStandard(L, 1);
    lua_getupvalue(L, -1, 1);
    reserveSlots(L);
    lua_insert(L, -2);
    lua_pushcclosure(L, [](lua_State* L) { return callInCoroutine(L, lua_tothread(L, lua_upvalueindex(1)), 2); }, 2);
    return 1;
}

/// Hooks are off while an error from one is handled, so a mod's handler must not run then.
int guardedHandler(lua_State* L)
{
    lua_settop(L, 1);
    if (!LuaVm::of(L).bus()->stack().mustUnwind()) {
        lua_pushvalue(L, lua_upvalueindex(1));
        lua_insert(L, 1);
        lua_call(L, 1, 1);
    }
    return 1;
}

int guardedXpcall(lua_State* L)
{
    luaL_checktype(L, 2, LUA_TFUNCTION);
    lua_pushvalue(L, 2);
    lua_pushcclosure(L, guardedHandler, 1);
    lua_replace(L, 2);
    return callStandard(L, 1);
}

/// Upvalues: the standard function, "__gc", and what to call in its place for a metatable with that field.
int setMetatable(lua_State* L)
{
    if (lua_type(L, 2) != LUA_TTABLE || lua_type(L, 1) != LUA_TTABLE)
        return callStandard(L, 1);
    lua_pushvalue(L, lua_upvalueindex(2));
    if (lua_rawget(L, 2) == LUA_TNIL)
        return callStandard(L, 1);
    lua_settop(L, 2);
    lua_pushvalue(L, lua_upvalueindex(3));
    lua_insert(L, 1);
    lua_call(L, 2, 1);
    return 1;
}

int divertFinalizers(lua_State* L)
{
    lua_getglobal(L, "setmetatable");
    lua_pushliteral(L, "__gc");
    lua_pushvalue(L, 1);
    lua_pushcclosure(L, setMetatable, 3);
    return 1;
}

int include(lua_State* L)
{
    const std::string file = std::string(textAt(L, 1)) + ".lua";
    const Result<SourceText> source = diskFiles()->readText(installation::dataPath(u"runtime/"_s + toQString(file)));
    if (!source)
        fail(L, source.error());
    const std::string name = std::string(libraryChunk) + file;
    if (loadText(L, source->text(), name) != LUA_OK)
        return lua_error(L);
    lua_pushvalue(L, lua_upvalueindex(1));
    lua_call(L, 1, 1);
    return 1;
}

int raise(lua_State* L)
{
    fail(L, toQString(textAt(L, 1)));
}

int pushLine(lua_State* L, SourceLine where)
{
    pushText(L, where.file);
    lua_pushinteger(L, where.line);
    return 2;
}

int describeFunction(lua_State* L)
{
    lua_settop(L, 1);
    pushText(L, declaredName(L));
    lua_pushvalue(L, 1);
    return 1 + pushLine(L, popDefinition(L));
}

} // namespace

void pushVmNatives(lua_State* L)
{
    static constexpr luaL_Reg libraries[] = {
        {LUA_GNAME, luaopen_base},        {LUA_COLIBNAME, luaopen_coroutine}, {LUA_TABLIBNAME, luaopen_table},
        {LUA_STRLIBNAME, luaopen_string}, {LUA_MATHLIBNAME, luaopen_math},    {LUA_UTF8LIBNAME, luaopen_utf8},
        {LUA_OSLIBNAME, luaopen_os},      {LUA_DBLIBNAME, luaopen_debug},
    };
    for (const luaL_Reg& library : libraries) {
        luaL_requiref(L, library.name, library.func, 1);
        lua_pop(L, 1);
    }
    replaceStandard(L, LUA_COLIBNAME, "create", createCoroutine);
    replaceStandard(L, LUA_COLIBNAME, "resume", resumeOrClose);
    replaceStandard(L, LUA_COLIBNAME, "close", resumeOrClose);
    replaceStandard(L, LUA_COLIBNAME, "wrap", wrap);
    replaceStandard(L, LUA_GNAME, "xpcall", guardedXpcall);
    makeLibraryRepeatable(L);

    static constexpr luaL_Reg functions[] = {
        {"include", include},
        {"raise", raise},
        {"sentence", [](lua_State* L) { return pushText(L, libraryMessage(textAt(L, 1)).toStdString()), 1; }},
        {"runningLine", [](lua_State* L) { return pushLine(L, runningLine(L)); }},
        {"describeFunction", describeFunction},
        {"divertFinalizers", divertFinalizers},
        {"newMath", luaopen_math},
        {nullptr, nullptr},
    };
    lua_newtable(L);
    lua_pushvalue(L, -1);
    luaL_setfuncs(L, functions, 1);
    LuaVm::of(L).pushShared(L);
    lua_setfield(L, -2, "shared");
}

} // namespace mortise::lua
