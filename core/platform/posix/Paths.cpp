#include "platform/Paths.h"

#include <QDir>

namespace mortise::platform {

bool isAbsolute(QStringView path)
{
    return path.startsWith(u'/');
}

QString rootOf(const QString&)
{
    return QDir::rootPath();
}

QString asFileName(QString text)
{
    return text.replace(u'/', u'_');
}

QString programFile(const QString& stem)
{
    return stem;
}

QString absolutePath(const QString& path, const QString& folder)
{
    return QDir::cleanPath(isAbsolute(path) ? path : (folder.isEmpty() ? QDir::currentPath() : folder) + u'/' + path);
}

} // namespace mortise::platform
