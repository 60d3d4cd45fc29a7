#pragma once

#include "check/Index.h"

namespace mortise::check {

/// For each mod, whether the rules might now find something else in it than they did with `before`.
std::vector<bool> staleMods(const Index& before, const Index& now);

} // namespace mortise::check
