#include "Command.h"

namespace mortise::cli {

Command checkCommand();
Command resolveCommand();
Command graphCommand();
Command usesCommand();
Command lspCommand();
Command debugCommand();
Command runCommand();
Command testCommand();
Command newCommand();
Command docsCommand();
Command annotationsCommand();
Command extractCommand();
Command renameCommand();
Command diffCommand();
Command gamesCommand();
Command playCommand();
Command librariesCommand();
Command listCommand();
Command enableCommand();
Command disableCommand();
Command chooseCommand();
Command fixCommand();
Command searchCommand();
Command installCommand();
Command updateCommand();
Command removeCommand();
Command undoCommand();
Command redoCommand();
Command profileCommand();
Command applyCommand();
Command bisectCommand();
Command blameCommand();
Command crashCommand();
Command settingsCommand();
Command packCommand();

std::vector<Command> commands()
{
    return {
        checkCommand(),  resolveCommand(),   graphCommand(),  usesCommand(),        runCommand(),
        testCommand(),   newCommand(),       docsCommand(),   annotationsCommand(), lspCommand(),
        debugCommand(),  extractCommand(),   renameCommand(), diffCommand(),        gamesCommand(),
        playCommand(),   librariesCommand(), listCommand(),   enableCommand(),      disableCommand(),
        chooseCommand(), fixCommand(),       searchCommand(), installCommand(),     updateCommand(),
        removeCommand(), undoCommand(),      redoCommand(),   profileCommand(),     applyCommand(),
        bisectCommand(), blameCommand(),     crashCommand(),  settingsCommand(),    packCommand(),
    };
}

} // namespace mortise::cli
