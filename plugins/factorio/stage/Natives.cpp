#include "Natives.h"

#include "Stage.h"
#include "Values.h"
#include "base/Text.h"
#include "base/Tr.h"
#include "vm/Tables.h"

#include <QScopeGuard>

#include <zlib.h>

namespace mortise::factorio {
namespace {

std::string_view textArgument(lua_State* state, int index)
{
    size_t size = 0;
    const char* text = luaL_checklstring(state, index, &size);
    return {text, size};
}

int pushText(lua_State* state, std::string_view text)
{
    lua_pushlstring(state, text.data(), text.size());
    return 1;
}

/// The innermost line in a mod's file, or else in `core` if that will do.
Place callerPlace(lua_State* state, bool takesCore)
{
    const Sources& sources = Stage::of(state).context().sources;
    for (const CallInfo* call = state->call; call->previous; call = call->previous) {
        if (const Place place = call->place(); place.file && (takesCore || sources.file(place.file).mod->id != "core"))
            return place;
    }
    return Stage::of(state).currentPlace();
}

/// `find_module(name)` gives the game's name of the file and its number. Without such a file it gives only the mod in
/// which it was looked for, if that is one of the game's own.
int findModule(lua_State* state)
{
    Stage& stage = Stage::of(state);
    const StageContext& context = stage.context();
    const std::string_view name = textArgument(state, 1);
    const SourceFile& caller = context.sources.file(callerPlace(state, true).file);
    const SourceFile* file = context.sources.resolve(name, caller);
    // A library's function may require a file for the mod that called it.
    for (const SourceFile* open : {stage.openFiles().back(), stage.openFiles().front()})
        file = file ? file : context.sources.resolve(name, *open);
    const StageMod* named = context.sources.modNamedIn(name);
    const StageMod* mod = file ? file->mod : named ? named : stage.openFiles().back()->mod;
    if (!std::ranges::count(context.mods, mod) || (!file && !mod->isBuiltIn))
        return 0;
    file ? void(pushText(state, file->name)) : lua_pushnil(state);
    file ? lua_pushunsigned(state, file->number) : void(pushText(state, mod->id));
    return 2;
}

/// `run_module(number, name)`
int runModule(lua_State* state)
{
    Stage& stage = Stage::of(state);
    const SourceFile& file = stage.context().sources.file(luaL_checkunsigned(state, 1));
    stage.pushFile(file);
    lua_pushvalue(state, 2);
    stage.openFiles().push_back(&file);
    const auto closeFile = qScopeGuard([&] { stage.openFiles().pop_back(); });
    lua_call(state, 1, 1);
    return 1;
}

/// `load_text(code, name)` gives a function, or nil and a message.
int loadText(lua_State* state)
{
    if (loadChunk(state, textArgument(state, 1), luaL_checkstring(state, 2), "t"))
        return 1;
    lua_pushnil(state);
    lua_insert(state, -2);
    return 2;
}

/// `set_environment(chunk, globals)`
int setEnvironment(lua_State* state)
{
    lua_setupvalue(state, 1, 1);
    return 0;
}

int writeLine(lua_State* state)
{
    Stage& stage = Stage::of(state);
    StageContext& context = stage.context();
    const Place place = callerPlace(state, false);
    const SourceFile& file = context.sources.file(place.file);
    const StageMod* mod = file.mod ? file.mod : stage.openFiles().front()->mod;
    if (!context.writePrint({.kind = Record::Kind::Print,
                             .cause = context.calls.current(),
                             .mod = mod ? mod->id : std::string_view(),
                             .text = textArgument(state, 1).substr(0, context.setup.value.bytes),
                             .source = {file.shown, int(place.line)}})) {
        stage.abandon(Tr::tr("The mods have printed more than %1 lines or %2 MiB, which is the limit.")
                          .arg(context.setup.records)
                          .arg(context.setup.memoryBytes >> 20));
    }
    return 0;
}

/// `keep_caller(function)` gives a function that does the same. As it is not written in Lua, the frame of a caller
/// stays on the stack even in a tail call.
int keepCaller(lua_State* state)
{
    const lua_CFunction call = [](lua_State* calling) {
        lua_pushvalue(calling, lua_upvalueindex(1));
        lua_insert(calling, 1);
        lua_call(calling, lua_gettop(calling) - 1, LUA_MULTRET);
        return lua_gettop(calling);
    };
    lua_pushcclosure(state, call, 1);
    return 1;
}

int collectAll(lua_State* state)
{
    Stage::of(state).collect();
    return 0;
}

int tableSize(lua_State* state)
{
    luaL_checktype(state, 1, LUA_TTABLE);
    lua_settop(state, 1);
    int count = 0;
    tables::forEach(*state->top[-1].table, [&](const TValue&, const TValue&) { ++count; });
    lua_pushinteger(state, count);
    return 1;
}

void moveItem(lua_State* state, int from, int to)
{
    lua_rawgeti(state, 1, from);
    lua_rawseti(state, 1, to);
}

// The game has Lua 5.2.1, in which these two take a position outside the list.
int insertItem(lua_State* state)
{
    luaL_checktype(state, 1, LUA_TTABLE);
    const int arguments = lua_gettop(state);
    // Not translated, like the rest of Lua's messages.
    if (arguments < 2 || arguments > 3)
        return luaL_error(state, "wrong number of arguments to 'insert'");
    const int size = std::min(luaL_len(state, 1), INT_MAX - 1);
    const int position = arguments == 3 ? luaL_checkint(state, 2) : size + 1;
    for (int at = size; at >= position && at > INT_MIN; --at)
        moveItem(state, at, at + 1);
    lua_rawseti(state, 1, position);
    return 0;
}

int removeItem(lua_State* state)
{
    luaL_checktype(state, 1, LUA_TTABLE);
    const int size = luaL_len(state, 1);
    const int position = luaL_optint(state, 2, size);
    if (position < 1 || position > size)
        return 0;
    lua_rawgeti(state, 1, position);
    for (int at = position; at < size; ++at)
        moveItem(state, at + 1, at);
    lua_pushnil(state);
    lua_rawseti(state, 1, size);
    return 1;
}

int jsonToTable(lua_State* state)
{
    const Result<Value> value = Value::fromJson(textArgument(state, 1), Stage::of(state).context().setup.value);
    pushValue(state, value ? value->view() : ValueView());
    return 1;
}

int encodeString(lua_State* state)
{
    // Qt puts the size in front of zlib's bytes.
    constexpr qsizetype sizeBytes = 4;
    const QByteArray text = QByteArrayView(textArgument(state, 1)).toByteArray();
    return pushText(state, toView(qCompress(text, Z_BEST_COMPRESSION).mid(sizeBytes).toBase64()));
}

int decodeString(lua_State* state)
{
    const QByteArray packed = QByteArray::fromBase64(QByteArrayView(textArgument(state, 1)).toByteArray());
    QByteArray text(qsizetype(Stage::of(state).context().setup.value.bytes), Qt::Uninitialized);
    auto size = uLongf(text.size());
    const int status = uncompress(reinterpret_cast<Bytef*>(text.data()), &size,
                                  reinterpret_cast<const Bytef*>(packed.constData()), uLong(packed.size()));
    return status == Z_OK || packed.isEmpty() ? pushText(state, toView(text).substr(0, size)) : 0;
}

} // namespace

void pushNatives(lua_State* state)
{
    constexpr luaL_Reg libraries[] = {{"_G", luaopen_base},   {"table", luaopen_table}, {"string", luaopen_string},
                                      {"math", luaopen_math}, {"bit32", luaopen_bit32}, {"debug", luaopen_debug}};
    for (const luaL_Reg& library : libraries) {
        luaL_requiref(state, library.name, library.func, 1);
        lua_pop(state, 1);
    }
    constexpr luaL_Reg natives[] = {
        {"find_module", findModule},     {"run_module", runModule},
        {"load_text", loadText},         {"set_environment", setEnvironment},
        {"write_line", writeLine},       {"collect", collectAll},
        {"table_size", tableSize},       {"insert", insertItem},
        {"remove", removeItem},          {"json_to_table", jsonToTable},
        {"encode_string", encodeString}, {"decode_string", decodeString},
        {"keep_caller", keepCaller},     {nullptr, nullptr},
    };
    luaL_newlib(state, natives);
}

} // namespace mortise::factorio
