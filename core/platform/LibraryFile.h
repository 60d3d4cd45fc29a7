#pragma once

#include <QString>

namespace mortise::platform {

/// Whether the file is a shared library of this system's kind, with all that it says it has. The system's loader does
/// not look, and crashes on one that a linker is still writing.
bool isWholeLibrary(const QString& path);

} // namespace mortise::platform
