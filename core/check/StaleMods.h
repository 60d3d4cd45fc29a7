#pragma once

#include "semantics/Index.h"

namespace mortise::check {

using namespace semantics;

/// For each mod, whether the rules might now find something else in it than they did with `before`.
std::vector<bool> staleMods(const Index& before, const Index& now);

} // namespace mortise::check
