#pragma once

#include "base/Result.h"

#include <QSettings>

namespace mortise::studio {

/// The folders that the user has opened, and the libraries of each, in the user's settings.
class KnownFolders {
public:
    explicit KnownFolders(QSettings& settings) : m_settings(settings) {}

    /// Newest first.
    QStringList recent() const;
    void addRecent(const QString& folder);
    void clearRecent();

    QStringList libraries(const QString& folder) const;
    void setLibraries(const QString& folder, const QStringList& libraries);
    /// Keeps what is known of a folder under its new path. Returns its libraries, of which some may have moved with it.
    QStringList move(const QString& from, const QString& to);

private:
    QSettings& m_settings;
};

/// The user's own copy of the sample workspace. It is made on first use, and never overwritten.
Result<QString> sampleFolder();

/// `path` with "~" for the home folder.
QString friendlyPath(const QString& path);

} // namespace mortise::studio
