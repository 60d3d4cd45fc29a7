#include "support/Paths.h"

namespace mortise::test {

QString sourcePath(const QString& relative)
{
    return QStringLiteral(MORTISE_SOURCE "/") + relative;
}

QString builtPath(const QString& relative)
{
    return QDir::cleanPath(QCoreApplication::applicationDirPath() + "/../" + relative);
}

bool hasRust()
{
    return QFile::exists(builtPath("lib/mortise/oxidizer/libmortise_rhai.so"));
}

} // namespace mortise::test
