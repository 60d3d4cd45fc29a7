#include "catalogue/PackageRows.h"

#include "widgets/CardDelegate.h"

namespace mortise::studio {

QString actionFor(const CatalogueState& state, const catalogue::Summary& package)
{
    return !state.isInstalled(package) ? Tr::tr("Install") : state.outdated(package) ? Tr::tr("Update") : QString();
}

PackageRows::PackageRows(const CatalogueState& state, PackagePictures& pictures, QObject* parent)
    : QAbstractListModel(parent), m_state(state), m_pictures(pictures)
{
    connect(&state, &CatalogueState::changed, this, [this] {
        if (m_ticked.removeIf([this](const auto& one) { return !m_state.exists() || m_state.isInstalled(one); }) > 0)
            emit ticksChanged();
    });
}

bool PackageRows::passes(const catalogue::Summary& package, Filter filter) const
{
    switch (filter) {
    case Filter::NotInstalled:
        return !m_state.isInstalled(package);
    case Filter::Installed:
        return m_state.isInstalled(package);
    case Filter::Outdated:
        return m_state.outdated(package) != nullptr;
    case Filter::Games:
        return package.isGame;
    case Filter::All:
        break;
    }
    return true;
}

void PackageRows::search(const QString& text, Filter filter)
{
    const catalogue::ListingPtr& listing = m_state.listing();
    std::vector<int> found = listing ? listing->search(text) : std::vector<int>();
    std::erase_if(found, [&](int place) { return !passes(listing->packages()[size_t(place)], filter); });
    if (listing == m_listing && found == m_found)
        return;
    beginResetModel();
    m_listing = listing;
    m_found = std::move(found);
    m_pictures.dropWishes();
    endResetModel();
}

const catalogue::Summary* PackageRows::packageAt(const QModelIndex& index) const
{
    return index.isValid() ? &m_listing->packages()[size_t(m_found[size_t(index.row())])] : nullptr;
}

QModelIndex PackageRows::find(const QString& id) const
{
    const auto found =
        std::ranges::find_if(m_found, [&](int place) { return m_listing->packages()[size_t(place)].id == id; });
    return index(int(found - m_found.begin()));
}

void PackageRows::clearTicks()
{
    m_ticked.clear();
    emit ticksChanged();
}

int PackageRows::rowCount(const QModelIndex& parent) const
{
    return parent.isValid() ? 0 : int(m_found.size());
}

QVariant PackageRows::data(const QModelIndex& index, int role) const
{
    const catalogue::Summary* package = packageAt(index);
    if (!package)
        return {};
    switch (role) {
    case Qt::DisplayRole:
        return package->title;
    case CardDelegate::RemarkRole:
        return (package->isGame ? Tr::tr("game by %1") : Tr::tr("by %1")).arg(package->author);
    case Qt::AccessibleDescriptionRole:
    case TwoLineDelegate::SubtitleRole:
        return package->summary;
    case Qt::DecorationRole:
        return m_pictures.get(*package);
    case Qt::CheckStateRole:
        if (m_state.isInstalled(*package))
            return {};
        return std::ranges::count(m_ticked, package->id, &catalogue::Summary::id) > 0 ? Qt::Checked : Qt::Unchecked;
    case CardDelegate::TickBoxRole:
        return true;
    case TwoLineDelegate::TagRole:
        return m_state.outdated(*package)      ? Tr::tr("out of date")
               : m_state.isInstalled(*package) ? Tr::tr("installed")
               : m_state.hasNamesake(*package) ? Tr::tr("you have a mod of this name")
                                               : QString();
    case CardDelegate::TagToneRole:
        return int(m_state.outdated(*package)      ? Tone::Warning
                   : m_state.isInstalled(*package) ? Tone::Success
                                                   : Tone::Muted);
    case CardDelegate::ButtonRole:
        return actionFor(m_state, *package);
    default:
        return {};
    }
}

Qt::ItemFlags PackageRows::flags(const QModelIndex& index) const
{
    return QAbstractListModel::flags(index).setFlag(Qt::ItemIsUserCheckable, index.isValid());
}

bool PackageRows::setData(const QModelIndex& index, const QVariant& value, int role)
{
    const catalogue::Summary* package = packageAt(index);
    if (package && role == CardDelegate::ButtonRole)
        emit wanted(*package);
    if (!package || role != Qt::CheckStateRole || m_state.isInstalled(*package))
        return false;
    m_ticked.removeIf([&](const catalogue::Summary& one) { return one.id == package->id; });
    if (value.toInt() == Qt::Checked)
        m_ticked += *package;
    emit dataChanged(index, index);
    emit ticksChanged();
    return true;
}

} // namespace mortise::studio
