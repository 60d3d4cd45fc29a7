#include "Players.h"

#include <QRandomGenerator>

using namespace mortise;
using namespace mortise::test;

namespace {

QString zipsOf(const Player& player)
{
    return QDir(player.workspace()).entryList({"*.zip"}).replaceInStrings(".zip", "").join(u' ');
}

bool anyHas(const QList<HttpServer::Request>& requests, const QByteArray& text)
{
    return std::ranges::any_of(requests,
                               [&](const HttpServer::Request& request) { return request.raw.contains(text); });
}

} // namespace

class PortalTest : public QObject {
    Q_OBJECT

private slots:
    void theNewestVersionsThatFitTogetherAreTaken()
    {
        PortalServer portal;
        portal.publish({.name = "Old Lib", .version = "1.0.0", .engine = "2.0"});
        portal.publish({.name = "Old Lib", .version = "1.10.0"});
        portal.publish({.name = "Old Lib", .version = "2.0.0"});
        portal.publish({.name = "Old Lib", .version = "3.0.0", .engine = "2.1"});
        portal.publish({.name = "belts", .depends = {"base >= 2.0", "Old Lib < 2.0.0", "? absent"}});
        portal.publish({.name = "belts", .depends = {"base >= 2.0.99"}, .version = "1.1.0"});
        const Player player(portal);
        const auto before = player.gameFiles();
        const Outcome installed = player.mortise("install belts");
        QCOMPARE(installed.err, QString());
        QCOMPARE(zipsOf(player), "belts_1.0.0 Old Lib_1.10.0");
        VERIFY_CONTAINS(installed.out, "Its newest release does not fit. 'belts' 1.1.0 requires 'base >= 2.0.99'.");
        QCOMPARE(player.loading(), "Old Lib base belts core");
        VERIFY_CONTAINS(player.mortise("search lib").out, "Old Lib  installed");
        player.mortise("undo");
        QCOMPARE(player.gameFiles(), before);
    }

    void aClashIsExplained()
    {
        PortalServer portal;
        portal.publish({.name = "day"});
        for (int minor = 0; minor < 9; ++minor)
            portal.publish({.name = "night", .depends = {"! day"}, .version = u"1.%1.0"_s.arg(minor)});
        portal.publish({.name = "ancient", .engine = "1.1"});
        const Player player(portal);
        player.mortise("install DAY");
        const Outcome refused = player.mortise("install night");
        QCOMPARE(refused.exit, 1);
        for (const char* part :
             {"'night' 1.8.0 cannot load beside 'day'.", "'day' is in use.", "other releases of 'night'"})
            VERIFY_CONTAINS(refused.err, part);
        VERIFY_CONTAINS(player.mortise("install ancient").err, "no release for this version of the game");
        QCOMPARE(zipsOf(player), "day_1.0.0");
    }

    void anUpdateGoesAsFarAsOtherModsAllow()
    {
        PortalServer portal;
        portal.publish({.name = "lib"});
        portal.publish({.name = "user", .depends = {"lib"}});
        portal.publish({.name = "user", .depends = {"lib < 2.0"}, .version = "1.1.0"});
        const Player player(portal);
        player.mortise("install user");
        portal.publish({.name = "lib", .version = "1.5.0", .notes = "Faster."});
        portal.publish({.name = "lib", .version = "2.0.0", .notes = "Different."});
        const QString preview = player.mortise("update").out;
        QCOMPARE(zipsOf(player), "lib_1.5.0 user_1.1.0");
        VERIFY_CONTAINS(preview, "What is new: Faster.\n");
        VERIFY_CONTAINS(preview, "'user' 1.1.0 requires 'lib < 2.0'.");
        VERIFY_CONTAINS(player.mortise("update").out, "nothing to change");
    }

    void whatIsInstalledChangesOnlyWhereItMust()
    {
        PortalServer portal;
        for (const char* version : {"1.0.0", "2.0.0"})
            portal.publish({.name = "lib", .version = version});
        const Player player(portal);
        player.mortise("install lib");
        portal.publish({.name = "lib", .version = "3.0.0"});
        portal.publish({.name = "easy", .depends = {"lib"}});
        portal.publish({.name = "modern", .depends = {"? lib >= 3.0"}});
        portal.publish({.name = "dated", .depends = {"lib < 2.0"}});
        player.mortise("install easy");
        QCOMPARE(zipsOf(player), "easy_1.0.0 lib_2.0.0");
        player.mortise("install modern");
        QCOMPARE(zipsOf(player), "easy_1.0.0 lib_3.0.0 modern_1.0.0");
        player.mortise("undo");
        VERIFY_CONTAINS(player.mortise("install dated").out, "back to the older 1.0.0");
        QCOMPARE(player.loading(), "base core dated easy lib");
    }

    /// Against a search through every set of releases.
    void aPlanIsFoundWheneverThereIsOne()
    {
        constexpr int mods = 4;
        constexpr int versions = 3;
        int plans = 0;
        for (quint32 seed = 0; seed < 30; ++seed) {
            QRandomGenerator random(seed);
            PortalServer portal;
            // The other mod, and the versions that it may have, where 0 is for being absent.
            std::map<std::pair<int, int>, std::vector<std::pair<int, QSet<int>>>> rules;
            for (int mod = 0; mod < mods; ++mod) {
                for (int version = 1; version <= versions; ++version) {
                    Upload upload{.name = u"m%1"_s.arg(mod), .version = u"%1.0.0"_s.arg(version)};
                    for (int other = mod + 1; other < mods; ++other) {
                        const std::array<std::pair<QString, QSet<int>>, 6> kinds{{{"m%1 >= 3.0", {3}},
                                                                                  {"m%1 < 2.0", {1}},
                                                                                  {"m%1 = 2.0.0", {2}},
                                                                                  {"m%1", {1, 2, 3}},
                                                                                  {"? m%1 < 3.0", {0, 1, 2}},
                                                                                  {"! m%1", {0}}}};
                        const auto& [text, allowed] = kinds.at(size_t(random.bounded(6)));
                        upload.depends.append(text.arg(other));
                        rules[{mod, version}].emplace_back(other, allowed);
                    }
                    portal.publish(upload);
                }
            }
            int best = 0;
            for (int set = 0; set < 1 << (2 * mods); ++set) {
                const auto versionOf = [&](int mod) { return set >> (2 * mod) & 3; };
                bool fits = versionOf(1) > 0;
                for (int mod = 0; mod < mods; ++mod) {
                    for (const auto& [other, allowed] : rules[{mod, versionOf(mod)}])
                        fits = fits && allowed.contains(versionOf(other));
                }
                best = std::max(best, fits ? versionOf(0) : 0);
            }

            const Player player(portal);
            const auto delivery = catalogue::getting(player.client(), player.setup(), {.install = {"m0", "m1"}});
            QCOMPARE(delivery ? QString() : delivery.error(), QString());
            QVERIFY2(delivery->clash.isEmpty() == (best > 0), qPrintable(QString::number(seed)));
            if (best == 0)
                continue;
            ++plans;
            const ResolutionPtr after = propose(delivery->intent)->after.resolution;
            QCOMPARE(after->mod(after->find("m0")).version.text(), u"%1.0.0"_s.arg(best));
            // So nothing came that is not needed.
            for (const ModPtr& mod : after->workspace->mods)
                QVERIFY2(mod->origin != Mod::Origin::Workspace || after->loads(after->find(mod->id)),
                         qPrintable(QString::number(seed)));
        }
        QVERIFY(plans > 5 && plans < 30);
    }

    void theTokenGoesOnlyToThePortal()
    {
        PortalServer portal;
        portal.publish({.name = "belts"});
        const Player player(portal);
        QString said;
        const auto run = [&](const QString& words) {
            const Outcome outcome = player.mortise(words);
            said += outcome.out + outcome.err;
            return outcome.err;
        };
        const auto redirectWith = [&](const QByteArray& rest) {
            portal.http().tamper(
                "/download/", [rest](HttpServer::Response& answer) { answer.headers["Location"] += rest; }, 1);
        };
        redirectWith(QByteArray("&next=%2Fdownload%253Ftoken%253D%2530") + (PortalServer::token + 1));
        VERIFY_CONTAINS(run("install belts"), "would get to see your login");
        portal.http().tamper(
            "/download/", [](HttpServer::Response& answer) { answer = {400, PortalServer::token}; }, 1);
        VERIFY_CONTAINS(run("install belts"), "status 400");
        redirectWith(QByteArray("&username=some%20one&token=") + PortalServer::token);
        QCOMPARE(run("install belts"), QString());
        run("profile export default ~/shared.json");

        QVERIFY(anyHas(portal.http().requests("/download/"), PortalServer::token));
        QVERIFY(!anyHas(portal.http().requests("/api/"), "token"));
        QCOMPARE(portal.storage().requests().size(), 1);
        QVERIFY(!anyHas(portal.storage().requests(), "token") && !anyHas(portal.storage().requests(), "username"));
        QVERIFY(!said.contains(PortalServer::token));
        QMap<QString, QByteArray> files = filesBelow(player.folder.path());
        files.insert(filesBelow(parentFolder(qEnvironmentVariable("XDG_CACHE_HOME"))));
        files.removeIf(
            [](const auto& file) { return !(file.key().toUtf8() + file.value()).contains(PortalServer::token); });
        QCOMPARE(files.keys(), QStringList{"factorio/player-data.json"});
    }

    void aDownloadOnAnotherHostGetsNoToken()
    {
        PortalServer portal;
        portal.publish({.name = "belts"});
        portal.http().tamper("/full", [&](HttpServer::Response& answer) {
            answer.body.replace("/download/belts/1.0.0",
                                portal.storage().address().toUtf8() + "/download/belts/1.0.0?secure=signature");
        });
        QCOMPARE(Player(portal).mortise("install belts").err, QString());
        QCOMPARE(portal.storage().requests().size(), 1);
        QVERIFY(!anyHas(portal.storage().requests(), "token"));
    }

    void aMissingOrWrongLoginIsNamed()
    {
        PortalServer portal;
        portal.publish({.name = "belts"});
        const Player player(portal);
        for (const char* data : {"{}", R"({"service-username": "a", "service-token": "wrong"})"}) {
            player.folder.write("factorio/player-data.json", data);
            VERIFY_CONTAINS(player.mortise("install belts").err, "without a valid login. Log in inside Factorio");
        }
        QCOMPARE(zipsOf(player), QString());
    }

    void aFriendGetsTheSameVersions()
    {
        PortalServer portal;
        portal.publish({.name = "lib"});
        portal.publish({.name = "belts", .depends = {"lib"}});
        const Player player(portal);
        player.mortise("install belts");
        player.mortise("profile export default ~/shared.json");
        portal.publish({.name = "lib", .version = "2.0.0"});
        const Player other(portal);
        other.mortise("install lib");
        const QString import = "profile import " + player.folder.path("shared.json");
        portal.http().forgetRequests();
        VERIFY_CONTAINS(other.mortise(import + " --no-fetch --dry-run").out, "It is not installed.");
        QCOMPARE(portal.http().requests().size(), 0);
        QCOMPARE(other.mortise(import).err, QString());
        QCOMPARE(zipsOf(other), "belts_1.0.0 lib_1.0.0");
        QCOMPARE(other.loading(), player.loading());
    }
};

MORTISE_TEST(PortalTest)
#include "PortalTest.moc"
