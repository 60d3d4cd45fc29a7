#pragma once

#include "change/Staging.h"
#include "games/Game.h"
#include "manage/install/Archive.h"
#include "manage/install/Download.h"
#include "model/Workspace.h"

namespace mortise {

/// A mod, a pack or a game in a staging folder, under the name that it will be installed as.
struct Incoming {
    /// For a pack or a game, see `asOneMod`.
    ModPtr mod;
    /// Relative to its folder.
    QStringList files;
    /// Its files lay at the top of an archive, so its folder's name says little.
    bool wasLoose = false;
    std::optional<Package::Kind> package;
    /// Null for what the player brought.
    const Download* download = nullptr;
};

/// Unpacks archives or copies folders into a staging folder, and finds what they hold.
class Unpacker {
public:
    Unpacker(std::vector<const ModFormat*> formats, const Staging& staging)
        : m_formats(std::move(formats)), m_staging(staging)
    {
    }

    Result<std::vector<Incoming>> stage(const QString& source, const UnpackOptions& options);
    Result<std::vector<Incoming>> stage(const Download& download, const UnpackOptions& options);
    /// The mods in a staged folder.
    Result<std::vector<ModPtr>> readMods(const QString& folder) const;

private:
    /// What lies in `top`, which has these files and came from `source`.
    Result<std::vector<Incoming>> find(const QString& source, const QString& top, const QStringList& files,
                                       const UnpackOptions& options) const;
    Result<QString> unpackAsOneFolder(const Download& download, const UnpackOptions& options);
    QString freshFolder();
    Result<QString> move(const QString& folder, const QString& name);
    Result<> settleName(Incoming& incoming, bool wasDownloaded);
    Result<> rename(Incoming& incoming, const QString& name);

    std::vector<const ModFormat*> m_formats;
    const Staging& m_staging;
    int m_folders = 0;
};

} // namespace mortise
