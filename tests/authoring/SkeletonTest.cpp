#include "refactor/skeleton/Skeleton.h"
#include "Harbour.h"
#include "change/History.h"
#include "edit/ContractText.h"
#include "support/LuantiServer.h"
#include "support/Paths.h"
#include "support/Program.h"
#include "support/Test.h"

using namespace mortise;
using test::runMortise;

class SkeletonTest : public QObject {
    Q_OBJECT

private slots:
    void newModsAndServicesCheckCleanlyAndRun()
    {
        const test::Folder folder{{u"old/old.ulmod"_s, "\xEF\xBB\xBF# mine\r\nMODULE_SCRIPTS: a.lua\r\n"},
                                  {u"old/a.lua"_s, "EndService = 1"}};
        QCOMPARE(runMortise({u"new"_s, u"mod"_s, u"my-mod"_s, u"--in"_s, folder.path()}).exit, 0);
        QCOMPARE(runMortise({u"new"_s, u"service"_s, u"main"_s, u"--in"_s, folder.path()}).exit, 0);
        QCOMPARE(
            runMortise({u"new"_s, u"service"_s, u"9-lives"_s, u"--mod"_s, u"my-mod"_s, u"--in"_s, folder.path()}).exit,
            0);
        QCOMPARE(runMortise({u"new"_s, u"service"_s, u"end"_s, u"--in"_s, folder.path(u"old"_s)}).exit, 0);
        QCOMPARE(folder.read(u"old/old.ulmod"_s),
                 "\xEF\xBB\xBF# mine\r\nMODULE_SCRIPTS: a.lua, end.lua\r\nMODULE_PROVIDES: end\r\n");

        const test::Outcome check = runMortise({u"check"_s, folder.path(), u"--format=json"_s});
        QVERIFY2(check.json()[u"mods"] == 3 && check.json()[u"diagnostics"].toArray().isEmpty(), qPrintable(check.out));
        QByteArray calls;
        for (const char* service : {"main", "9-lives", "end"})
            calls += "{\"do\":\"call\",\"name\":\""_ba + service + ".greet\",\"args\":{\"name\":\"x\"}}\n";
        const test::Outcome run = runMortise({u"run"_s, folder.path(), u"--stdin"_s, u"--format=json"_s}, calls);
        QVERIFY2(run.exit == 0 && run.out.count(u"\"ok\":true") == 3, qPrintable(run.out));
    }

    void aNewModHasTheWorkspacesFormat_data()
    {
        QTest::addColumn<QString>("present");
        QTest::addColumn<QByteArray>("text");
        QTest::addColumn<QString>("option");
        QTest::addColumn<QString>("made");
        const auto row = [](const char* present, const char* text, const char* option, const char* made) {
            QTest::addRow("%s %s", present, option)
                << QString(present) << QByteArray(text) << QString(option) << QString(made);
        };
        row("notes.txt", "", "", "ferry/ferry.ulmod");
        row("notes.txt", "", "--for=luanti", "ferry/mod.conf");
        row("notes.txt", "", "--for=factorio", "ferry/info.json");
        row("notes.txt", "", "--for=oxidizer", "ferry/mod.toml");
        row("game.conf", "title = Game\n", "", "mods/ferry/mod.conf");
        row("modpack.conf", "name = pack\n", "", "ferry/mod.conf");
        row("old/init.lua", "", "", "ferry/mod.conf");
        row("mods/old/init.lua", "", "", "mods/ferry/mod.conf");
        row("mod-list.json", R"({"mods": []})", "", "ferry/info.json");
        row("mods/mod-list.json", R"({"mods": []})", "", "mods/ferry/info.json");
        row("mods/old/mod.toml", "name = 'Old'\n", "", "mods/ferry/mod.toml");
    }

    void aNewModHasTheWorkspacesFormat()
    {
        QFETCH(QString, present);
        QFETCH(QByteArray, text);
        QFETCH(QString, option);
        QFETCH(QString, made);
        const test::Folder folder{{present, text}};
        const test::Outcome outcome = runMortise(QStringList{"new", "mod", "ferry", "--in", folder.path()} +
                                                 option.split(u' ', Qt::SkipEmptyParts));
        VERIFY_CONTAINS(outcome.out + outcome.err, "Wrote " + made);
        const test::Outcome check = runMortise({u"check"_s, folder.path(), u"--format=json"_s});
        QVERIFY2(check.exit == 0 && check.json()[u"diagnostics"].toArray().isEmpty(), qPrintable(check.out));
        if (made.endsWith(u".toml") && test::hasRust())
            VERIFY_CONTAINS(runMortise({u"run"_s, folder.path()}).out, "ferry has started.");
    }

    void aNameStaysTextInEveryFormat()
    {
        const QString name = u"A \"b\" \\ %2 #é"_s;
        for (size_t format = 0; format < 4; ++format) {
            const test::Folder folder;
            const check::AnalysisPtr empty = check::analyse(folder.resolve(), {});
            const auto skeleton = refactor::newMod(
                empty->index, {.id = u"ferry"_s,
                               .name = name,
                               .format = refactor::newModFormats(empty->index.workspace()).at(format)});
            QVERIFY(skeleton && History(folder.path()).apply(skeleton->change, *diskFiles()));
            QCOMPARE(folder.open()->mods.front()->name, name);
            QCOMPARE(runMortise({u"check"_s, folder.path()}).exit, 0);
        }
    }

    void aFactorioModIsForTheSeriesOfItsNeighbours()
    {
        const test::Folder folder{
            {u"old/info.json"_s,
             R"({"name": "old", "version": "1.0.0", "title": "Old", "author": "A", "factorio_version": "1.1"})"}};
        QCOMPARE(runMortise({"new", "mod", "ferry", "--in", folder.path()}).exit, 0);
        VERIFY_CONTAINS(folder.read(u"ferry/info.json"_s), R"("factorio_version": "1.1")");
        VERIFY_CONTAINS(runMortise({"new", "mod", "quality", "--in", folder.path()}).err, "already");
        VERIFY_CONTAINS(runMortise({"new", "service", "tides", "--in", folder.path()}).err, "is for Factorio");
    }

    void theLuantiServerLoadsANewMod()
    {
        const test::Folder home{{u".minetest/games/own/game.conf"_s, "title = Own\n"},
                                {u".minetest/worlds/w/world.mt"_s, "gameid = own\n"}};
        const QString world = home.path(u".minetest/worlds/w"_s);
        QCOMPARE(runMortise({"new", "mod", "ferry", "--in", home.path(u".minetest/games/own"_s)}).exit, 0);
        QCOMPARE(runMortise({"new", "mod", "raft", "--in", world}).exit, 0);
        const QString output = test::runLuantiServer(home.path(), world).output;
        VERIFY_CONTAINS(output, "ferry has started.");
        VERIFY_CONTAINS(output, "raft has started.");
    }

    void aRivalKeepsTheContractAndServesTheSnippets()
    {
        const test::Harbour folder;
        QCOMPARE(runMortise({u"new"_s, u"mod"_s, u"lake"_s, u"--provides=tides"_s, u"--in"_s, folder.path()}).exit, 0);
        QCOMPARE(folder.read(u"lake/Services/tides.ulservice"_s),
                 folder.read(u"sea/Services/tides.ulservice"_s).replace("'Sea'", "'TidesService'"));

        const check::AnalysisPtr analysis = folder.analyse();
        const Contract& contract = *analysis->index.contract(u"tides"_s).contract;
        QString script = subscribeSnippet(u"tides.flood"_s) + u"\nlocal port, who = 'x', { id = 1 }\n"_s;
        QStringList effects;
        for (const ContractFunction& function : contract.functions) {
            script += callSnippet(contract.id, function) + u'\n';
            effects += effectSnippet(contract, function, contract.scope());
        }
        folder.write(u"boat/main.lua"_s,
                     script.toUtf8() + "function loaded() Scenes.play('s', { target = who }) print('played') end");
        folder.write(u"boat/Scenes/s.lua"_s,
                     "return { id = 's', cast = { 'target' }, effects = { " + effects.join(u',').toUtf8() + " } }");
        const test::Outcome run = runMortise({u"run"_s, folder.path(), u"--prefer=tides=lake"_s});
        QVERIFY2(run.exit == 0 && run.out.contains(u"played"), qPrintable(run.out + run.err));
        QCOMPARE(runMortise({u"check"_s, folder.path()}).exit, 0);
    }

    void refusesAndWritesNothing_data()
    {
        QTest::addColumn<QString>("arguments");
        QTest::addColumn<int>("exit");
        QTest::addColumn<QString>("reason");
        QTest::newRow("taken") << u"mod sea"_s << 1 << u"already"_s;
        QTest::newRow("other case") << u"mod SEA"_s << 1 << u"exists"_s;
        QTest::newRow("path") << u"mod ../out"_s << 1 << u"not an id"_s;
        QTest::newRow("reserved") << u"service has"_s << 1 << u"Services.has"_s;
        QTest::newRow("has it") << u"service tides --mod=sea"_s << 1 << u"already"_s;
        QTest::newRow("stand-in") << u"service x --mod=ul_Base"_s << 1 << u"this workspace"_s;
        QTest::newRow("misspelt") << u"service x --mod=boot"_s << 1 << u"'boat'"_s;
        QTest::newRow("game's rule") << u"mod My-Mod --for=luanti"_s << 1 << u"only a to z"_s;
        QTest::newRow("no such format") << u"mod x --for=doom"_s << 2 << u"luanti"_s;
        QTest::newRow("kind") << u"scene x"_s << 2 << u"new mod"_s;
        QTest::newRow("dry run") << u"mod x --dry-run"_s << 0 << u"dry run"_s;
    }

    void refusesAndWritesNothing()
    {
        QFETCH(QString, arguments);
        QFETCH(QString, reason);
        const test::Harbour folder;
        const test::Outcome outcome =
            runMortise(QStringList{u"new"_s, u"--in"_s, folder.path()} + arguments.split(u' '));
        QTEST(outcome.exit, "exit");
        VERIFY_CONTAINS(outcome.err, reason);
        QCOMPARE(QDir(folder.path()).entryList(QDir::AllEntries | QDir::Hidden | QDir::NoDotAndDotDot).size(), 3);
    }
};

MORTISE_TEST(SkeletonTest)
#include "SkeletonTest.moc"
