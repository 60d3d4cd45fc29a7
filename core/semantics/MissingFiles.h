#pragma once

#include "semantics/Index.h"
#include "semantics/ModFacts.h"

namespace mortise::semantics {

/// A name that leads to no file. A mod has one for each name, at its first use.
struct MissingFile {
    InFile<FileUse> use;
    /// The mod that should have it, or -1 where any mod may.
    ModIndex holder = -1;
    /// The name that was most likely meant, or empty.
    QString meant;
    /// The use names a mod that is not installed, while `holder` has the file.
    bool namesWrongMod = false;

    bool differsInCase() const { return !namesWrongMod && meant.compare(use->name, Qt::CaseInsensitive) == 0; }
};

std::vector<MissingFile> missingFiles(const Index& index, ModIndex mod);

} // namespace mortise::semantics
