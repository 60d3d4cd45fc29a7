#pragma once

#include <QMap>
#include <QSet>
#include <QString>

namespace mortise {

/// The player's choices, as resolving needs them. The empty profile enables everything.
struct Profile {
    QSet<QString> disabled;
    /// Service to mod id.
    QMap<QString, QString> providers;
    /// Mod id to the chosen copy's folder, relative to the workspace.
    QMap<QString, QString> copies;

    bool operator==(const Profile&) const = default;
};

} // namespace mortise
