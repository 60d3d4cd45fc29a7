#include "base/posix/Console.h"

#include <unistd.h>

namespace mortise::posix {

bool isTerminal(std::FILE* stream)
{
    return ::isatty(::fileno(stream)) != 0;
}

} // namespace mortise::posix
