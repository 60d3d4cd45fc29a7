#include "Command.h"

namespace mortise::cli {

Command resolveCommand();
Command graphCommand();
Command undoCommand();

std::vector<Command> commands()
{
    return {
        resolveCommand(),
        graphCommand(),
        undoCommand(),
    };
}

} // namespace mortise::cli
