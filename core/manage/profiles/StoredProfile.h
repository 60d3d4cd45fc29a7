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

    /// Fails when the file is not a profile of this version.
    static Result<StoredProfile> fromFile(const QString& name, const StateFile& file);
    /// Names every mod of the workspace, so that the file is complete on another machine too.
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
