#pragma once

#include "faults/EveryFault.h"
#include "support/Program.h"
#include "support/Test.h"

namespace mortise::test {

/// Writes a mod with these manifest lines. Each of `provides` is a service and its contract's version, as "tides:2".
void writeMod(const Folder& folder, const QString& path, const QByteArray& manifest = {},
              const QStringList& provides = {});

/// Runs a managing command, given as words with spaces between them, on the workspace.
Outcome manage(const Folder& workspace, const QString& command);

/// The ids that `mortise resolve` loads, sorted, with spaces between them.
QString loading(const QString& workspace);

struct ArchiveEntry {
    enum class Kind : uint8_t { File, Link, HardLink };

    QByteArray name;
    /// A link's target.
    QByteArray bytes;
    Kind kind = Kind::File;
};

/// In the format that the path's ending names. Names are stored as they are given.
void writeArchive(const QString& path, const std::vector<ArchiveEntry>& entries);

} // namespace mortise::test
