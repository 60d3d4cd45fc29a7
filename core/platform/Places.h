#pragma once

#include <QStringList>

/// Where this system keeps other programs and their data. None of these folders need exist.
namespace mortise::platform {

/// For "Name": `~/.name`, or `%APPDATA%/Name`.
QString userDataFolder(const QString& name);
/// Where an installer puts the program called "Name", likeliest first.
QStringList applicationFolders(const QString& name);
/// Folders of programs that the PATH often lacks.
QStringList gameProgramFolders();
/// Where Steam is, for one whose home folder is `home`.
QStringList steamFolders(const QString& home);

/// Gives where it is afterwards, which is `path` if the trash did not take it.
QString moveToTrash(const QString& path);

} // namespace mortise::platform
