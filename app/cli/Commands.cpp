#include "Command.h"

namespace mortise::cli {

Command resolveCommand();

std::vector<Command> commands()
{
    return {
        resolveCommand(),
    };
}

} // namespace mortise::cli
