#pragma once

#include "bus/Bus.h"
#include "runtime/ModLanguage.h"
#include "runtime/lua/ForeignGlobals.h"
#include "runtime/lua/Schedule.h"
#include "runtime/lua/debug/LuaDebugger.h"
#include "runtime/lua/memory/Heap.h"
#include "runtime/lua/values/LuaValues.h"

namespace mortise::lua {

/// The one Lua state of a run, in which each mod has an environment.
class LuaVm final : public LanguageState {
public:
    /// A builder that keeps its memory from one use to the next.
    class Scratch {
    public:
        explicit Scratch(LuaVm& vm);
        ~Scratch();
        Q_DISABLE_COPY_MOVE(Scratch)

        ValueBuilder& operator*() const { return m_builder; }
        ValueBuilder* operator->() const { return &m_builder; }

    private:
        LuaVm& m_vm;
        ValueBuilder& m_builder;
    };

    /// While one exists, `thread` is the coroutine that runs.
    class Resumed {
    public:
        Resumed(lua_State* from, lua_State* thread);
        ~Resumed();
        Q_DISABLE_COPY_MOVE(Resumed)

    private:
        LuaVm& m_vm;
    };

    /// One call of `protect` that is under way.
    struct Entrance {
        /// The `CallStack::depth` at the time.
        int depth = 0;
        const Entrance* earlier = nullptr;
    };

    /// Lua makes room on the stack before it calls a hook, and any allocation would change the rest of the run. So each
    /// thread has this much from the start, in every run, and only a deep recursion can tell that it is being watched.
    static constexpr int mainThreadSlots = 4000;
    static constexpr int coroutineSlots = 160;
    static constexpr int sideThreadSlots = 2000;

    explicit LuaVm(const RunOptions& options);
    ~LuaVm() override;
    static LuaVm& of(lua_State* L) { return **static_cast<LuaVm**>(lua_getextraspace(L)); }

    /// Loads the runtime's own Lua files.
    MaybeFault open();

    std::unique_ptr<ModCode> createCode(ModHost& host) override;
    void renderStep() override { m_renderStep.run(); }
    void heartbeat() override;
    void interrupt() noexcept override;
    ScriptDebugger* debugger() override { return &m_debugger; }
    /// The one hook, which is set only while something is amiss or lines are watched.
    static void onHook(lua_State* L, lua_Debug* event);

    /// Runs `work(L)` on an empty stack, and turns an error of Lua's into a fault.
    template <class Work>
    MaybeFault protect(Work&& work)
    {
        return protectCall({[](lua_State* L, void* data) { (*static_cast<std::remove_cvref_t<Work>*>(data))(L); },
                            const_cast<std::remove_cvref_t<Work>*>(&work)});
    }
    /// Calls the function that lies under its arguments. It cannot yield, and on a fault it leaves no results.
    MaybeFault callProtected(lua_State* L, int arguments, int results);
    /// The same without moving the stack, for a caller that has put `pushErrorHandler` at the index `handler`.
    MaybeFault callWithHandler(lua_State* L, int handler, int arguments, int results);
    static void pushErrorHandler(lua_State* L) { lua_pushcfunction(L, describeError); }
    /// With the running line and a traceback.
    Fault faultHere(lua_State* L, const QString& message) const;

    lua_State* thread() const { return m_thread.load(std::memory_order_relaxed); }
    const std::vector<lua_State*>& runningThreads() const { return m_threads; }
    /// On which the debugger looks at values, so that the stacks of the run stay as they are.
    lua_State* sideThread() const { return m_sideThread; }
    const Entrance* newestEntrance() const { return m_entrance; }
    /// Whether a frame of that function is an `Entrance`.
    static bool isEntrance(lua_CFunction function) { return function == runJob; }
    /// Null until there is a mod.
    Bus* bus() const { return m_bus; }
    RunObserver* observer() const { return m_bus ? m_bus->observer() : nullptr; }
    LuaDebugger& luaDebugger() { return m_debugger; }
    const LuaValues& values() const { return m_values; }
    Schedule& renderSchedule() { return m_renderStep; }
    Schedule& heartbeatSchedule() { return m_heartbeat; }
    ForeignGlobals& foreignGlobals() { return m_foreignGlobals; }

    /// Oldest first.
    const std::vector<LuaMod*>& mods() const { return m_mods; }
    void remove(const LuaMod& mod);
    /// The mod has objects whose finalizers should run at the end of the frame.
    void finalizeLater(LuaMod& mod);

    /// Pushes a field of what lua/runtime/main.lua returned.
    void pushLibrary(lua_State* L, const char* name) const;
    /// Pushes the table in which rewritten code notes its call site, and the running system is kept.
    void pushShared(lua_State* L) const { pushRef(L, m_shared); }
    std::array<int, 4> sharedRoots() const { return {LUA_RIDX_GLOBALS, m_shared, m_library, m_natives}; }

private:
    struct Job {
        void (*run)(lua_State*, void*);
        void* data;
    };

    MaybeFault protectCall(Job job);
    MaybeFault popFault(lua_State* L, int status);
    static int runJob(lua_State* L);
    static int describeError(lua_State* L);
    void attend(lua_State* L);

    Heap m_heap;
    LuaValues m_values;
    lua_State* m_state;
    std::atomic<lua_State*> m_thread;
    std::vector<lua_State*> m_threads;
    lua_State* m_sideThread = nullptr;
    Bus* m_bus = nullptr;
    const Entrance* m_entrance = nullptr;
    Job m_job{};
    MaybeFault m_fault;
    int m_shared = LUA_NOREF;
    int m_natives = LUA_NOREF;
    int m_library = LUA_NOREF;
    std::vector<LuaMod*> m_mods;
    std::vector<LuaMod*> m_finalizing;
    Schedule m_renderStep;
    Schedule m_heartbeat;
    ForeignGlobals m_foreignGlobals;
    LuaDebugger m_debugger{*this};
    std::vector<std::unique_ptr<ValueBuilder>> m_scratch;
    size_t m_scratchInUse = 0;
};

} // namespace mortise::lua
