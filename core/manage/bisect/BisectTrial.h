#pragma once

#include "manage/bisect/Bisect.h"

namespace mortise {

/// Gives the verdict on a stored trial, in the player's place.
struct BisectTrial {
    /// For the shell. When it is empty the mods are run, and one that is stopped or reports an error is the fault.
    QString command;
    int frames = 60;
    QString profile;

    /// Waits for the verdict. Fails when the command cannot be run, or on cancellation.
    Result<Bisect::Verdict> decide(const Workspace& workspace, const QStringList& mods,
                                   const Cancellation& cancellation = {}) const;
};

} // namespace mortise
