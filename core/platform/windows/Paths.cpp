#include "platform/Paths.h"

#include "base/Text.h"

#include <QDir>
#include <QRegularExpression>

namespace mortise::platform {
namespace {

bool isSlash(QChar character)
{
    return character == u'/' || character == u'\\';
}

bool hasDrive(QStringView path)
{
    return path.size() > 1 && path[0].isLetter() && path[1] == u':';
}

} // namespace

bool isAbsolute(QStringView path)
{
    return path.size() > 2 && (hasDrive(path) ? isSlash(path[2]) : isSlash(path[0]) && isSlash(path[1]));
}

QString absolutePath(const QString& path, const QString& folder)
{
    QString whole = path;
    if (!isAbsolute(path)) {
        const QString base = folder.isEmpty() ? QDir::currentPath() : folder;
        // `C:mods` starts in the current folder of that drive, and `\mods` at the top of this one.
        whole = hasDrive(path)                        ? QFileInfo(path).absoluteFilePath()
                : !path.isEmpty() && isSlash(path[0]) ? rootOf(base) + path
                                                      : base + u'/' + path;
    }
    whole = QDir::cleanPath(whole);
    if (hasDrive(whole))
        whole[0] = whole[0].toUpper();
    return whole;
}

QString rootOf(const QString& path)
{
    return hasDrive(path) ? path.first(2) + u'/' : path.section(u'/', 0, 3);
}

QString asFileName(QString text)
{
    static const QRegularExpression forbidden(uR"([<>:"/\\|?*\x00-\x1F]|[. ]\z)"_s);
    // These name devices, with any ending.
    static const QRegularExpression device(uR"(^(?=(con|prn|aux|nul|com\d|lpt\d) *(\.|\z)).)"_s,
                                           QRegularExpression::CaseInsensitiveOption);
    return text.replace(forbidden, u"_"_s).replace(device, u"_"_s);
}

QString programFile(const QString& stem)
{
    return stem + u".exe"_s;
}

} // namespace mortise::platform
