#pragma once

#include "manage/apply/Apply.h"

#include <QJsonObject>

namespace mortise {

/// A game's mods folder. A file in it is Mortise's only while it holds the bytes that Mortise put there,
/// and no other file is ever replaced or removed.
class ModsFolder {
public:
    /// `root` is the workspace's, and `record` is what `record()` gave when the folder was last filled.
    ModsFolder(QString root, QString path, QJsonObject record)
        : m_root(std::move(root)), m_path(std::move(path)), m_old(std::move(record))
    {
    }

    /// Adds the steps after which it holds these mods and no other of Mortise's, and says what will still differ.
    Result<> fill(const std::vector<ModPtr>& mods, Application& application);
    /// For each mod's folder, the fingerprint of each file that is Mortise's.
    const QJsonObject& record() const { return m_new; }
    /// Whether a mod that is in the folder now will still be there, besides those that it was filled with.
    bool isLeftBehind(const Mod& mod) const;

private:
    Result<> fillOne(const QString& name, const Mod* mod, Application& application);
    Result<> placeFolder(const QString& path, const QString& source, Change& change) const;

    QString m_root;
    QString m_path;
    QJsonObject m_old;
    QJsonObject m_new;
    QSet<QString> m_wantedFolders;
    QSet<QString> m_removedFiles;
};

} // namespace mortise
