#pragma once

#include "runtime/lua/LuaMod.h"

namespace mortise::lua {

/// A handler that is a Lua function.
class LuaHandler : public Handler {
public:
    LuaHandler(LuaMod& mod, std::string name) : Handler(std::move(name)), m_mod(mod) {}

    MaybeFault invoke(ValueView argument, ValueBuilder* result) override;

    /// Looks the function up now, and gives the type of what it pushed.
    virtual int pushFunction(lua_State* L) const = 0;
    QString missingMessage() const;

protected:
    /// Gives their number.
    virtual int pushArguments(lua_State* L, ValueView argument) const;
    /// Calls the function, which is on the stack with its arguments, and adds what it returns to `result`.
    virtual void callForResult(lua_State* L, int argumentCount, ValueBuilder& result) const;
    void addResult(lua_State* L, int index, ValueBuilder& result) const;

    LuaMod& m_mod;
};

/// The function that has this name among the mod's globals at each use.
HandlerPtr namedHandler(LuaMod& mod, std::string_view name);

/// Answers `call_service`, whose two arguments are on the stack, where a Lua mod's plain named service is ready for it
/// and no record is wanted. Otherwise it does nothing, and gives false.
bool callBetweenLuaMods(lua_State* L, LuaMod& caller, std::string_view name);

/// Pops a table, to which each event is then appended. Its field `n` counts them.
HandlerPtr queueingHandler(lua_State* L, LuaMod& mod, std::string_view name);

} // namespace mortise::lua
