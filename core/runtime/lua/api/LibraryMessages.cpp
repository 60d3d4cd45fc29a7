#include "runtime/lua/api/LibraryMessages.h"

#include "base/Text.h"
#include "base/Tr.h"

namespace mortise::lua {

QString libraryMessage(std::string_view id, const QStringList& words)
{
    if (id == "callItAs")
        return Tr::tr("Call it as %1.").arg(words.value(0));
    if (id == "unnamedHandler")
        return Tr::tr("The handler of mod '%1' for '%2' needs a name, so that it survives a reload. Give a global "
                      "function, a field of a global table, or the name of one.")
            .arg(words.value(0), words.value(1));
    if (id == "requireCycle")
        return Tr::tr("'%1' is required while it is still running: the files require each other.").arg(words.value(0));
    if (id == "noFile")
        return Tr::tr("Mod '%1' has no file '%2'. 'require' reaches only a mod's own files.")
            .arg(words.value(0), words.value(1));
    if (id == "noSeconds")
        return Tr::tr("'%1' needs a number of seconds, but got %2.").arg(words.value(0), words.value(1));
    if (id == "anonymousSystem")
        return Tr::tr("Mod '%1' cannot schedule an anonymous function: a system's state is kept under its name. "
                      "Declare it as 'local function name()'.")
            .arg(words.value(0));
    if (id == "outsideSystem")
        return Tr::tr("'%1' was called outside a system of mod '%2'. A hook works only in its own mod's code while the "
                      "system steps, and not in a coroutine.")
            .arg(words.value(0), words.value(1));
    if (id == "noScene")
        return Tr::tr("There is no scene '%1'.").arg(words.value(0));
    if (id == "noSceneId")
        return Tr::tr("%1: A scene file must return a table with an 'id'.").arg(words.value(0));
    if (id == "sceneStopped")
        return Tr::tr("Scene '%1' cannot play, since its mod '%2' has stopped.").arg(words.value(0), words.value(1));
    if (id == "badCast")
        return Tr::tr("The cast of scene '%1' must be a table of roles.").arg(words.value(0));
    if (id == "badEffect")
        return Tr::tr("An effect of scene '%1' needs the strings 'service' and 'call'.").arg(words.value(0));
    if (id == "unplayedRole")
        return Tr::tr("The effect %1 of scene '%2' needs the role '%3', which nobody plays.")
            .arg(words.value(0), words.value(1), words.value(2));
    if (id == "surplusArgument")
        return Tr::tr("The effect %1 of scene '%2' has too many arguments: the function takes none called '%3'.")
            .arg(words.value(0), words.value(1), words.value(2));
    return toQString(id);
}

} // namespace mortise::lua
