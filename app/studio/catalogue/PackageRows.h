#pragma once

#include "catalogue/PackagePictures.h"
#include "manage/CatalogueState.h"

#include <QAbstractListModel>

namespace mortise::studio {

/// The packages that a search finds, for a CardDelegate. It also keeps those that are ticked, from search to search.
class PackageRows : public QAbstractListModel {
    Q_OBJECT

public:
    enum class Filter : uint8_t { All, NotInstalled, Installed, Outdated, Games };

    PackageRows(const CatalogueState& state, PackagePictures& pictures, QObject* parent);

    void search(const QString& text, Filter filter);
    /// Null for an invalid index.
    const catalogue::Summary* packageAt(const QModelIndex& index) const;
    QModelIndex find(const QString& id) const;
    const QList<catalogue::Summary>& ticked() const { return m_ticked; }
    void clearTicks();

    int rowCount(const QModelIndex& parent = {}) const override;
    QVariant data(const QModelIndex& index, int role) const override;
    Qt::ItemFlags flags(const QModelIndex& index) const override;
    bool setData(const QModelIndex& index, const QVariant& value, int role) override;

signals:
    void ticksChanged();
    /// Its row's button was clicked.
    void wanted(const mortise::catalogue::Summary& package);

private:
    bool passes(const catalogue::Summary& package, Filter filter) const;

    const CatalogueState& m_state;
    PackagePictures& m_pictures;
    catalogue::ListingPtr m_listing;
    /// Indexes into the listing.
    std::vector<int> m_found;
    QList<catalogue::Summary> m_ticked;
};

/// "Install" or "Update", or nothing for a package that is installed and up to date.
QString actionFor(const CatalogueState& state, const catalogue::Summary& package);

} // namespace mortise::studio
