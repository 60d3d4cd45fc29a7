#pragma once

#include "change/Change.h"

namespace mortise {

QString storedLibrariesPath(const QString& root);

/// The library folders that are stored with a workspace. Whatever opens it gets them too.
Result<QStringList> storedLibraries(const QString& root);

/// The change after which these are its stored library folders.
Result<Change> storingLibraries(const QString& root, const QStringList& libraries);

} // namespace mortise
