#include "Command.h"

namespace mortise::cli {

Command checkCommand();
Command resolveCommand();
Command graphCommand();
Command undoCommand();

std::vector<Command> commands()
{
    return {
        checkCommand(),
        resolveCommand(),
        graphCommand(),
        undoCommand(),
    };
}

} // namespace mortise::cli
