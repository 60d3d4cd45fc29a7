#pragma once

#include "runtime/lua/debug/Frames.h"

namespace mortise::lua {

/// Works out watches, hovers and conditions without a trace in the run. They run in a Lua state of their own, in which
/// the run's tables are stand-ins that can only be read, and its functions cannot be called.
class Looker {
public:
    explicit Looker(LuaVm& vm);
    ~Looker();
    Q_DISABLE_COPY_MOVE(Looker)

    /// Also pushes the value onto the VM's side thread if it is an object of the run, and else nil.
    /// It may leave more below that.
    Result<Variable> look(const Frame& frame, std::string_view expression);
    /// Whether the code compiles, as an expression or as statements.
    Result<> checkSyntax(std::string_view code);

private:
    static Looker& of(lua_State* L) { return **static_cast<Looker**>(lua_getextraspace(L)); }
    static void* allocate(void* looker, void* block, size_t oldSize, size_t size);
    static int open(lua_State* L);
    static int readName(lua_State* L);
    static int readField(lua_State* L);
    static int readRawField(lua_State* L);
    static int nextField(lua_State* L);

    void adoptStandard(const char* library, const char* name);
    /// Pops a value of the run, and pushes its copy or stand-in.
    void import(lua_State* L);
    /// Pushes the run's value for a stand-in or for what needs no memory. False for anything else.
    bool pushOriginal(lua_State* L, int index);
    /// Replaces the run's table on top of the stack with its field under the key at that index.
    void index(lua_State* L, int key, bool inherits);

    lua_State* m_run;
    /// The allocator counts these from before the state exists.
    size_t m_bytes = 0;
    lua_State* m_state;
    const Frame* m_frame = nullptr;
    /// The run's harmless standard functions, and ours for them.
    std::map<lua_CFunction, lua_CFunction> m_standard;
};

} // namespace mortise::lua
