#pragma once

#include "manage/bisect/Bisect.h"

namespace mortise {

/// What decides which mods are enabled: a stored profile, and the search for a faulty mod if one is under way.
struct ProfileInForce {
    StoredProfile stored;
    std::optional<Bisect> bisect;
    /// Why the profile or the search could not be read. That part is then left out.
    QString fault;

    /// The profile with this name; with no name, the active one.
    static ProfileInForce read(const Workspace& workspace, const QString& name = {});

    /// What to resolve with: the stored choices or else the game's own list, then the trial, then `overrides`.
    Profile choices(const Workspace& workspace, const Profile& overrides = {}) const;
};

} // namespace mortise
