#include "runtime/lua/api/LibraryMessages.h"

#include "base/Text.h"
#include "base/Tr.h"

namespace mortise::lua {

QString libraryMessage(std::string_view id)
{
    const std::map<std::string_view, QString> sentences{
        {"callItAs", Tr::tr("Call it as %1.")},
        {"unnamedHandler",
         Tr::tr("The handler of mod '%1' for '%2' needs a name, so that it survives a reload. Give a global "
                "function, a field of a global table, or the name of one.")},
        {"requireCycle", Tr::tr("'%1' is required while it is still running: the files require each other.")},
        {"noFile", Tr::tr("Mod '%1' has no file '%2'. 'require' reaches only a mod's own files.")},
        {"noSeconds", Tr::tr("'%1' needs a number of seconds, but got %2.")},
        {"anonymousSystem",
         Tr::tr("Mod '%1' cannot schedule an anonymous function: a system's state is kept under its name. "
                "Declare it as 'local function name()'.")},
        {"outsideSystem",
         Tr::tr("'%1' was called outside a system of mod '%2'. A hook works only in its own mod's code while the "
                "system steps, and not in a coroutine.")},
        {"noScene", Tr::tr("There is no scene '%1'.")},
        {"noSceneId", Tr::tr("%1: A scene file must return a table with an 'id'.")},
        {"sceneStopped", Tr::tr("Scene '%1' cannot play, since its mod '%2' has stopped.")},
        {"badCast", Tr::tr("The cast of scene '%1' must be a table of roles.")},
        {"badEffect", Tr::tr("An effect of scene '%1' needs the strings 'service' and 'call'.")},
        {"unplayedRole", Tr::tr("The effect %1 of scene '%2' needs the role '%3', which nobody plays.")},
        {"surplusArgument",
         Tr::tr("The effect %1 of scene '%2' has too many arguments: the function takes none called '%3'.")},
    };
    return sentences.contains(id) ? sentences.at(id) : toQString(id);
}

} // namespace mortise::lua
