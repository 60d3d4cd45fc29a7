#include "platform/Paths.h"

#include <QDir>

namespace mortise::platform {

bool isAbsolute(QStringView path)
{
    return path.startsWith(u'/');
}

QString absolutePath(const QString& path, const QString& folder)
{
    return QDir::cleanPath(isAbsolute(path) ? path : (folder.isEmpty() ? QDir::currentPath() : folder) + u'/' + path);
}

} // namespace mortise::platform
