#include "Players.h"
#include "support/LuantiServer.h"

using namespace mortise;
using namespace mortise::test;

namespace {

/// `house` is a pack, which needs `pipes`, which needs a mod of the pack `wiring` and the game's `stone`.
void publishChain(ContentDbServer& server)
{
    server.publish(
        {.name = "wiring", .files = {{"modpack.txt", ""}, {"wires/init.lua", "wires = {}"}, {"lasers/init.lua", ""}}});
    server.publish({.name = "pipes", .files = {{"init.lua", "pipes = assert(wires)"}}, .depends = {"wires", "stone"}});
    server.publish({.name = "house",
                    .files = {{"modpack.conf", "author = nobody\n"},
                              {"sink/init.lua", "assert(pipes)"},
                              {"sink/depends.txt", "pipes\nsoap?\n"},
                              {"roof/init.lua", ""}},
                    .title = "A House",
                    .summary = "Two\nrooms"});
}

QStringList foundIds(const Outcome& outcome)
{
    QStringList ids;
    for (const QJsonArray packages = outcome.json()["packages"].toArray(); const auto& package : packages)
        ids.append(package.toObject()["id"].toString());
    return ids;
}

} // namespace

class ContentDbTest : public QObject {
    Q_OBJECT

private slots:
    void aPackComesWithItsChainAndGoesWithOneUndo()
    {
        ContentDbServer server;
        publishChain(server);
        const Player player(server.address());
        const auto before = player.gameFiles();
        const Outcome installed = player.mortise("install house");
        QCOMPARE(installed.err, QString());
        VERIFY_CONTAINS(installed.out, "Install house\n");
        VERIFY_CONTAINS(installed.out, "'pipes' requires it.");
        QCOMPARE(player.loading(), "pipes roof sink stone wires");
        QCOMPARE(player.read("mods/house/modpack.conf"),
                 "author = Some One\nname = house\ntitle = A House\ndescription = Two rooms\nrelease = 103\n");
        VERIFY_CONTAINS(player.mortise("list --why wires").out, "sink");
        QStringList reasons;
        for (const HttpServer::Request& request : server.http().requests("/download/"))
            reasons.append(request.query.queryItemValue("reason"));
        reasons.sort();
        QCOMPARE(reasons.join(u' '), "dependency dependency new");

        QCOMPARE(player.mortise("undo").exit, 0);
        QCOMPARE(player.gameFiles(), before);
        QCOMPARE(player.mortise("install some+one/house").exit, 0);
        QCOMPARE(server.http().requests("/uploads/").size(), 3);
        const ServerRun run = runLuantiServer(player.folder.path(), player.world());
        QVERIFY2(run.started && run.loaded.contains("sink"), qPrintable(run.output));
    }

    void aFriendGetsTheSameFiles()
    {
        ContentDbServer server;
        publishChain(server);
        const Player player(server.address());
        player.mortise("install house");
        QCOMPARE(player.mortise("profile export default ~/shared.json").err, QString());
        server.publish({.name = "pipes", .files = {{"init.lua", "-- newer"}}});

        const Player other(server.address());
        const auto before = other.gameFiles();
        QCOMPARE(other.mortise("profile import " + player.folder.path("shared.json")).err, QString());
        auto expected = player.gameFiles();
        expected.remove("shared.json");
        QCOMPARE(other.gameFiles(), expected);
        QCOMPARE(other.mortise("profile switch default").err, QString());
        QCOMPARE(other.loading(), "stone");
        QCOMPARE(other.mortise("undo --steps 2").exit, 0);
        QCOMPARE(other.gameFiles(), before);
    }

    void whatCannotBeHadKeepsItsEntry()
    {
        ContentDbServer server;
        server.publish({.name = "kept"});
        const int gone = server.publish({.name = "gone"});
        const Player player(server.address());
        player.mortise("install kept gone");
        player.mortise("profile export default ~/shared.json");
        server.withdraw(gone);

        const Player other(server.address());
        const Outcome imported = other.mortise("profile import " + player.folder.path("shared.json"));
        VERIFY_CONTAINS(imported.out, "Some One/gone  ContentDB does not have its release 102.");
        QCOMPARE(other.loading(), "kept stone");
        other.mortise("profile export shared ~/shared.json");
        QCOMPARE(other.folder.read("shared.json"), player.folder.read("shared.json"));
    }

    void searchShowsWhatSuitsTheEngineAndTheGame()
    {
        ContentDbServer server;
        for (int filler = 0; filler < 310; ++filler)
            server.publish({.name = u"filler%1"_s.arg(filler)});
        server.publish({.name = "torch", .summary = "A LAMP of fire"});
        server.publish({.name = "lamp", .depends = {"stone"}});
        server.publish({.name = "future_lamp", .engine = "5.9"});
        server.publish({.name = "old_lamp", .isDeprecated = true});
        server.publish(
            {.name = "sky", .files = {{"game.conf", ""}, {"mods/cloud/init.lua", ""}, {"mods/stone/init.lua", ""}}});
        server.publish({.name = "sky_lamp", .depends = {"cloud"}});
        server.publish({.name = "sky_lamp_shade", .depends = {"sky_lamp"}});
        server.publish({.name = "lamp_too", .author = ".."});
        const Player player(server.address());
        player.mortise("install lamp");
        const Outcome found = player.mortise("search lamp --format json");
        QCOMPARE(foundIds(found), (QStringList{"Some One/lamp", "Some One/torch"}));
        QCOMPARE(found.json()["packages"][0],
                 (QJsonObject{{"id", "Some One/lamp"}, {"title", "lamp"}, {"summary", ""}, {"installed", true}}));
        server.http().forgetRequests();
        QCOMPARE(foundIds(player.mortise("search fire lamp --format json")), QStringList{"Some One/torch"});
        QCOMPARE(server.http().requests().size(), 0);
        VERIFY_CONTAINS(player.mortise("install old_lamp").err, "contentdb_flag_blacklist");
        VERIFY_CONTAINS(player.mortise("install torhc").err, "Did you mean 'torch'?");
        VERIFY_CONTAINS(player.mortise("install sky_lamp_shade").err, "'sky_lamp' requires 'cloud'");
    }

    void anEngineThatTheServerDoesNotKnowStillFilters()
    {
        ContentDbServer server;
        const int fitting = server.publish({.name = "lamp"});
        server.publish({.name = "lamp", .engine = "5.9"});
        const Player player(server.address());
        player.addProgram("bin/luanti", "echo Luanti 5.7.0");
        player.mortise("install lamp");
        VERIFY_CONTAINS(player.read("mods/lamp/mod.conf"), u"release = %1\n"_s.arg(fitting));
    }

    void theLastListServesWithoutTheNetwork()
    {
        ContentDbServer server;
        server.publish({.name = "lamp"});
        server.http().tamper("/api/packages/",
                             [](HttpServer::Response& answer) { answer.headers.remove("Cache-Control"); });
        const Player player(server.address());
        player.mortise("search lamp");
        server.http().tamper("/", [](HttpServer::Response& answer) { answer.flaw = HttpServer::Response::Flaw::Cut; });
        const Outcome found = player.mortise("search lamp --format json");
        QCOMPARE(foundIds(found), QStringList{"Some One/lamp"});
        VERIFY_CONTAINS(found.err, "This is the list of");
    }

    void detailsAndPicturesAreRead()
    {
        ContentDbServer server;
        server.publish({.name = "lamp", .description = "*Bright*", .picture = "picture", .alias = "old/light"});
        const Player player(server.address());
        const catalogue::Client client = player.client();
        const auto details = client.details("old/light", {});
        QCOMPARE(details ? QString() : details.error(), QString());
        QCOMPARE(details->summary.id, "Some One/lamp");
        QCOMPARE(details->description, "*Bright*");
        QCOMPARE(details->repository, QUrl());
        QCOMPARE(*client.picture(details->summary.picture, {}), "picture");
        QCOMPARE(*client.picture(details->screenshots.first(), {}), "picture");
        QCOMPARE(server.http().requests("/thumbnails/").size(), 1);
        QVERIFY(!client.picture(QUrl::fromLocalFile(player.path("games/g/game.conf")), {}));
    }

    void anUpdateWarnsOfBrokenCallsAndOtherWorlds()
    {
        ContentDbServer server;
        server.publish({.name = "lib", .files = {{"init.lua", "lib = {}\nfunction lib.old() end"}}});
        server.publish({.name = "unused"});
        const Player player(server.address());
        player.mortise("install lib unused");
        player.addMod("mods/mine", "lib", "lib.old()");
        player.mortise("enable mine");
        player.mortise("disable unused");
        player.write("worlds/other/world.mt", "gameid = g\nload_mod_lib = true\n");
        VERIFY_CONTAINS(player.mortise("update").out, "up to date");

        server.publish({.name = "extra"});
        server.publish({.name = "unused"});
        server.publish({.name = "lib",
                        .files = {{"init.lua", "lib = {}\nfunction lib.new() end"}},
                        .depends = {"extra"},
                        .notes = "Renames old."});
        const auto before = player.gameFiles();
        const QString preview = player.mortise("update --dry-run").out;
        for (const char* part :
             {"Update lib and unused\n", "Renames old.", "lib.old", "mine/init.lua:1", "get this version too: other."})
            VERIFY_CONTAINS(preview, part);
        QCOMPARE(player.gameFiles(), before);
        QCOMPARE(player.mortise("update unused").exit, 0);
        QCOMPARE(player.loading(), "lib mine stone");
        QCOMPARE(player.mortise("update").exit, 0);
        QCOMPARE(player.loading(), "extra lib mine stone");
        VERIFY_CONTAINS(player.mortise("update").out, "up to date");
        VERIFY_CONTAINS(player.mortise("update mine").err, "was not installed from ContentDB");
    }

    void whatTheEngineInstalledIsUpdatedUnderItsNewName()
    {
        ContentDbServer server;
        server.publish(
            {.name = "lights", .files = {{"modpack.conf", ""}, {"lamp/init.lua", "-- new"}}, .alias = "Old/lamps"});
        const Player player(server.address());
        player.write("mods/folder/modpack.conf", "name = lamps\nauthor = old\nrelease = 7\n");
        player.addMod("mods/folder/lamp");
        QCOMPARE(player.mortise("update").err, QString());
        QCOMPARE(player.read("mods/folder/lamp/init.lua"), "-- new");
        VERIFY_CONTAINS(player.mortise("update").out, "up to date");
    }

    void aGameIsInstalledAndUpdatedButACheckoutIsNot()
    {
        ContentDbServer server;
        const Player player(server.address());
        for (const char* code : {"-- one", "-- two"}) {
            server.publish({.name = "sky", .files = {{"game.conf", "title = Sky\n"}, {"mods/cloud/init.lua", code}}});
            server.publish({.name = "mine", .files = {{"init.lua", code}}});
            const bool isFirst = !QFileInfo::exists(player.path("games/sky"));
            QCOMPARE(player.mortise(isFirst ? "install sky mine" : "update").err, QString());
            QCOMPARE(player.read("games/sky/mods/cloud/init.lua"), code);
            QCOMPARE(player.read("mods/mine/init.lua"), "-- one");
            player.write("mods/mine/.git/HEAD", "");
        }
    }

    void manyModsAreCheckedInTwoRequests()
    {
        ContentDbServer server;
        const Player player(server.address());
        for (int mod = 0; mod < 20; ++mod) {
            const int release = server.publish({.name = u"mod%1"_s.arg(mod)});
            player.write(u"mods/mod%1/init.lua"_s.arg(mod), "");
            player.write(u"mods/mod%1/mod.conf"_s.arg(mod),
                         "author = some one\nrelease = " + QByteArray::number(release - mod % 2));
        }
        QCOMPARE(catalogue::findOutdated(player.client(), player.setup().workspace())->size(), 10U);
        QVERIFY(server.http().requests().size() <= 2);
    }

    void whatIsThereAlreadyIsOnlyTurnedOn()
    {
        ContentDbServer server;
        publishChain(server);
        const Player player(server.address());
        player.mortise("install house");
        const QByteArray list = "gameid = g\n";
        player.write("worlds/w/world.mt", list);
        server.http().forgetRequests();
        VERIFY_CONTAINS(player.mortise("install house").out, "Enable house\n");
        QCOMPARE(player.loading(), "pipes roof sink stone wires");
        QCOMPARE(server.http().requests("/releases/").size(), 0);
    }

    void theManifestHasTheLastWordOnNeeds()
    {
        ContentDbServer server;
        server.publish({.name = "old_lib"});
        server.publish({.name = "lamp", .depends = {"old_lib"}});
        server.publish({.name = "lamp", .engine = "5.9"});
        const Player player(server.address());
        QCOMPARE(player.mortise("install lamp").err, QString());
        QCOMPARE(player.loading(), "lamp old_lib stone");
    }

    void fixFetchesOnlyWhenAsked()
    {
        ContentDbServer server;
        publishChain(server);
        const Player player(server.address());
        player.addMod("mods/tap", "pipes");
        player.addMod("mods/hopeless", "nowhere");
        player.write("worlds/w/world.mt", "gameid = g\nload_mod_tap = true\nload_mod_hopeless = true\n");
        VERIFY_CONTAINS(player.mortise("fix --dry-run").out, "`mortise fix --fetch` looks for nowhere and pipes");
        QCOMPARE(server.http().requests().size(), 0);
        VERIFY_CONTAINS(player.mortise("fix --fetch").out, "nowhere   It cannot be fetched.");
        QCOMPARE(player.loading(), "pipes stone tap wires");
    }

    void rivalsAreComparedByCalls()
    {
        ContentDbServer server;
        server.publish({.name = "helper"});
        server.publish({.name = "zoo",
                        .files = {{"modpack.conf", ""},
                                  {"mobs/depends.txt", "helper"},
                                  {"mobs/init.lua",
                                   "local api = {}\nmobs = api\nfunction api.spawn() end\nfunction api:tame() end"}}});
        server.publish({.name = "mobs", .files = {{"init.lua", "mobs = {count = 0}\nfunction mobs.spawn() end"}}});
        server.publish({.name = "mobs", .depends = {"nowhere"}, .author = "broken"});
        server.publish(
            {.name = "cow", .files = {{"init.lua", "mobs.spawn(mobs.count)\nmobs:tame()"}}, .depends = {"mobs"}});
        const Player player(server.address());
        const QString compared = player.mortise("install cow --compare --dry-run").out.replace("(s)", "s");
        VERIFY_CONTAINS(compared, "1. Some One/mobs\n  It has 1 of the 2 functions that your mods call.\n  It lacks "
                                  "mobs.tame, called by cow.\n");
        VERIFY_CONTAINS(compared, "2. broken/mobs\n  'cow' requires 'mobs'.\n  'mobs' requires 'nowhere'.");
        VERIFY_CONTAINS(
            compared,
            "3. Some One/zoo\n  It has 2 of the 2 functions that your mods call.\n  It also brings helper.\n");
        QCOMPARE(player.mortise("install cow --pick mobs=zoo").err, QString());
        QCOMPARE(player.loading(), "cow helper mobs stone");
    }

    void aRivalStepsInWhereTheFirstCannotLoad()
    {
        ContentDbServer server;
        server.publish({.name = "mobs", .depends = {"nowhere"}});
        server.publish({.name = "zoo", .files = {{"modpack.conf", ""}, {"mobs/init.lua", ""}}});
        server.publish({.name = "cow", .depends = {"mobs"}});
        const Player player(server.address());
        QCOMPARE(player.mortise("install cow").err, QString());
        QVERIFY(QFileInfo::exists(player.path("mods/zoo/mobs")));
    }

    void aPathIsNeverLookedUp_data()
    {
        QTest::addColumn<QString>("path");
        for (const char* path :
             {"lamp.zip", "./lamp", "../lamp", "~/lamp", "a/b/lamp", "lamp/", "lamp.tar.gz", "C:\\lamp"})
            QTest::newRow(path) << path;
    }

    void aPathIsNeverLookedUp()
    {
        QFETCH(QString, path);
        ContentDbServer server;
        VERIFY_CONTAINS(Player(server.address()).mortise("install " + path).err, "there is no such file");
        QCOMPARE(server.http().requests().size(), 0);
    }

    void theOptionComesBeforeTheGamesSetting()
    {
        ContentDbServer usual;
        ContentDbServer set;
        ContentDbServer given;
        const Player player(usual.address());
        player.write("minetest.conf", "contentdb_url = " + set.address().toUtf8() + "/\n");
        player.mortise("search --catalogue " + given.address());
        QVERIFY(!given.http().requests().isEmpty() && set.http().requests().isEmpty());
        QCOMPARE(player.mortise("search").exit, 0);
        QVERIFY(!set.http().requests().isEmpty() && usual.http().requests().isEmpty());
        VERIFY_CONTAINS(player.mortise("search --catalogue file:///tmp").err, "not the address of a catalogue");
    }

    void aCataloguesTextStaysText()
    {
        ContentDbServer server;
        server.publish({.name = "lamp", .title = "\"\"\"x", .summary = "a\ndepends = nowhere\x1B[2J"});
        const Player player(server.address());
        QVERIFY(!player.mortise("search lamp").out.contains(u'\x1B'));
        player.mortise("install lamp");
        QCOMPARE(player.loading(), "lamp stone");
        VERIFY_CONTAINS(player.mortise("search lamp").out, "installed");
    }
};

MORTISE_TEST(ContentDbTest)
#include "ContentDbTest.moc"
