#pragma once

#include "model/Workspace.h"

namespace mortise {

/// What goes into the zip file that a game's catalogue takes.
struct PackageLayout {
    /// The folder that is packed: a mod's, or that of a pack or a game.
    QString folder;
    /// Such as "tides_1.0.0.zip".
    QString fileName;
    /// The one folder at the top of the archive.
    QString topFolder;
    /// Hidden files at the top that the catalogue reads.
    QStringList keptNames;
};

/// A ModFormat implements this if its game has a catalogue.
class PackageFormat {
public:
    virtual ~PackageFormat() = default;

    /// Of `mod`; or, for null, of the workspace's root if that is a pack or a game. Fails at what a catalogue refuses.
    virtual Result<PackageLayout> packageLayout(const Workspace& workspace, const Mod* mod) const = 0;
};

} // namespace mortise
