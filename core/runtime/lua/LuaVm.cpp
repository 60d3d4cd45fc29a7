#include "runtime/lua/LuaVm.h"

#include "base/Text.h"
#include "base/Tr.h"
#include "runtime/lua/LuaMod.h"
#include "runtime/lua/Repeatable.h"
#include "runtime/lua/api/Natives.h"
#include "runtime/lua/debug/LineHooks.h"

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

LuaVm::Scratch::Scratch(LuaVm& vm)
    : m_vm(vm),
      m_builder(vm.m_scratchInUse < vm.m_scratch.size() ? *vm.m_scratch[vm.m_scratchInUse]
                                                        : *vm.m_scratch.emplace_back(std::make_unique<ValueBuilder>()))
{
    ++vm.m_scratchInUse;
}

LuaVm::Scratch::~Scratch()
{
    m_builder.clear();
    --m_vm.m_scratchInUse;
}

LuaVm::Resumed::Resumed(lua_State* from, lua_State* thread) : m_vm(of(from))
{
    m_vm.m_threads.push_back(thread);
    m_vm.m_thread.store(thread, std::memory_order_relaxed);
    m_vm.m_debugger.followWatch();
}

LuaVm::Resumed::~Resumed()
{
    // A hook reaches one coroutine only, so one that is still wanted is handed back.
    const bool wasInterrupted = (lua_gethookmask(m_vm.m_threads.back()) & LUA_MASKCOUNT) != 0;
    m_vm.m_threads.pop_back();
    m_vm.m_thread.store(m_vm.m_threads.back(), std::memory_order_relaxed);
    m_vm.m_debugger.followWatch();
    if (wasInterrupted)
        m_vm.interrupt();
}

LuaVm::LuaVm(const RunOptions& options)
    : m_heap(*this, options.limits.memoryBytes),
      m_values(options.limits.value),
      m_state(newRepeatableState(Heap::allocate, &m_heap)),
      m_thread(m_state),
      m_threads{m_state}
{
    Q_CHECK_PTR(m_state);
    *static_cast<LuaVm**>(lua_getextraspace(m_state)) = this;
    // Qt adopts the user's locale, by which Lua would print 1,5 and sort strings differently on each machine.
    for (const int category : {LC_NUMERIC, LC_COLLATE, LC_TIME})
        std::setlocale(category, "C");
}

LuaVm::~LuaVm()
{
    m_bus = nullptr;
    lua_sethook(m_state, nullptr, 0, 0);
    lua_close(m_state);
}

MaybeFault LuaVm::open()
{
    // Room that is asked for outside any call is never taken back.
    lua_checkstack(m_state, mainThreadSlots);
    return protect([this](lua_State* L) {
        // Most of the heap is the mods' code, which a generational collector seldom visits. Waiting for it to
        // grow by half, not by a fifth, lets more of the copied values die young.
        lua_gc(L, LUA_GCGEN, 50, 0);
        lua_newtable(L);
        m_shared = luaL_ref(L, LUA_REGISTRYINDEX);
        m_sideThread = lua_newthread(L);
        luaL_ref(L, LUA_REGISTRYINDEX);
        luaL_checkstack(m_sideThread, sideThreadSlots, nullptr);
        pushVmNatives(L);
        m_values.open(L);
        lua_pushvalue(L, -1);
        m_natives = luaL_ref(L, LUA_REGISTRYINDEX);
        lua_getfield(L, -1, "include");
        lua_pushliteral(L, "main");
        lua_call(L, 1, 1);
        m_library = luaL_ref(L, LUA_REGISTRYINDEX);
    });
}

void LuaVm::pushLibrary(lua_State* L, const char* name) const
{
    pushRef(L, m_library);
    lua_getfield(L, -1, name);
    lua_replace(L, -2);
}

std::unique_ptr<ModCode> LuaVm::createCode(ModHost& host)
{
    m_bus = &host.bus();
    auto mod = std::make_unique<LuaMod>(*this, host);
    m_mods.push_back(mod.get());
    return mod;
}

void LuaVm::remove(const LuaMod& mod)
{
    std::erase(m_mods, &mod);
    std::erase(m_finalizing, &mod);
    m_foreignGlobals.forgetSearches();
    m_renderStep.removeAll(mod);
    m_heartbeat.removeAll(mod);
}

void LuaVm::finalizeLater(LuaMod& mod)
{
    m_finalizing.push_back(&mod);
}

void LuaVm::heartbeat()
{
    m_heartbeat.run();
    for (LuaMod* mod : std::exchange(m_finalizing, {}))
        mod->runCallback([mod](lua_State* L) { mod->control(L, "finalize", 0, 0); });
}

void LuaVm::interrupt() noexcept
{
    lua_sethook(thread(), onHook, lua_gethookmask(thread()) | LUA_MASKCOUNT, 1);
}

void LuaVm::onHook(lua_State* L, lua_Debug* event)
{
    LuaVm& vm = of(L);
    if (event->event == LUA_HOOKCOUNT)
        vm.attend(L);
    else
        onLineHook(L, *event, *vm.observer());
}

/// Raising at every instruction gets past any `pcall`.
void LuaVm::attend(lua_State* L)
{
    if (m_heap.needsCheck())
        m_heap.check(L);
    if (observer() && observer()->isAttentionDue)
        observer()->attend();
    if (!m_bus->stack().mustUnwind())
        return lua_sethook(L, onHook, lua_gethookmask(L) & ~LUA_MASKCOUNT, 0);
    const bool isOverdue = m_bus->stack().isOverdue();
    if (isOverdue)
        m_bus->noteOverdue(faultHere(L, {}));
    pushShared(L);
    lua_pushboolean(L, false);
    lua_setfield(L, -2, "system");
    fail(L, isOverdue ? Tr::tr("The callback is out of time.") : Tr::tr("A mod in this call has stopped."));
}

Fault LuaVm::faultHere(lua_State* L, const QString& message) const
{
    const SourceLine where = runningLine(L);
    luaL_traceback(L, L, nullptr, 0);
    Fault fault{message, toQString(where.file), where.line, tidyTraceback(textAt(L, -1))};
    lua_pop(L, 1);
    return fault;
}

int LuaVm::describeError(lua_State* L)
{
    constexpr size_t longestMessage = size_t(64) << 10;
    LuaVm& vm = of(L);
    QString message;
    // Hooks are off while an error from one is handled, so then no mod's code may run here.
    const bool mayRunCode = vm.m_bus && !vm.m_bus->stack().mustUnwind();
    if (lua_isstring(L, 1) || (mayRunCode && luaL_callmeta(L, 1, "__tostring") && lua_isstring(L, -1))) {
        message = toQString(textAt(L, -1).substr(0, longestMessage));
    } else if (lua_isnil(L, 1)) {
        message = Tr::tr("An error was raised with no message.");
    } else {
        ValueBuilder shown;
        vm.m_values.show(L, 1, shown, 100);
        message = toQString(std::string_view(shown.view().toJson()).substr(0, longestMessage));
    }
    message += vm.m_foreignGlobals.hint(vm, L, message);
    if (vm.observer())
        vm.m_debugger.reportError(L, message.toStdString());
    vm.m_fault = vm.faultHere(L, message);
    return 1;
}

int LuaVm::runJob(lua_State* L)
{
    const Job job = of(L).m_job;
    job.run(L, job.data);
    return 0;
}

MaybeFault LuaVm::popFault(lua_State* L, int status)
{
    MaybeFault fault = std::exchange(m_fault, {});
    if (status != LUA_ERRRUN || !fault)
        fault = Fault{lua_type(L, -1) == LUA_TSTRING ? toQString(textAt(L, -1)) : QString()};
    lua_pop(L, 1);
    return fault;
}

MaybeFault LuaVm::callProtected(lua_State* L, int arguments, int results)
{
    const int handler = lua_gettop(L) - arguments;
    pushErrorHandler(L);
    lua_insert(L, handler);
    MaybeFault fault = callWithHandler(L, handler, arguments, results);
    lua_remove(L, handler);
    return fault;
}

MaybeFault LuaVm::callWithHandler(lua_State* L, int handler, int arguments, int results)
{
    const int status = lua_pcall(L, arguments, results, handler);
    return status == LUA_OK ? MaybeFault() : popFault(L, status);
}

MaybeFault LuaVm::protectCall(Job job)
{
    lua_State* L = thread();
    if (!lua_checkstack(L, 3))
        return Fault{Tr::tr("Lua's stack is full.")};
    m_job = job;
    lua_pushcfunction(L, describeError);
    lua_pushcfunction(L, runJob);
    const Entrance entrance{m_bus ? m_bus->stack().depth() : 0, m_entrance};
    m_entrance = &entrance;
    const int status = lua_pcall(L, 0, 0, -2);
    m_entrance = entrance.earlier;
    MaybeFault fault = status == LUA_OK ? MaybeFault() : popFault(L, status);
    lua_pop(L, 1);
    if (m_heap.needsCheck()) [[unlikely]]
        protect([this](lua_State* state) { m_heap.check(state); });
    return fault;
}

} // namespace mortise::lua
