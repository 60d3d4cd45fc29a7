#pragma once

#include "runtime/lua/LuaVm.h"
#include "runtime/lua/debug/Listings.h"

namespace mortise::lua {

/// The mod's Lua files, its tests aside.
QStringList runnableFiles(const Mod& mod);

/// A mod's Lua code. Most of its behaviour is in lua/runtime/main.lua, whose table for it is called its control.
class LuaMod final : public ModCode {
public:
    LuaMod(LuaVm& vm, ModHost& host);
    ~LuaMod() override;
    Q_DISABLE_COPY_MOVE(LuaMod)

    MaybeFault compile(const Mod& mod) override;
    MaybeFault run() override;
    MaybeFault bind(const Contract& contract) override;
    MaybeFault call(Callback callback) override;
    MaybeFault cleanUp() override;
    bool needsColdReload() const override { return m_isDiscarded; }

    MaybeFault evaluate(std::string_view code, ValueBuilder& result) override;
    SourceLine currentLine() override { return runningLine(m_vm.thread()); }
    Value systems() override { return list(listSystems); }
    Value scenes() override { return list(listScenes); }
    bool pauseSystem(std::string_view key, bool paused) override;
    MaybeFault playScene(std::string_view id, ValueView cast) override;

    LuaVm& vm() const { return m_vm; }
    ModHost& host() const { return m_host; }
    Member& member() const { return m_member; }

    /// Runs `work(L)` as a callback of this mod, if it is running.
    void runCallback(auto work)
    {
        if (m_member.state == Member::State::Running)
            m_host.bus().runCallback(m_host.party(), [&] { return m_vm.protect(work); });
    }
    /// Calls a function of its control with the arguments on top of the stack.
    void control(lua_State* L, const char* function, int arguments, int results) const;
    /// Nil while it has none.
    void pushGlobals(lua_State* L) const { pushRef(L, m_globals); }
    /// Gives the value's type.
    int pushGlobal(lua_State* L, const GlobalPath& path, GlobalPath::Access access = GlobalPath::Access::Usual) const;

    /// For the mod's own `load`. Pushes a function over the globals at that index, or else Lua's message.
    bool loadChunk(lua_State* L, std::string_view text, const std::string& name, int globals) const;

    /// Pops a value and keeps it in the registry, as one of the mod's roots.
    int keep(lua_State* L);
    void release(int ref);
    const std::set<int>& roots() const { return m_roots; }
    /// Those that it has compiled, as chunks name them.
    const std::set<std::string>& files() const { return m_files; }
    /// Frees its state. Only a cold reload brings it back.
    void discard(lua_State* L);

private:
    void create(lua_State* L);
    MaybeFault load(lua_State* L, const SourceText& source, const std::string& chunkName, bool keyed) const;
    MaybeFault compileFiles(lua_State* L, const Mod& mod);
    Value list(Value (*read)(lua_State*, const LuaValues&)) const;

    LuaVm& m_vm;
    ModHost& m_host;
    Member& m_member;
    /// Inside the userdata by which the mod's functions find it. They may outlive it, and then find null.
    LuaMod** m_handle = nullptr;
    int m_handleRef = LUA_NOREF;
    int m_globals = LUA_NOREF;
    int m_control = LUA_NOREF;
    std::set<int> m_roots;
    std::set<std::string> m_files;
    /// Each contract's `impl` table.
    QHash<QString, int> m_implementations;
    bool m_hasRun = false;
    bool m_isKeyed = false;
    bool m_isDiscarded = false;
};

} // namespace mortise::lua
