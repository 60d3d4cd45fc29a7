#pragma once

#include "base/Result.h"

#include <QSettings>

namespace mortise::studio {

struct OpenFile {
    QString path;
    int line = 1;
    bool isInFront = false;
};

/// The folders that the user has opened, and the libraries and open files of each, in the user's settings.
class KnownFolders {
public:
    explicit KnownFolders(QSettings& settings) : m_settings(settings) {}

    /// Newest first.
    QStringList recent() const;
    void addRecent(const QString& folder);
    void clearRecent();

    QStringList libraries(const QString& folder) const;
    void setLibraries(const QString& folder, const QStringList& libraries);
    /// In the order of their tabs. They are kept for the recent folders only.
    QList<OpenFile> openFiles(const QString& folder) const;
    void setOpenFiles(const QString& folder, const QList<OpenFile>& files);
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
