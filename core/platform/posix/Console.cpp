#include "platform/Console.h"

#include <unistd.h>

namespace mortise::platform {

Console::Console() = default;
Console::~Console() = default;

bool isTerminal(std::FILE* stream)
{
    return ::isatty(::fileno(stream)) != 0;
}

} // namespace mortise::platform
