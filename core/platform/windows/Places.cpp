#include "platform/Places.h"

#include "base/Text.h"
#include "platform/Paths.h"

#include <QDir>
#include <QSettings>
#include <QVersionNumber>

namespace mortise::platform {
namespace {

/// `name` in the folder that each variable gives, if it is set.
QStringList belowEach(std::initializer_list<const char*> variables, const QString& name)
{
    QStringList folders;
    for (const char* variable : variables) {
        if (const QString top = qEnvironmentVariable(variable); isAbsolute(top))
            folders.append(absolutePath(name, top));
    }
    return folders;
}

} // namespace

QString userDataFolder(const QString& name)
{
    return belowEach({"APPDATA"}, name).value(0, QDir::homePath() + u"/AppData/Roaming/"_s + name);
}

QStringList applicationFolders(const QString& name)
{
    QStringList folders;
    // A program that installs for one user may keep a folder for each version.
    for (const QString& own : belowEach({"LOCALAPPDATA"}, name)) {
        QStringList versions = QDir(own).entryList(QDir::Dirs | QDir::NoDotAndDotDot);
        std::ranges::sort(versions, std::greater(),
                          [](const QString& text) { return QVersionNumber::fromString(text); });
        for (const QString& version : std::as_const(versions))
            folders.append(own + u'/' + version);
    }
    return folders + belowEach({"ProgramFiles", "ProgramFiles(x86)"}, name);
}

QStringList gameProgramFolders()
{
    return {};
}

QStringList steamFolders(const QString& home)
{
    if (home != QDir::homePath())
        return {};
    QStringList folders = belowEach({"ProgramFiles(x86)"}, u"Steam"_s);
    const QSettings registry(uR"(HKEY_CURRENT_USER\Software\Valve\Steam)"_s, QSettings::NativeFormat);
    if (const QString registered = registry.value("SteamPath").toString(); isAbsolute(registered))
        folders.prepend(absolutePath(registered));
    return folders;
}

QString moveToTrash(const QString& path)
{
    QString place;
    return QFile::moveToTrash(path, &place) ? QDir::fromNativeSeparators(place) : path;
}

} // namespace mortise::platform
