#include "base/Text.h"
#include "base/Tr.h"
#include "runtime/lua/Repeatable.h"
#include "runtime/lua/api/ContractCalls.h"
#include "runtime/lua/api/Handlers.h"
#include "runtime/lua/api/Natives.h"

#include <cmath>

namespace mortise::lua {
namespace {

void require(lua_State* L, const Result<>& outcome)
{
    if (!outcome)
        fail(L, outcome.error());
}

int publish(lua_State* L, const char* function, bool retained)
{
    LuaMod& mod = modOf(L);
    const std::string_view topic = textArgument(L, 1, function);
    const LuaVm::Scratch value(mod.vm());
    if (const Result<> encoded = mod.vm().values().encode(L, 2, *value); !encoded)
        fail(L, Events::publishFailure(mod.member(), topic, encoded.error()).message);
    require(L, mod.host().publish(topic, value->view(), retained));
    return 0;
}

int subscribe(lua_State* L)
{
    LuaMod& mod = modOf(L);
    mod.host().subscribe(textArgument(L, 1, "subscribe"), namedHandler(mod, textAt(L, 2)));
    return 0;
}

int listen(lua_State* L)
{
    LuaMod& mod = modOf(L);
    const std::string_view topic = textArgument(L, 1, "useEvent");
    mod.host().subscribe(topic, queueingHandler(L, mod, textAt(L, 2)));
    return 0;
}

int unsubscribe(lua_State* L)
{
    modOf(L).host().unsubscribe(textArgument(L, 1, "unsubscribe"), textAt(L, 2));
    return 0;
}

int provide(lua_State* L)
{
    LuaMod& mod = modOf(L);
    require(L, mod.host().provide(textArgument(L, 1, "provide"), namedHandler(mod, textAt(L, 2))));
    return 0;
}

int callService(lua_State* L)
{
    LuaMod& mod = modOf(L);
    Bus& bus = *mod.vm().bus();
    const LuaValues& values = mod.vm().values();
    const std::string_view name = textArgument(L, 1, "call_service");
    lua_settop(L, 2);
    if (callBetweenLuaMods(L, mod, name))
        return 1;
    const LuaVm::Scratch argument(mod.vm());
    if (const Result<> encoded = values.encode(L, 2, *argument); !encoded) {
        if (bus.recordsTraffic()) {
            argument->clear();
            values.show(L, 2, *argument);
            Bus::OpenCall(bus, &mod.member(), name, argument->view()).fail(encoded.error().toStdString());
        }
        fail(L, bus.services().callFailure(&mod.member(), name, encoded.error()).message);
    }
    const LuaVm::Scratch result(mod.vm());
    require(L, bus.services().call(&mod.member(), name, argument->view(), *result));
    values.push(L, result->view());
    return 1;
}

int print(lua_State* L)
{
    constexpr int mostShownValues = 1000;
    const int count = lua_gettop(L);
    std::string text;
    bool hasTable = false;
    for (int index = 1; index <= count; ++index) {
        hasTable |= lua_istable(L, index);
        pushAsText(L, index);
        const std::string_view piece = textAt(L, -1);
        const size_t most = modOf(L).host().options().limits.value.bytes;
        if (text.size() + piece.size() > most)
            fail(L, Tr::tr("'print' takes at most %1 bytes.").arg(most));
        text.append(index > 1 ? "\t" : "").append(piece);
        lua_pop(L, 1);
    }
    LuaMod& mod = modOf(L);
    const LuaVm::Scratch arguments(mod.vm());
    if (hasTable) {
        const size_t opened = arguments->open(ValueView::Kind::Array);
        for (int index = 1; index <= count; ++index)
            mod.vm().values().show(L, index, *arguments, mostShownValues / count + 1);
        arguments->close(opened);
    }
    mod.host().bus().print(mod.member(), text, arguments->view());
    return 0;
}

const Member* runningProvider(lua_State* L, const char* function)
{
    LuaMod& mod = modOf(L);
    return mod.vm().bus()->services().runningProvider(mod.member(), textArgument(L, 1, function));
}

int has(lua_State* L)
{
    lua_pushboolean(L, runningProvider(L, "Services.has") != nullptr);
    return 1;
}

int provider(lua_State* L)
{
    if (const Member* found = runningProvider(L, "Services.provider"))
        pushText(L, found->id);
    else
        lua_pushnil(L);
    return 1;
}

int argumentNames(lua_State* L)
{
    const Signature* signature = modOf(L).host().bus().services().signature(textAt(L, 1));
    if (!signature)
        return 0;
    lua_newtable(L);
    lua_Integer count = 0;
    for (const NamedShape& argument : signature->arguments) {
        pushText(L, argument.name);
        lua_rawseti(L, -2, ++count);
    }
    return 1;
}

int loadPosition(lua_State* L)
{
    lua_pushinteger(L, modOf(L).host().loadPosition(textArgument(L, 1, "Game:isModEnabled")));
    return 1;
}

int isStopped(lua_State* L)
{
    const LuaMod* mod = findMod(L);
    lua_pushboolean(L, !mod || mod->member().state == Member::State::Stopped);
    return 1;
}

int clock(lua_State* L)
{
    LuaMod& mod = modOf(L);
    const RunClock& now = mod.host().clock();
    lua_pushnumber(L, now.t);
    lua_pushnumber(L, now.dt);
    if (!mod.vm().renderSchedule().isRunning() && !mod.vm().heartbeatSchedule().isRunning())
        return 2;
    lua_pushinteger(L, lua_Integer(now.frame));
    return 3;
}

/// A render-step binding has a priority, and a heartbeat connection has none.
Schedule& scheduleFor(lua_State* L)
{
    LuaVm& vm = LuaVm::of(L);
    return lua_isnil(L, 1) ? vm.heartbeatSchedule() : vm.renderSchedule();
}

int connect(lua_State* L)
{
    LuaMod& mod = modOf(L);
    const int function = mod.keep(L);
    lua_pushinteger(L, scheduleFor(L).add(mod, lua_tonumber(L, 1), function));
    return 1;
}

int disconnect(lua_State* L)
{
    scheduleFor(L).remove(lua_tonumber(L, 1), lua_tointeger(L, 2));
    return 0;
}

int load(lua_State* L)
{
    luaL_checkstring(L, 1);
    const std::string name = luaL_optstring(L, 2, lua_tostring(L, 1));
    if (modOf(L).loadChunk(L, textAt(L, 1), name, 3))
        return 1;
    lua_pushnil(L);
    lua_insert(L, -2);
    return 2;
}

int attempt(lua_State* L)
{
    LuaMod& mod = modOf(L);
    const auto start = std::chrono::steady_clock::now();
    const MaybeFault fault = mod.vm().callProtected(L, lua_gettop(L) - 2, 1);
    lua_pushnumber(L, std::chrono::duration<double, std::milli>(std::chrono::steady_clock::now() - start).count());
    if (!fault) {
        lua_pushnil(L);
        lua_pushvalue(L, 2);
        return 3;
    }
    pushText(L, fault->message.toStdString());
    if (!lua_rawequal(L, 1, -1) && !mod.host().mustUnwind())
        mod.host().report(*fault);
    return 2;
}

int finalizeLater(lua_State* L)
{
    if (LuaMod* mod = findMod(L))
        mod->vm().finalizeLater(*mod);
    return 0;
}

} // namespace

LuaMod& modOf(lua_State* L)
{
    LuaMod* mod = findMod(L);
    if (!mod)
        fail(L, Tr::tr("This function belongs to a mod that has been unloaded."));
    return *mod;
}

void pushModNatives(lua_State* L, LuaMod& mod)
{
    static constexpr luaL_Reg functions[] = {
        {"publish", [](lua_State* L) { return publish(L, "publish", false); }},
        {"publishRetained", [](lua_State* L) { return publish(L, "publish_retained", true); }},
        {"subscribe", subscribe},
        {"listen", listen},
        {"unsubscribe", unsubscribe},
        {"provide", provide},
        {"callService", callService},
        {"print", print},
        {"has", has},
        {"provider", provider},
        {"contractFunction", contractFunction},
        {"argumentNames", argumentNames},
        {"loadPosition", loadPosition},
        {"isStopped", isStopped},
        {"clock", clock},
        {"connect", connect},
        {"disconnect", disconnect},
        {"load", load},
        {"attempt", attempt},
        {"finalizeLater", finalizeLater},
        {nullptr, nullptr},
    };
    lua_createtable(L, 0, int(std::size(functions)) + 2);
    lua_insert(L, -2);
    luaL_setfuncs(L, functions, 1);
    const ModHost& host = mod.host();
    pushText(L, mod.member().id);
    lua_setfield(L, -2, "id");
    lua_pushinteger(L, host.options().seed);
    lua_setfield(L, -2, "seed");
    lua_pushboolean(L, host.mod().scripts == QStringList{host.workspace().gameStubs} && !host.mod().format);
    lua_setfield(L, -2, "isStubs");
}

} // namespace mortise::lua
