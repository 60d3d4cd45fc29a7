#pragma once

#include "model/Workspace.h"

namespace mortise {

/// The format of the workspace's game as an `Interface`, or null when that game does not implement it.
template <class Interface>
const Interface* gameInterface(const Workspace& workspace)
{
    if (workspace.target)
        return dynamic_cast<const Interface*>(workspace.target->format);
    for (const ModPtr& mod : workspace.mods) {
        if (const auto* found = dynamic_cast<const Interface*>(mod->format))
            return found;
    }
    return nullptr;
}

} // namespace mortise
