#pragma once

#include <cstdio>

namespace mortise::platform {

bool isTerminal(std::FILE* stream);

} // namespace mortise::platform
