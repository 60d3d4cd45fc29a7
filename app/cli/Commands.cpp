#include "Command.h"

namespace mortise::cli {

Command resolveCommand();
Command graphCommand();

std::vector<Command> commands()
{
    return {
        resolveCommand(),
        graphCommand(),
    };
}

} // namespace mortise::cli
