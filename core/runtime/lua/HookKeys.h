#pragma once

#include "base/SourceText.h"
#include "runtime/lua/Stack.h"

namespace mortise::lua {

/// Rewrites a file so that a hook can tell by which chain of calls it was reached. Lines keep their numbers.
///
/// Each call site has a 64-bit key. A function reads the path so far as it starts, and just before each of its calls
/// leaves that path, mixed with the call's key, in the shared table. That is a few instructions, and no call into C.
///
/// The result takes the shared table and the functions `mark` and `markAndPass`, and returns the file as a function.
/// It is nothing when the file does not parse. `name` is the file's, for the keys.
std::optional<std::string> withHookKeys(const SourceText& source, std::string_view name);

/// The name under which a rewritten file declared the function on top of the stack; empty for none.
std::string declaredName(lua_State* L);

} // namespace mortise::lua
