#include "base/Text.h"
#include "catalogue/Client.h"
#include "extensions/Extensions.h"
#include "support/CatalogueServers.h"

#include <QCoreApplication>
#include <QDir>
#include <QElapsedTimer>
#include <QJsonArray>
#include <QJsonDocument>
#include <QRandomGenerator>

#include <iostream>

using namespace mortise;

namespace {

void say(const QJsonObject& json)
{
    std::cout << QJsonDocument(json).toJson(QJsonDocument::Compact).toStdString() << std::endl;
}

/// Serves each folder in `folder` as a package. It prints its address, and then for each line of input the targets of
/// the requests since the last one.
template <class Server>
void serve(const QString& folder, int latency)
{
    Server server;
    for (const QFileInfo& package : QDir(folder).entryInfoList(QDir::Dirs | QDir::NoDotAndDotDot))
        server.publish({.name = package.fileName().replace(u'-', u'_'), .files = test::filesBelow(package.filePath())});
    server.http().setLatency(latency);
    say({{"address", server.address()}});
    for (std::string line; std::getline(std::cin, line); server.http().forgetRequests()) {
        QJsonArray targets;
        for (const test::HttpServer::Request& request : server.http().requests())
            targets.append(QString(request.raw.split(' ').value(1)));
        say({{"requests", targets}});
    }
}

QJsonArray madeUpPackages(int count)
{
    const QStringList words =
        u"advanced armor belt better block craft dungeon electric engine farm furnace inserter lamp "
        "machine mobs ore pipe power railway storage the tools tree village water with"_s.split(u' ');
    QRandomGenerator random(1);
    const auto phrase = [&](int length, QChar gap) {
        QStringList some;
        while (some.size() < length)
            some.append(words[random.bounded(int(words.size()))]);
        return some.join(gap);
    };
    QJsonArray rows;
    while (rows.size() < count)
        rows.append(QJsonObject{{"author", phrase(1, u' ')},
                                {"name", QString(phrase(2, u'_') + QString::number(rows.size()))},
                                {"title", phrase(3, u' ')},
                                {"short_description", phrase(20, u' ')},
                                {"type", "mod"},
                                {"release", 1}});
    return rows;
}

/// Types into a cached list, and prints the seconds of the slowest keystroke.
int typeIntoSearch(const QString& world, int count)
{
    test::ContentDbServer server;
    const QByteArray list = QJsonDocument(madeUpPackages(count)).toJson();
    server.http().tamper("/api/packages/", [&](test::HttpServer::Response& answer) { answer.body = list; });
    const Extensions extensions;
    const auto client = catalogue::Client::open(*openWorkspace(extensions.source(world)), {server.address()});
    if (!client || !client->listing({}))
        return 1;
    QElapsedTimer clock;
    clock.start();
    const catalogue::ListingPtr listing = client->cachedListing();
    const qint64 loading = clock.nsecsElapsed();
    qint64 slowest = 0;
    size_t found = 0;
    for (const QString& text : {u"electric railway with lamps"_s, u"e t a r"_s, u"Better Tools"_s, u"zzz"_s}) {
        for (qsizetype typed = 0; typed <= text.size(); ++typed) {
            clock.start();
            found += listing->search(text.first(typed)).size();
            slowest = std::max(slowest, clock.nsecsElapsed());
        }
    }
    say({{"packages", qint64(listing->packages().size())},
         {"loading", double(loading) / 1e9},
         {"slowest", double(slowest) / 1e9}});
    return found > 0 ? 0 : 1;
}

} // namespace

int main(int argc, char** argv)
{
    const QCoreApplication application(argc, argv);
    const QStringList arguments = QCoreApplication::arguments();
    if (arguments.value(1) == u"search")
        return typeIntoSearch(arguments.value(2), arguments.value(3).toInt());
    const auto serveIt = arguments.value(1) == u"portal" ? serve<test::PortalServer> : serve<test::ContentDbServer>;
    serveIt(arguments.value(2), arguments.value(3).toInt());
}
