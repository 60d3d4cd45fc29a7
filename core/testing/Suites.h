#pragma once

#include "resolve/Resolution.h"

namespace mortise::testing {

/// One test file, and the mod that it tests.
struct Suite {
    ModIndex tested = -1;
    /// The mod that holds the file. For a contract's tests that may be a rival provider.
    ModIndex owner = -1;
    QString file;
};

/// SERVICE for the mod's `Tests/Services/SERVICE.lua`, and empty for any other file.
QString serviceTestedBy(const Mod& mod, const QString& file);

/// Each `Tests/*.lua` of the workspace's own mods, enabled or not, and each `Tests/Services/SERVICE.lua` once for
/// every provider of that version of the service.
std::vector<Suite> findSuites(const Resolution& resolution);

} // namespace mortise::testing
