#include "platform/Console.h"

#include <unistd.h>

namespace mortise::platform {

bool isTerminal(std::FILE* stream)
{
    return ::isatty(::fileno(stream)) != 0;
}

} // namespace mortise::platform
