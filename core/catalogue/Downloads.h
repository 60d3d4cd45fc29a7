#pragma once

#include "catalogue/Catalogue.h"
#include "catalogue/Getting.h"

namespace mortise::catalogue {

/// A release that is to be installed.
struct Pick {
    Release release;
    Purpose purpose = Purpose::Wanted;
    /// What it is another release of.
    std::optional<InstalledPackage> replaces;
    /// The name of a package or a mod that requires it; may be empty.
    QString neededBy;
    /// The checked file in the cache. It stays empty where the catalogue no longer has the release.
    QString archive;
};

/// Completes each release and gets its archive, side by side.
Result<> download(const Connection& connection, const Service& service, std::vector<Pick>& picks, const Work& work);

} // namespace mortise::catalogue
