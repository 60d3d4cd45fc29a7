#pragma once

#include <QString>

namespace mortise::test {

/// A path in the source tree, such as "tests/tools/make-workspace".
QString sourcePath(const QString& relative);

} // namespace mortise::test
