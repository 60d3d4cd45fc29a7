#pragma once

#include "catalogue/Catalogue.h"

namespace mortise::luanti {

/// The engine's catalogue, and the keys by which its own client knows what it has installed.
class ContentDb : public catalogue::Catalogue {
public:
    QString catalogueId() const override;
    QString catalogueTitle() const override;
    QString builtInAddress() const override;
    QString configuredAddress(const Workspace& workspace) const override;
    bool isPackageName(const QString& text) const override;
    QString packageKey(const QString& package) const override;
    std::optional<PackageSource> sourceOf(const Mod& whole) const override;
    Result<> label(const QString& folder, const catalogue::Release& release) const override;
    std::unique_ptr<catalogue::Service> service(const catalogue::Connection& connection,
                                                const Workspace& workspace) const override;
};

} // namespace mortise::luanti
