#pragma once

#include <QString>

namespace mortise::test {

/// A path in the source tree, such as "tests/tools/make-workspace".
QString sourcePath(const QString& relative);
/// A path in the build tree.
QString builtPath(const QString& relative);

/// Rust is optional. Without it the build has neither the Rhai engine nor the Rust mods.
bool hasRust();

} // namespace mortise::test
