#include "platform/Places.h"

#include "base/Text.h"
#include "platform/Disk.h"

#include <QDir>
#include <QStandardPaths>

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

QString moveToTrash(const QString& path)
{
    // Where Qt 6.4 cannot make the home's trash, as on a new account, it uses the current folder instead.
    const QString trash = QStandardPaths::writableLocation(QStandardPaths::GenericDataLocation) + u"/Trash"_s;
    const bool hasTrash =
        QFileInfo(trash).isDir() ? bool(disk::checkWritable(trash)) : bool(disk::makePrivateFolder(trash));
    QString place;
    return hasTrash && QFile::moveToTrash(path, &place) ? place : path;
}

} // namespace mortise::platform
