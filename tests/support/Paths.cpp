#include "support/Paths.h"

namespace mortise::test {

QString sourcePath(const QString& relative)
{
    return QStringLiteral(MORTISE_SOURCE "/") + relative;
}

} // namespace mortise::test
