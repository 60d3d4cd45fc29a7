#pragma once

#include "runtime/ScriptDebugger.h"
#include "runtime/lua/Stack.h"

/// Reads Lua's values without a trace in the run: no metamethod runs, and nothing is allocated in Lua's heap, not even
/// the string of a key. Any allocation would move later objects, and so change the order of `pairs`.
namespace mortise::lua {

/// Pushes the field of that name, and gives its type. Nil for anything but a table.
int pushRawField(lua_State* L, int table, std::string_view name);

/// `name`, `[1]` or `["a b"]`.
std::string keyName(lua_State* L, int index);

/// Gets a child's name, with its value on top of the stack and, for a table's, its key below. True ends the visit.
using ChildVisitor = std::function<bool(std::string_view name)>;

/// Visits a table's fields and metatable, or the upvalues of a mod's function. If the visitor ends it, this gives true
/// and leaves the stack as the visitor had it.
bool visitChildren(lua_State* L, int index, const ChildVisitor& visit);
constexpr std::string_view metatableChild = "(metatable)";

Variable describeValue(lua_State* L, int index);

/// Whether the user wrote a variable of that name, and not Lua or the rewriting for hooks.
bool isUsersVariable(std::string_view name);
/// The file of a function whose "S" fields are filled in. Empty for the runtime's own, and for a generated file, whose
/// name is in parentheses.
std::string_view usersFile(const lua_Debug& function);

} // namespace mortise::lua
