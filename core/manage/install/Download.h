#pragma once

#include "manage/install/Sources.h"

namespace mortise {

/// An archive from a catalogue. It holds one mod, pack or game.
struct Download {
    QString archive;
    PackageSource source;
    /// Of the folder, or of the archive if that is installed as it is.
    QString name;
    bool staysPacked = false;
    /// Is given the unpacked folder, before the mods in it are read.
    std::function<Result<>(const QString&)> label;
    /// The folder or the archive of another release of it; may be empty.
    QString replaces;
    /// Otherwise its mods stay as they were, and new ones are turned on only where another mod requires them.
    bool turnsOn = true;
    /// It is named in the title.
    bool isAskedFor = true;
    /// Sentences for its line of the preview.
    QString detail;
};

} // namespace mortise
