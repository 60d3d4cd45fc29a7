#include "platform/Places.h"

#include "base/Text.h"

#include <QDir>

namespace mortise::platform {

QString userDataFolder(const QString& name)
{
    return QDir::homePath() + u"/."_s + name.toLower();
}

QStringList applicationFolders(const QString& name)
{
    return {u"/usr/share/"_s + name.toLower(), u"/opt/"_s + name.toLower()};
}

QStringList gameProgramFolders()
{
    return {u"/usr/local/games"_s, u"/usr/games"_s};
}

QStringList steamFolders(const QString& home)
{
    return {home + u"/.steam/steam"_s, home + u"/.local/share/Steam"_s};
}

} // namespace mortise::platform
