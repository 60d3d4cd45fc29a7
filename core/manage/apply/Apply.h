#pragma once

#include "change/Change.h"
#include "manage/proposals/Effects.h"

namespace mortise {

/// What it takes for the game to load what a resolution loads.
struct Application {
    Change change;
    std::vector<Effect> effects;
    /// The diff of the game's own list, where it has one.
    QString listDiff;
    /// What the game changed in that list since Mortise last wrote it, as a diff. Ask before applying over it.
    QString drift;
};

/// `targetPath` is the game's list or the folder that holds it; for mods whose game has no list, its mods folder.
Result<Application> applying(const ResolutionPtr& resolution, const QString& targetPath);

/// The target that was last applied to, or an empty string.
QString lastApplyTarget(const QString& root);

} // namespace mortise
