#pragma once

#include "manage/profiles/StateFile.h"
#include "model/Workspace.h"

namespace mortise {

/// A named profile. A mod that it does not mention counts as enabled by the player.
struct StoredProfile {
    QString name;
    Profile choices;
    /// Enabled by the player. These sets may name mods that are not installed.
    QSet<QString> chosen;
    /// Enabled only because another mod needs them.
    QSet<QString> dependencies;
    /// Missing until the profile is first saved.
    StateFile file;
    /// What was wrong with the file, when this came from its last good copy instead.
    QString damage;
    /// The file that an unsaved copy was made from. The copy is no more readable than that.
    QString copiedFrom;
    /// It is the active one. In a playable workspace it then says what the game's list says, and is saved there too.
    bool isInUse = false;

    /// Fails when the file is not a profile of this version.
    static Result<StoredProfile> fromFile(const QString& name, const StateFile& file);
    /// Whether it was saved along with a game's list. It then enables only the add-ons that it names.
    bool followsGame() const;
    /// With the mods on and off as the game's list has them, if it is in use in a playable workspace.
    StoredProfile current(const Workspace& workspace) const;

    /// Counts every enabled mod as chosen, so that the file is complete on another machine too.
    void nameEveryMod(const Workspace& workspace);
    /// In a folder of a game's add-ons, mods that the player never touched are left out: `apply` leaves them alone.
    QByteArray toBytes(const Workspace& workspace) const;

    /// What it enables or binds, but the workspace lacks.
    QStringList missingFrom(const Workspace& workspace) const;
};

/// In words.
struct ProfileDifference {
    QString subject;
    QString left;
    QString right;
};

std::vector<ProfileDifference> compareProfiles(const StoredProfile& left, const StoredProfile& right);

} // namespace mortise
