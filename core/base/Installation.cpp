#include "base/Installation.h"

#include "base/Text.h"

#include <QCoreApplication>
#include <QDir>

namespace mortise::installation {
namespace {

QString besideProgram(const QString& relative)
{
    return QDir::cleanPath(QCoreApplication::applicationDirPath() + u'/' + relative);
}

} // namespace

QString version()
{
    return QStringLiteral(MORTISE_VERSION);
}

QString dataPath(const QString& name)
{
    return besideProgram(u"../share/mortise/"_s + name);
}

QString pluginFolder()
{
    return besideProgram(u"../lib/mortise"_s);
}

QString commandLineProgram()
{
    return besideProgram(u"mortise"_s);
}

} // namespace mortise::installation
