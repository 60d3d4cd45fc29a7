#pragma once

#include "model/Mod.h"

namespace mortise {

/// The text files that make up a mod: its manifest, its contracts and its code.
inline QStringList filesOf(const Mod& mod)
{
    QStringList files = mod.manifest.isEmpty() ? QStringList() : QStringList{mod.manifest};
    for (const Contract& contract : mod.contracts)
        files += contract.file;
    return files + mod.sources;
}

/// `name` with the location's line, unless it points at a file or folder as a whole.
inline QString placeText(const QString& name, const Location& location)
{
    return location.range == Range() ? name : name + u':' + QString::number(location.range.start.line);
}

} // namespace mortise
