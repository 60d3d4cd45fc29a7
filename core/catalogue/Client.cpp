#include "catalogue/Client.h"

#include "base/Installation.h"
#include "base/Text.h"
#include "base/Tr.h"
#include "catalogue/Cache.h"
#include "catalogue/Catalogue.h"
#include "catalogue/Network.h"
#include "model/GameInterface.h"

namespace mortise::catalogue {
namespace {

constexpr std::chrono::seconds longestFreshness = std::chrono::minutes(15);
constexpr qint64 mostPictureBytes = qint64(16) << 20;

QByteArray storedForm(const Listing& listing, const QDateTime& freshUntil)
{
    QJsonArray rows;
    for (const Summary& one : listing.packages())
        rows.append(QJsonArray{one.id, one.name, one.title, one.author, one.summary,
                               one.picture.toString(QUrl::FullyEncoded), one.release, one.isGame});
    return QJsonDocument(QJsonObject{{u"fetched"_s, listing.fetched().toSecsSinceEpoch()},
                                     {u"freshUntil"_s, freshUntil.toSecsSinceEpoch()},
                                     {u"packages"_s, rows}})
        .toJson(QJsonDocument::Compact);
}

QJsonObject readStored(const QString& path)
{
    QFile file(path);
    return file.open(QIODevice::ReadOnly) ? QJsonDocument::fromJson(file.readAll()).object() : QJsonObject();
}

ListingPtr listingIn(const QJsonObject& stored)
{
    if (!stored[u"packages"].isArray())
        return nullptr;
    std::vector<Summary> packages;
    for (const QJsonArray rows = stored[u"packages"].toArray(); const auto& value : rows) {
        const QJsonArray row = value.toArray();
        const auto text = [&](qsizetype column) { return row.at(column).toString(); };
        packages.push_back({text(0), text(1), text(2), text(3), text(4), QUrl(text(5)), text(6), row.at(7).toBool()});
    }
    return std::make_shared<const Listing>(std::move(packages),
                                           QDateTime::fromSecsSinceEpoch(stored[u"fetched"].toInteger()));
}

} // namespace

Client::Client(const Catalogue& catalogue, WorkspacePtr workspace, QUrl address, ClientOptions options)
    : m_catalogue(&catalogue),
      m_workspace(std::move(workspace)),
      m_address(std::move(address)),
      m_options(std::move(options)),
      m_network(std::make_shared<Network>(m_options.transport))
{
}

bool Client::exists(const Workspace& workspace)
{
    return gameInterface<Catalogue>(workspace) != nullptr;
}

Result<Client> Client::open(WorkspacePtr workspace, ClientOptions options)
{
    const auto* catalogue = gameInterface<Catalogue>(*workspace);
    if (!catalogue)
        return Failure{Tr::tr("%1 belongs to no game that has a catalogue of mods. Open a world or a game's mods "
                              "folder; `mortise games` lists them.")
                           .arg(workspace->root)};
    QStringList choices{options.address, catalogue->configuredAddress(*workspace),
                        qEnvironmentVariable("MORTISE_CATALOGUE"), catalogue->builtInAddress()};
    choices.removeAll(QString());
    const QUrl address(choices.first(), QUrl::StrictMode);
    if (!isWebAddress(address))
        return Failure{Tr::tr("'%1' is not the address of a catalogue. One starts with https:// or http://.")
                           .arg(choices.first())};
    return Client(*catalogue, std::move(workspace), address, std::move(options));
}

QString Client::title() const
{
    return m_catalogue->catalogueTitle();
}

QString Client::key(const QString& package) const
{
    return m_catalogue->packageKey(package);
}

QSet<QString> Client::installedKeys(const Workspace& workspace) const
{
    QSet<QString> keys;
    for (const InstalledPackage& package : installedPackages(workspace))
        keys.insert(key(package.source.package));
    return keys;
}

QString Client::listingFile() const
{
    const Target target = m_workspace->target ? *m_workspace->target : Target();
    return cache::file({installation::version(), m_address.toString(), m_catalogue->catalogueId(), target.engineVersion,
                        target.gameFolder, target.userData},
                       u".json"_s);
}

ListingPtr Client::cachedListing() const
{
    return listingIn(readStored(listingFile()));
}

Result<ListingPtr> Client::listing(const Cancellation& cancellation) const
{
    const QDateTime now = QDateTime::currentDateTimeUtc();
    const QJsonObject stored = readStored(listingFile());
    if (const qint64 second = now.toSecsSinceEpoch();
        stored[u"fetched"].toInteger() <= second && second < stored[u"freshUntil"].toInteger()) {
        if (ListingPtr fresh = listingIn(stored))
            return fresh;
    }
    const Connection connection(*this, cancellation);
    auto packages = m_catalogue->service(connection, *m_workspace)->list();
    if (!packages)
        return packages.failure();
    ListingPtr listing = std::make_shared<const Listing>(std::move(*packages), now);
    // With a full disk it is only fetched more often.
    std::ignore = cache::store(
        listingFile(), storedForm(*listing, now.addSecs(std::min(connection.freshFor(), longestFreshness).count())));
    return listing;
}

Result<Details> Client::details(const QString& package, const Cancellation& cancellation) const
{
    const Connection connection(*this, cancellation);
    if (!m_catalogue->isPackageName(package))
        return connection.unexpected(package);
    return m_catalogue->service(connection, *m_workspace)->details(package);
}

Result<QByteArray> Client::picture(const QUrl& address, const Cancellation& cancellation) const
{
    const QString path = cache::file({address.toString()}, u".picture"_s);
    if (auto cached = diskFiles()->read(path))
        return cached;
    const Connection connection(*this, cancellation);
    const Request request{.address = address, .subject = Tr::tr("a picture"), .mostBytes = mostPictureBytes};
    QByteArray bytes;
    const auto found = connection.get(request, [&](std::string_view block) {
        bytes.append(QByteArrayView(block));
        return Result<>();
    });
    if (!found || !*found)
        return found ? connection.unexpected(request.subject) : found.failure();
    std::ignore = cache::store(path, bytes);
    return bytes;
}

} // namespace mortise::catalogue
