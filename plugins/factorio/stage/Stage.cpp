#include "Stage.h"

#include "Natives.h"
#include "Values.h"
#include "base/Text.h"
#include "base/Tr.h"
#include "vm/Tables.h"

#include <QResource>

#include <charconv>

namespace mortise::factorio {
namespace {

// Keys in Lua's registry.
constexpr const char* environmentKey = "environment";
constexpr const char* keptKey = "kept";

void pushOwnChunk(lua_State* state, const QString& name)
{
    const QByteArray code = QResource(u":/lua/%1.lua"_s.arg(name)).uncompressedData();
    if (!loadChunk(state, toView(code), ('=' + name.toStdString()).c_str(), "t"))
        lua_error(state);
}

} // namespace

void Stage::open(ValueView game)
{
    state = nullptr;
    m_history.reset();
    m_context.calls.forgetNames();
    state = m_heap.newState();
    if (!state)
        throw StageFault{.message = Tr::tr("The system has too little memory for the memory limit.").toStdString()};
    protect(m_context.sources.file(0), [&] {
        lua_newtable(state);
        m_history.emplace(*this, m_context.sources, *state->top[-1].table);
        lua_setfield(state, LUA_REGISTRYINDEX, keptKey);
        pushOwnChunk(state, u"environment"_s);
        pushValue(state, game);
        pushNatives(state);
        for (const QString& part : {u"defines"_s, u"helpers"_s, u"serpent"_s, u"pack"_s}) {
            pushOwnChunk(state, part);
            lua_setfield(state, -2, qPrintable(part));
        }
        lua_call(state, 2, 1);
        lua_setfield(state, LUA_REGISTRYINDEX, environmentKey);
    });
}

TValue Stage::callEnvironment(const char* function, ValueView argument)
{
    std::array<TValue, 3> results{};
    protect(m_context.sources.file(0), [&] {
        lua_getfield(state, LUA_REGISTRYINDEX, environmentKey);
        lua_getfield(state, -1, function);
        pushValue(state, argument);
        lua_call(state, 1, int(results.size()));
        std::copy(state->top - results.size(), state->top, results.begin());
    });
    if (const Table* faulty = results[2].toTable())
        throw StageFault{
            m_context.sources.file(faulty->birth.file).mod, std::string(results[1].toText()), {{faulty->birth}}};
    return results[0];
}

void Stage::runEntry(const SourceFile& file)
{
    callEnvironment("forget_modules");
    if (!m_context.setup.isTimedPerLoad)
        m_context.time.restart();
    protect(file, [&] {
        pushFile(file);
        lua_call(state, 0, 0);
    });
    protect(file, [&] {
        lua_pushglobaltable(state);
        const Table* data = tables::field(*state->top[-1].table, "data").toTable();
        m_history->update(data ? tables::field(*data, "raw").toTable() : nullptr, file);
    });
}

void Stage::pushFile(const SourceFile& file)
{
    if (m_context.sources.load(state, file))
        return;
    m_compilerMessage = state->top[-1].toText();
    const size_t line = m_compilerMessage.find(".lua:");
    m_notCompiled = {file.number};
    if (line != std::string::npos)
        std::from_chars(&m_compilerMessage[line + 5], std::to_address(m_compilerMessage.end()), m_notCompiled.line);
    lua_error(state);
}

Value Stage::evaluate(const StageMod* mod, std::string_view code)
{
    const ValueLimits& limits = m_context.setup.value;
    auto room = int64_t(limits.bytes / bytesPerValue);
    ValueBuilder out;
    protect({.mod = mod}, [&] {
        if (!loadChunk(state, std::string("return ").append(code), "=console", "t") &&
            !loadChunk(state, code, "=console", "t"))
            lua_error(state);
        const int below = lua_gettop(state) - 1;
        lua_call(state, 0, LUA_MULTRET);
        const std::span results(state->top - (lua_gettop(state) - below), state->top);
        const size_t opened = results.size() > 1 ? out.open(ValueView::Kind::Array) : 0;
        for (const TValue& result : results)
            addLuaValue(out, result, limits.depth - 1, room);
        if (opened)
            out.close(opened);
    });
    return out.value();
}

std::vector<BrokenReference> Stage::brokenReferences()
{
    std::vector<BrokenReference> broken;
    protect(m_context.sources.file(0), [&] {
        lua_getfield(state, LUA_REGISTRYINDEX, environmentKey);
        const Table& environment = *state->top[-1].table;
        broken = findBrokenReferences(state, *m_history, *tables::field(environment, "classes").table,
                                      tables::field(environment, "is_version_1").boolean);
    });
    return broken;
}

void Stage::restore(const Saved& saved)
{
    // A heap's state is always at the same address.
    m_heap.restore(saved.heap);
    m_history = saved.history;
}

void Stage::protect(const SourceFile& entry, const std::function<void()>& work)
{
    m_entry = &entry;
    m_openFiles = {&entry};
    m_fault.reset();
    m_isAbandoned = false;
    m_isTracing = m_context.setup.showsCalls && entry.mod;
    lua_pushcfunction(state, [](lua_State* failed) {
        Stage& stage = of(failed);
        if (!stage.m_isAbandoned) {
            const bool isText = lua_isstring(failed, 1) || luaL_getmetafield(failed, 1, "__tostring");
            stage.m_fault = stage.faultHere(
                isText ? luaL_tolstring(failed, 1, nullptr)
                       : Tr::tr("An error was raised with a %1 value.").arg(luaL_typename(failed, 1)).toStdString());
        }
        return 1;
    });
    lua_pushcfunction(state, [](lua_State* running) {
        (*static_cast<const std::function<void()>*>(lua_touserdata(running, 1)))();
        return 0;
    });
    lua_pushlightuserdata(state, const_cast<std::function<void()>*>(&work));
    setHook(m_heap.wantsCollection() ? LUA_MASKCOUNT : 0);
    if (entry.mod)
        m_context.calls.begin(*entry.mod);
    m_context.time.watch(state);
    const bool hasFailed = lua_pcall(state, 1, 0, 1) != LUA_OK || m_isAbandoned;
    m_context.time.watch(nullptr);
    if (entry.mod)
        m_context.calls.finish();
    if (hasFailed && !m_fault)
        m_fault = faultHere(std::string(state->top[-1].toText()));
    lua_settop(state, 0);
    m_entry = &m_context.sources.file(0);
    if (hasFailed)
        throw *m_fault;
}

StageFault Stage::faultHere(std::string message) const
{
    constexpr size_t mostFrames = 30;
    constexpr size_t longestMessage = 10'000;
    message.resize(std::min(message.size(), longestMessage));
    StageFault fault{m_entry->mod, std::move(message)};
    bool hasOwnFrame = false;
    for (CallInfo* call = state->call; call->previous; call = call->previous) {
        const Place place = call->place();
        const bool isOwn = m_context.sources.file(place.file).mod == m_entry->mod;
        if (!place.file || (fault.stack.size() >= mostFrames && (hasOwnFrame || !isOwn)))
            continue;
        hasOwnFrame |= isOwn;
        lua_Debug frame{.i_ci = call};
        lua_getinfo(state, "n", &frame);
        // Not translated, like the rest of Lua's messages.
        fault.stack.push_back({place, call->proto()->firstLine == 0 ? "in main chunk"
                                      : frame.name                  ? "in function '" + std::string(frame.name) + '\''
                                                                    : "in function ?"});
    }
    // A file that does not compile has no frame.
    if (m_notCompiled.file && fault.message == m_compilerMessage)
        fault.stack.insert(fault.stack.begin(), {m_notCompiled});
    if (fault.stack.empty() && m_entry->number)
        fault.stack.push_back({{m_entry->number}});
    return fault;
}

void Stage::abandon(const QString& message)
{
    if (!std::exchange(m_isAbandoned, true))
        m_fault = faultHere(message.toStdString());
    setHook(LUA_MASKCOUNT);
}

void Stage::setHook(int mask) const
{
    lua_sethook(state, hook, mask | (m_isTracing ? LUA_MASKCALL | LUA_MASKRET : 0), 1);
}

void Stage::hook(lua_State* state, lua_Debug* event)
{
    Stage& stage = of(state);
    StageContext& context = stage.m_context;
    if (event->event == LUA_HOOKRET)
        return context.calls.returned(state);
    if (event->event != LUA_HOOKCOUNT)
        return context.calls.called(state, *event);
    if (context.time.isUsedUp())
        stage.abandon(Tr::tr("It was still running after %1 s, which is the limit.").arg(context.setup.seconds));
    if (stage.m_isAbandoned) {
        lua_pushnil(state);
        lua_error(state);
    }
    stage.setHook(0);
    stage.collect();
}

void Stage::collect()
{
    m_heap.collect(state);
    m_context.calls.forgetNames();
}

Place Stage::currentPlace() const
{
    // Deep recursion must not make each new table slow.
    int framesLeft = 64;
    for (const CallInfo* call = state->call; call->previous && m_entry->mod && framesLeft-- > 0;
         call = call->previous) {
        if (call->proto() && m_context.sources.file(call->proto()->file).mod == m_entry->mod)
            return call->place();
    }
    return {m_entry->number};
}

void Stage::willWrite(Table& table, const TValue& key)
{
    m_history->willWrite(table, key);
}

void Stage::collectSoon()
{
    if (state)
        setHook(LUA_MASKCOUNT);
}

void Stage::ranOutOfMemory()
{
    if (state)
        abandon(Tr::tr("The mods take more than %1 MiB of memory, which is the limit.")
                    .arg(m_context.setup.memoryBytes >> 20));
}

} // namespace mortise::factorio
