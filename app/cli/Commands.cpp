#include "Command.h"

namespace mortise::cli {

Command checkCommand();
Command resolveCommand();
Command graphCommand();
Command runCommand();
Command undoCommand();

std::vector<Command> commands()
{
    return {
        checkCommand(),
        resolveCommand(),
        graphCommand(),
        runCommand(),
        undoCommand(),
    };
}

} // namespace mortise::cli
