#pragma once

#include "model/Mod.h"

namespace mortise::studio {

/// The text files that make up a mod: its manifest, its contracts and its code.
inline QStringList filesOf(const Mod& mod)
{
    QStringList files = mod.manifest.isEmpty() ? QStringList() : QStringList{mod.manifest};
    for (const Contract& contract : mod.contracts)
        files += contract.file;
    return files + mod.sources;
}

} // namespace mortise::studio
