#pragma once

#include <cstdio>

namespace mortise::posix {

bool isTerminal(std::FILE* stream);

} // namespace mortise::posix
