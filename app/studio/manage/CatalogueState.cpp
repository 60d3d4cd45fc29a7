#include "manage/CatalogueState.h"

#include <QWidget>

namespace mortise::studio {

CatalogueState::CatalogueState(Shell& shell)
    : QObject(shell.widget()), m_session(shell.studio().session), m_reading(shell.studio().jobs)
{
    connect(&m_session, &Session::rootChanged, this, [this, &jobs = shell.studio().jobs] {
        m_reading.cancel();
        m_exists = false;
        m_fetched = {};
        m_checked = {};
        jobs.discard(std::exchange(m_known, {}).listing);
        emit changed();
    });
    connect(&m_session, &Session::resolutionChanged, this, [this] {
        if (m_session.workspace() != m_read.lock())
            refresh();
    });
}

bool CatalogueState::isInstalled(const catalogue::Summary& package) const
{
    return m_known.client && m_known.installed.contains(m_known.client->key(package.id));
}

bool CatalogueState::hasNamesake(const catalogue::Summary& package) const
{
    return m_session.resolution() && m_session.resolution()->find(package.name) >= 0;
}

const catalogue::Outdated* CatalogueState::outdated(const catalogue::Summary& package) const
{
    if (!isInstalled(package))
        return nullptr;
    const auto found =
        std::ranges::find(m_known.outdated, m_known.client->key(package.id), [this](const catalogue::Outdated& one) {
            return m_known.client->key(one.installed.source.package);
        });
    return found == m_known.outdated.end() ? nullptr : &*found;
}

const catalogue::Outdated* CatalogueState::outdated(const Mod& mod) const
{
    const auto found = std::ranges::find_if(
        m_known.outdated, [&](const catalogue::Outdated& one) { return isWithin(mod.folder, one.installed.path); });
    return found == m_known.outdated.end() ? nullptr : &*found;
}

void CatalogueState::setListing(catalogue::ListingPtr listing)
{
    m_fetched = std::move(listing);
    refresh();
}

void CatalogueState::setChecked(std::vector<catalogue::Outdated> outdated)
{
    m_checked = std::move(outdated);
    refresh();
}

CatalogueState::Known CatalogueState::read(const WorkspacePtr& workspace, catalogue::ListingPtr listing,
                                           const std::vector<catalogue::Outdated>& checked)
{
    const Result<catalogue::Client> client = catalogue::Client::open(workspace);
    if (!client)
        return {};
    Known known{*client, listing ? std::move(listing) : client->cachedListing(), client->installedKeys(*workspace)};
    if (known.listing)
        known.outdated = findOutdated(*client, *workspace, *known.listing);
    if (checked.empty())
        return known;
    // What a check has found holds for as long as the release that it saw is installed.
    for (const InstalledPackage& installed : installedPackages(*workspace)) {
        const auto isSame = [&](const catalogue::Outdated& one) { return one.installed.source == installed.source; };
        const auto found = std::ranges::find_if(checked, isSame);
        if (found != checked.end() && std::ranges::none_of(known.outdated, isSame))
            known.outdated.push_back({installed, found->release});
    }
    return known;
}

void CatalogueState::refresh()
{
    const WorkspacePtr workspace = m_session.workspace();
    m_read = workspace;
    const bool exists = workspace && catalogue::Client::exists(*workspace);
    if (std::exchange(m_exists, exists) != exists)
        emit changed();
    if (!exists)
        return;
    m_reading.start(
        {},
        [workspace, listing = m_fetched ? m_fetched : m_known.listing, checked = m_checked](const Progress&) {
            return read(workspace, listing, checked);
        },
        [this](Known known) {
            m_known = std::move(known);
            emit changed();
        });
}

} // namespace mortise::studio
