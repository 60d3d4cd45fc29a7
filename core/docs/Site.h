#pragma once

#include "change/Change.h"
#include "docs/DocIndex.h"

namespace mortise::docs {

/// The files of a static site, by name. They all lie in one folder.
using SiteFiles = std::map<QString, QByteArray>;

/// Equal workspaces give equal bytes.
SiteFiles renderSite(const DocIndex& docs);

/// A sentence for each link to a page or an anchor that the site lacks.
QStringList brokenLinks(const SiteFiles& site);

/// The change that makes `folder` hold the site. It keeps a list of what it wrote there, with hashes, and replaces or
/// removes a file only while that still holds what was written. Any other file in its way is a failure, as is a broken
/// link.
Result<Change> siteChange(const SiteFiles& site, const QString& folder);

} // namespace mortise::docs
