#pragma once

#include "syntax/Tree.h"

#include <string>

namespace mortise::syntax {

/// The value of a Number node's text.
double numberValue(std::string_view text);

bool isNumber(std::string_view text, Dialect dialect);

/// Whether `text` can be written as a bare name, as in `a.name`.
bool isName(std::string_view text);

/// Appends what the escape at `at`, just past its backslash, stands for, and moves past it. False when it is invalid.
bool readEscape(const char*& at, Dialect dialect, std::string& value);

} // namespace mortise::syntax
