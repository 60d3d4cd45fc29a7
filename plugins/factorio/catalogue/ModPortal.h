#pragma once

#include "catalogue/Catalogue.h"

namespace mortise::factorio {

/// The game's catalogue. A package is one mod, a release is its version, and its zip is installed as it is.
class ModPortal : public catalogue::Catalogue {
public:
    QString catalogueId() const override;
    QString catalogueTitle() const override;
    QString builtInAddress() const override;
    bool isPackageName(const QString& text) const override;
    std::optional<PackageSource> sourceOf(const Mod& whole) const override;
    QString archiveName(const catalogue::Release& release) const override;
    std::unique_ptr<catalogue::Service> service(const catalogue::Connection& connection,
                                                const Workspace& workspace) const override;
};

} // namespace mortise::factorio
