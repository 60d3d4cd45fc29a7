#pragma once

#include <QString>

namespace mortise::platform {

/// The shared library of this system that a stem, or another system's library, stands for. It may not exist.
QString libraryFile(const QString& path);

/// Whether the file is a shared library of this system's kind, with all that it says it has. The system's loader does
/// not look, and crashes on one that a linker is still writing.
bool isWholeLibrary(const QString& path);

/// Changes the file so that its static variables are its own. GCC marks some as one of a kind in the process, so that
/// a new build would share them with the old one, which could then never be unloaded.
void unshareStatics(const QString& path);

} // namespace mortise::platform
