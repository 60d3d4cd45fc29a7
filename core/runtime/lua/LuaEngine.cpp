#include "runtime/lua/LuaEngine.h"

#include "base/Text.h"
#include "base/Tr.h"
#include "runtime/lua/LuaMod.h"
#include "runtime/lua/Repeatable.h"
#include "runtime/lua/api/Natives.h"

#include <clocale>

namespace mortise::lua {
namespace {

/// Without the runtime's own frames.
QString tidyTraceback(std::string_view traceback)
{
    QStringList lines = toQString(traceback).split(u'\n');
    const QString library = u'\t' + toQString(libraryChunk.substr(1));
    lines.removeIf([&](const QString& line) { return line.startsWith(library) || line == u"\t[C]: in ?"; });
    return lines.size() > 1 ? lines.join(u'\n') : QString();
}

} // namespace

LuaEngine::Scratch::Scratch(LuaEngine& engine)
    : m_engine(engine),
      m_builder(engine.m_scratchInUse < engine.m_scratch.size()
                    ? *engine.m_scratch[engine.m_scratchInUse]
                    : *engine.m_scratch.emplace_back(std::make_unique<ValueBuilder>()))
{
    ++engine.m_scratchInUse;
}

LuaEngine::Scratch::~Scratch()
{
    m_builder.clear();
    --m_engine.m_scratchInUse;
}

LuaEngine::Resumed::Resumed(lua_State* from, lua_State* thread) : m_engine(of(from))
{
    m_engine.m_threads.push_back(thread);
    m_engine.m_thread.store(thread, std::memory_order_relaxed);
}

LuaEngine::Resumed::~Resumed()
{
    // A hook reaches one coroutine only, so one that is still wanted is handed back.
    const bool wasInterrupted = lua_gethookmask(m_engine.m_threads.back()) != 0;
    m_engine.m_threads.pop_back();
    m_engine.m_thread.store(m_engine.m_threads.back(), std::memory_order_relaxed);
    if (wasInterrupted)
        m_engine.interrupt();
}

LuaEngine::LuaEngine(const RunOptions& options)
    : m_heap(*this, options.limits.memoryBytes),
      m_values(options.limits.value),
      m_state(newRepeatableState(Heap::allocate, &m_heap)),
      m_thread(m_state),
      m_threads{m_state}
{
    Q_CHECK_PTR(m_state);
    *static_cast<LuaEngine**>(lua_getextraspace(m_state)) = this;
    // Qt adopts the user's locale, by which Lua would print 1,5 and sort strings differently on each machine.
    for (const int category : {LC_NUMERIC, LC_COLLATE, LC_TIME})
        std::setlocale(category, "C");
}

LuaEngine::~LuaEngine()
{
    m_bus = nullptr;
    lua_sethook(m_state, nullptr, 0, 0);
    lua_close(m_state);
}

MaybeFault LuaEngine::open()
{
    return protect([this](lua_State* L) {
        // Most of the heap is the mods' code, which a generational collector seldom visits. Waiting for it to
        // grow by half, not by a fifth, lets more of the copied values die young.
        lua_gc(L, LUA_GCGEN, 50, 0);
        lua_newtable(L);
        m_shared = luaL_ref(L, LUA_REGISTRYINDEX);
        pushEngineNatives(L);
        m_values.open(L);
        lua_pushvalue(L, -1);
        m_natives = luaL_ref(L, LUA_REGISTRYINDEX);
        lua_getfield(L, -1, "include");
        lua_pushliteral(L, "main");
        lua_call(L, 1, 1);
        m_library = luaL_ref(L, LUA_REGISTRYINDEX);
    });
}

void LuaEngine::pushLibrary(lua_State* L, const char* name) const
{
    pushRef(L, m_library);
    lua_getfield(L, -1, name);
    lua_replace(L, -2);
}

std::unique_ptr<ModCode> LuaEngine::createCode(ModHost& host)
{
    m_bus = &host.bus();
    auto mod = std::make_unique<LuaMod>(*this, host);
    m_mods.push_back(mod.get());
    return mod;
}

void LuaEngine::remove(const LuaMod& mod)
{
    std::erase(m_mods, &mod);
    std::erase(m_finalizing, &mod);
    m_foreignGlobals.forgetSearches();
    m_renderStep.removeAll(mod);
    m_heartbeat.removeAll(mod);
}

void LuaEngine::finalizeLater(LuaMod& mod)
{
    m_finalizing.push_back(&mod);
}

void LuaEngine::heartbeat()
{
    m_heartbeat.run();
    for (LuaMod* mod : std::exchange(m_finalizing, {}))
        mod->runCallback([mod](lua_State* L) { mod->control(L, "finalize", 0, 0); });
}

void LuaEngine::interrupt() noexcept
{
    lua_sethook(thread(), attend, LUA_MASKCOUNT, 1);
}

/// The hook, which is set only while something is amiss. Raising at every instruction gets past any `pcall`.
void LuaEngine::attend(lua_State* L, lua_Debug*)
{
    LuaEngine& engine = of(L);
    if (engine.m_heap.needsCheck())
        engine.m_heap.check(L);
    if (!engine.m_bus->stack().mustUnwind())
        return lua_sethook(L, nullptr, 0, 0);
    const bool isOverdue = engine.m_bus->stack().isOverdue();
    if (isOverdue)
        engine.m_bus->noteOverdue(engine.faultHere(L, {}));
    engine.pushShared(L);
    lua_pushboolean(L, false);
    lua_setfield(L, -2, "system");
    fail(L, isOverdue ? Tr::tr("The callback is out of time.") : Tr::tr("A mod in this call has stopped."));
}

Fault LuaEngine::faultHere(lua_State* L, const QString& message) const
{
    const SourceLine where = runningLine(L);
    luaL_traceback(L, L, nullptr, 0);
    Fault fault{message, toQString(where.file), where.line, tidyTraceback(textAt(L, -1))};
    lua_pop(L, 1);
    return fault;
}

int LuaEngine::describeError(lua_State* L)
{
    constexpr size_t longestMessage = size_t(64) << 10;
    LuaEngine& engine = of(L);
    QString message;
    // Hooks are off while an error from one is handled, so then no mod's code may run here.
    const bool mayRunCode = engine.m_bus && !engine.m_bus->stack().mustUnwind();
    if (lua_isstring(L, 1) || (mayRunCode && luaL_callmeta(L, 1, "__tostring") && lua_isstring(L, -1))) {
        message = toQString(textAt(L, -1).substr(0, longestMessage));
    } else if (lua_isnil(L, 1)) {
        message = Tr::tr("An error was raised with no message.");
    } else {
        ValueBuilder shown;
        engine.m_values.show(L, 1, shown, 100);
        message = toQString(std::string_view(shown.view().toJson()).substr(0, longestMessage));
    }
    engine.m_fault = engine.faultHere(L, message + engine.m_foreignGlobals.hint(engine, L, message));
    return 1;
}

int LuaEngine::runJob(lua_State* L)
{
    const Job job = of(L).m_job;
    job.run(L, job.data);
    return 0;
}

MaybeFault LuaEngine::popFault(lua_State* L, int status)
{
    MaybeFault fault = std::exchange(m_fault, {});
    if (status != LUA_ERRRUN || !fault)
        fault = Fault{lua_type(L, -1) == LUA_TSTRING ? toQString(textAt(L, -1)) : QString()};
    lua_pop(L, 1);
    return fault;
}

MaybeFault LuaEngine::callProtected(lua_State* L, int arguments, int results)
{
    const int handler = lua_gettop(L) - arguments;
    lua_pushcfunction(L, describeError);
    lua_insert(L, handler);
    const int status = lua_pcall(L, arguments, results, handler);
    lua_remove(L, handler);
    return status == LUA_OK ? MaybeFault() : popFault(L, status);
}

MaybeFault LuaEngine::protectCall(Job job)
{
    lua_State* L = thread();
    if (!lua_checkstack(L, 3))
        return Fault{Tr::tr("Lua's stack is full.")};
    m_job = job;
    lua_pushcfunction(L, describeError);
    lua_pushcfunction(L, runJob);
    const int status = lua_pcall(L, 0, 0, -2);
    MaybeFault fault = status == LUA_OK ? MaybeFault() : popFault(L, status);
    lua_pop(L, 1);
    if (m_heap.needsCheck()) [[unlikely]]
        protect([this](lua_State* state) { m_heap.check(state); });
    return fault;
}

} // namespace mortise::lua
