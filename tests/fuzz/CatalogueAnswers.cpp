#include "CatalogueAnswers.h"

#include "base/Text.h"
#include "catalogue/Selection.h"
#include "catalogue/Transport.h"

namespace mortise::test {
namespace {

using namespace catalogue;

class CannedTransport final : public Transport {
public:
    explicit CannedTransport(const QByteArrayList& lines)
    {
        for (const QByteArray& line : lines)
            m_bodies.insert(QString::fromUtf8(line.left(line.indexOf(' '))), line.mid(line.indexOf(' ') + 1));
    }

    Result<> get(const QUrl& address, const Receiver& receiver) override
    {
        if (address.host() != u"localhost" && address.toString().contains(u"s3cret"))
            hasLeaked = true;
        const QByteArray body = m_bodies.value(address.path());
        const Head head{body.isEmpty() ? 404 : body.startsWith('>') ? 302 : 200, {{"location", body.mid(1)}}};
        const Result<> taken = receiver.onHead(head);
        return taken ? receiver.onBody(toView(body)) : taken;
    }

    std::atomic_bool hasLeaked = false;

private:
    QHash<QString, QByteArray> m_bodies;
};

} // namespace

CatalogueAnswers::CatalogueAnswers()
    : m_folder{{"luanti/games/g/game.conf", ""},
               {"luanti/games/g/mods/stone/init.lua", ""},
               {"luanti/worlds/w/world.mt", "gameid = g"},
               {"factorio/data/base/info.json", R"({"name": "base", "version": "2.0.1", "title": "B", "author": "A"})"},
               {"factorio/data/core/info.json", R"({"name": "core"})"},
               {"factorio/mods/mod-list.json", R"({"mods": []})"},
               {"factorio/player-data.json", R"({"service-username": "u", "service-token": "s3cret"})"}}
{
    for (const QString path : {"luanti/worlds/w", "factorio/mods"})
        m_games.insert(path.section(u'/', 0, 0).toUtf8(),
                       resolve(*openWorkspace(m_folder.extensions().source(m_folder.path(path))), {}));
}

QString CatalogueAnswers::feed(const QByteArray& bytes) const
{
    const QByteArrayList lines = bytes.split('\n');
    const ResolutionPtr now = m_games.value(lines.first());
    if (!now)
        return {};
    const auto transport = std::make_shared<CannedTransport>(lines.mid(1));
    const Client client = *Client::open(now->workspace, {.address = "http://localhost:0", .transport = transport});
    const Catalogue& game = client.catalogue();
    const Connection connection(client, {});
    const std::unique_ptr<Service> service = game.service(connection, *now->workspace);

    std::vector<Summary> named;
    if (const auto listed = service->list())
        named = *listed;
    std::ignore = service->newestReleases();
    const auto id = service->find("a");
    if (!id)
        return {};
    if (const auto details = service->details(*id))
        named.push_back(details->summary);
    auto selection = select(client, *service, *now, {.install = {*id}, .mods = {"c"}}, {});
    for (Pick& pick : selection ? selection->picks : std::vector<Pick>()) {
        named.push_back(pick.release.package);
        if (const QString file = game.archiveName(pick.release); !file.isEmpty() && !isPlainName(file))
            return "an archive's name is no path";
        std::ignore = service->complete(pick.release);
        const auto fetched = connection.get(service->downloadRequest(pick.release, pick.purpose),
                                            [](std::string_view) { return Result<>(); });
        if (transport->hasLeaked || (!fetched && fetched.error().contains("s3cret")))
            return "the token goes to no other host, and into no message";
    }
    for (const Summary& package : named) {
        if (!isPlainName(package.name) || !(package.picture.isEmpty() || isWebAddress(package.picture)))
            return "a name is no path, and a picture is on the web";
    }
    const bool isAnswered = !selection || selection->clash.isEmpty() != selection->picks.empty();
    return isAnswered ? QString() : "an order gets releases, or else reasons";
}

} // namespace mortise::test
