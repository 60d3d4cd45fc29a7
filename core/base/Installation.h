#pragma once

#include <QString>

/// Where Mortise's own files are, found from the running program.
namespace mortise::installation {

QString version();
/// `name` under the source tree's `lua/`, such as "bundled" or "sample".
QString dataPath(const QString& name);
QString pluginFolder();
QString commandLineProgram();

} // namespace mortise::installation
