#pragma once

#include "games/Game.h"

#include <QMutex>

namespace mortise::luanti {

/// Finds the engine's installations. It asks each program for its version only once.
class Installations {
public:
    explicit Installations(const ModFormat& luanti) : m_luanti(luanti) {}

    std::vector<GameInstallation> all() const;
    /// An unpacked download, or a folder of user data.
    std::optional<GameInstallation> at(const QString& folder) const;

private:
    GameInstallation system() const;
    QString versionOf(const QString& program) const;

    const ModFormat& m_luanti;
    mutable QMutex m_mutex;
    mutable QHash<QString, QString> m_versions;
};

/// Where an installed Luanti keeps its user data, unless a variable says otherwise.
QString usualUserData();

/// The value of `LUANTI_<name>`, or else of the older `MINETEST_<name>`, as absolute paths.
QStringList pathsFromEnvironment(const QByteArray& name);

/// The first of `names` that exists in `folder`, as a path; or an empty string.
QString firstExisting(const QString& folder, const QStringList& names);

} // namespace mortise::luanti
