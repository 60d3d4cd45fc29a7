#pragma once

#include <cstdint>
#include <optional>
#include <string_view>

namespace mortise::syntax {

/// The value of a Number node's text.
double numberValue(std::string_view text);

/// Whether `text` can be written as a bare name, as in `a.name`.
bool isName(std::string_view text);

} // namespace mortise::syntax
