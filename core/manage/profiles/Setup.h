#pragma once

#include "manage/profiles/StoredProfile.h"
#include "resolve/Resolution.h"

namespace mortise {

/// A workspace as the player has it: a profile, and what that loads.
struct Setup {
    StoredProfile profile;
    ResolutionPtr resolution;

    static Setup of(const WorkspacePtr& workspace, StoredProfile profile);
    const Workspace& workspace() const { return *resolution->workspace; }

    /// Enabled by the player, and not only as a dependency.
    bool isChosen(ModIndex index) const;
    /// A word or two, such as "dependency".
    QString stateText(ModIndex index) const;
};

/// The mods that were enabled as dependencies, and that no chosen mod needs or uses any longer. Sorted.
QStringList leftovers(const Setup& setup);

/// Answers "Why is this here?" with the chain that leads to it from a mod that the player chose.
QString whyIsItHere(const Setup& setup, ModIndex mod);

/// Answers "Who needs this?" with a sentence for each.
QStringList whoNeedsIt(const Resolution& resolution, ModIndex mod);

} // namespace mortise
