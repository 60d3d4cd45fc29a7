#pragma once

#include <string_view>

namespace mortise::lua {

/// The line at which a breakpoint on `line` stops: the first from there on that has code. On the head of a function
/// that is the first line of its body. 0 when there is none, or when the text does not compile.
int lineWithCode(std::string_view text, int line);

} // namespace mortise::lua
