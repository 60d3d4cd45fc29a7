#include "Players.h"
#include "catalogue/Cache.h"

#include <QElapsedTimer>
#include <QRandomGenerator>

using namespace mortise;
using namespace mortise::test;
using namespace std::chrono_literals;

using Answer = HttpServer::Response;
using Tampering = std::function<void(Answer&)>;

namespace {

/// `lamp` needs `bulb`, whose archive is large, and is /uploads/101.zip.
void publishLamp(ContentDbServer& server)
{
    std::array<quint32, 20'000> noise{};
    QRandomGenerator(1).fillRange(noise.data(), noise.size());
    server.publish(
        {.name = "bulb", .files = {{"noise", QByteArray(reinterpret_cast<const char*>(noise.data()), sizeof noise)}}});
    server.publish({.name = "lamp", .depends = {"bulb"}});
}

QString failureOf(const Player& player, std::chrono::milliseconds patience = 60s, const catalogue::Work& work = {})
{
    const auto delivery = catalogue::getting(player.client(patience), player.setup(), {.install = {"lamp"}}, work);
    return delivery ? QString() : delivery.error();
}

Tampering flawed(Answer::Flaw flaw)
{
    return [flaw](Answer& answer) { answer.flaw = flaw; };
}

Tampering replacedBy(const Answer& other)
{
    return [other](Answer& answer) { answer = other; };
}

} // namespace

class FailuresTest : public QObject {
    Q_OBJECT

private slots:
    void eachIsNamedAndChangesNothing_data()
    {
        QTest::addColumn<QString>("path");
        QTest::addColumn<Tampering>("tampering");
        QTest::addColumn<QString>("message");
        const QString zip = "/uploads/101";
        QTest::newRow("cut") << zip << flawed(Answer::Flaw::Cut)
                             << "Cannot get Some One/bulb from ContentDB. The connection broke off";
        QTest::newRow("endless") << zip << flawed(Answer::Flaw::Endless) << "It is larger than";
        QTest::newRow("corrupt") << zip
                                 << Tampering([](Answer& answer) { answer.body[40'000] = char(~answer.body[40'000]); })
                                 << "The download of Some One/bulb is damaged";
        QTest::newRow("short") << zip << Tampering([](Answer& answer) { answer.body.chop(1); }) << "and should have";
        QTest::newRow("login") << zip << replacedBy(HttpServer::redirect("/user/login/?next=x")) << "login";
        QTest::newRow("web page") << zip << replacedBy(HttpServer::page(200, "Hotel")) << "A web page came instead";
        QTest::newRow("loop") << zip << replacedBy(HttpServer::redirect("/uploads/101.zip")) << "redirects without end";
        QTest::newRow("to a file") << zip << replacedBy(HttpServer::redirect("file:///absent.zip"))
                                   << "not safe to follow";
        QTest::newRow("gone") << zip << replacedBy(HttpServer::page(404, "No")) << "has no file for it";
        QTest::newRow("429") << zip << replacedBy(HttpServer::page(429, "No")) << "too many requests (status 429)";
        QTest::newRow("429 for an hour") << zip << replacedBy({429, {}, {{"Retry-After", "3600"}}})
                                         << "Try again later";
        QTest::newRow("500") << zip << replacedBy(HttpServer::page(500, "No")) << "has a fault (status 500)";
        QTest::newRow("endless error") << zip << replacedBy({500, {}, {}, Answer::Flaw::Endless})
                                       << "It is larger than";
        QTest::newRow("endless list") << "/api/packages/" << flawed(Answer::Flaw::Endless) << "It is larger than";
        QTest::newRow("text for a list") << "/api/packages/" << replacedBy({200, "Unknown flag"})
                                         << "not what this catalogue should send";
        QTest::newRow("error for needs") << "/dependencies/" << replacedBy({200, R"({"success": false})"})
                                         << "the dependencies of Some One/lamp";
    }

    void eachIsNamedAndChangesNothing()
    {
        QFETCH(QString, path);
        QFETCH(Tampering, tampering);
        QFETCH(QString, message);
        ContentDbServer server;
        publishLamp(server);
        const Player player(server.address());
        const auto before = filesBelow(player.folder.path());
        server.http().tamper(path, tampering);
        VERIFY_CONTAINS(failureOf(player), message);
        QCOMPARE(filesBelow(player.folder.path()), before);
        server.http().stopTampering();
        QCOMPARE(failureOf(player), QString());
    }

    void aSlowDownloadIsGivenUp()
    {
        for (const Answer::Flaw flaw : {Answer::Flaw::Stalls, Answer::Flaw::Trickles}) {
            ContentDbServer server;
            publishLamp(server);
            server.http().tamper("/uploads/101", flawed(flaw));
            VERIFY_CONTAINS(failureOf(Player(server.address()), 200ms), "The server is too slow");
        }
    }

    void aBusyServerIsAskedAgainAfterItsWait()
    {
        ContentDbServer server;
        publishLamp(server);
        const Player player(server.address());
        server.http().tamper("/uploads/101", replacedBy(HttpServer::page(503, "No")), 3);
        server.http().tamper("/uploads/102", replacedBy({429, {}, {{"Retry-After", "1"}}}), 1);
        QElapsedTimer clock;
        clock.start();
        QCOMPARE(failureOf(player), QString());
        QVERIFY(clock.elapsed() >= 900);
        QCOMPARE(server.http().requests("/uploads/101").size(), 4);
    }

    void aWrongHashOrAnEndlessZipIsRefused()
    {
        PortalServer portal;
        portal.publish({.name = "lamp"});
        const Player player(portal);
        portal.storage().tamper("/", [](Answer& answer) { answer.body += '\0'; }, 1);
        VERIFY_CONTAINS(failureOf(player), "SHA-1 hash");
        portal.storage().tamper("/", flawed(Answer::Flaw::Endless));
        VERIFY_CONTAINS(failureOf(player), "It is larger than");
        QCOMPARE(filesBelow(qEnvironmentVariable("XDG_CACHE_HOME")).keys(), QStringList());
    }

    void aDamagedCacheIsFetchedAgain()
    {
        ContentDbServer server;
        publishLamp(server);
        const Player player(server.address());
        QCOMPARE(failureOf(player), QString());
        const QString cache = qEnvironmentVariable("XDG_CACHE_HOME");
        for (const QMap<QString, QByteArray> files = filesBelow(cache);
             const auto& [name, bytes] : files.asKeyValueRange())
            QVERIFY(catalogue::cache::store(cache + u'/' + name, QByteArray(bytes.size(), 'x')));
        QCOMPARE(failureOf(player), QString());
        QCOMPARE(server.http().requests("/uploads/").size(), 4);
    }

    void theCacheLosesItsOldestFiles()
    {
        QDir(qEnvironmentVariable("XDG_CACHE_HOME")).removeRecursively();
        const auto pathOf = [](int days) { return catalogue::cache::file({QString::number(days)}, ".zip"); };
        for (const int days : {0, 1, 2, 3}) {
            QVERIFY(catalogue::cache::store(pathOf(days), QByteArray(10, 'x')));
            QFile file(pathOf(days));
            QVERIFY(file.open(QIODevice::ReadWrite) &&
                    file.setFileTime(QDateTime::currentDateTime().addDays(-days), QFile::FileModificationTime));
        }
        catalogue::cache::markUsed(pathOf(3));
        catalogue::cache::prune(30);
        QVERIFY(QFile::exists(pathOf(1)) && !QFile::exists(pathOf(2)) && QFile::exists(pathOf(3)));
    }

    void aDownloadCanBeCancelled()
    {
        ContentDbServer server;
        publishLamp(server);
        server.http().tamper("/uploads/", flawed(Answer::Flaw::Stalls));
        catalogue::Work work;
        work.progress = [&](const QString&, double fraction) {
            if (fraction > 0)
                work.cancellation.request();
        };
        VERIFY_CONTAINS(failureOf(Player(server.address()), 60s, work), "cancelled");
    }

    void withoutTheNetworkAllElseWorks()
    {
        const Player player(qEnvironmentVariable("MORTISE_CATALOGUE"));
        player.addMod("elsewhere/lamp");
        const auto before = filesBelow(player.folder.path());
        for (const char* words : {"search lamp", "install lamp"}) {
            const Outcome outcome = player.mortise(words);
            QCOMPARE(outcome.exit, 1);
            VERIFY_CONTAINS(outcome.err, "127.0.0.1 cannot be reached");
        }
        QCOMPARE(filesBelow(player.folder.path()), before);
        for (const char* words : {"install ~/.minetest/elsewhere/lamp", "fix", "profile export default ~/p.json",
                                  "profile import ~/p.json"})
            QCOMPARE(player.mortise(words).err, QString());
    }

    void onlyTheNetworkLoadsItsLibrary()
    {
        ContentDbServer server;
        const Player player(server.address());
        const auto loadsIt = [&](const QString& words) {
            return runProgram("env", QStringList{"LD_DEBUG=files"} + player.command(words)).err.contains("Qt6Network");
        };
        QVERIFY(loadsIt("search"));
        QVERIFY(!loadsIt("list") && !loadsIt("fix"));
    }

    void aFullDiskIsNamed()
    {
        ContentDbServer server;
        publishLamp(server);
        const Player player(server.address());
        const auto before = filesBelow(player.folder.path());
        const auto onSmallDisk = [&] {
            return runProgram("sh", QStringList{"-c", R"(trap "" XFSZ; ulimit -f 20; exec env "$@")", "sh"} +
                                        player.command("install lamp"))
                .err;
        };
        VERIFY_CONTAINS(onSmallDisk(), ".part: File too large.");
        QCOMPARE(failureOf(player), QString());
        VERIFY_CONTAINS(onSmallDisk(), "Cannot install Some One/bulb: Cannot write");
        QCOMPARE(filesBelow(player.folder.path()), before);
    }

    void aKillLeavesNothing()
    {
        ContentDbServer server;
        publishLamp(server);
        server.http().tamper("/uploads/101", flawed(Answer::Flaw::Stalls), 1);
        const Player player(server.address());
        const auto before = filesBelow(player.folder.path());
        QProcess process;
        process.start("env", player.command("install lamp"));
        QTRY_VERIFY_WITH_TIMEOUT(!server.http().requests("/uploads/101").isEmpty(), 60'000);
        process.kill();
        process.waitForFinished();
        QCOMPARE(filesBelow(player.folder.path()), before);
        QCOMPARE(player.mortise("install lamp").err, QString());
        QCOMPARE(player.loading(), "bulb lamp stone");
    }
};

MORTISE_TEST(FailuresTest)
#include "FailuresTest.moc"
