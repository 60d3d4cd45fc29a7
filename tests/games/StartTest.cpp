#include "World.h"
#include "base/Installation.h"
#include "support/Paths.h"
#include "support/Test.h"

#include <QJsonArray>

using namespace mortise;
using namespace mortise::test;

/// What `resolve` promises is what each engine does.
class StartTest : public QObject {
    Q_OBJECT

    static QByteArray info(const QByteArray& name, const QByteArray& more = ", \"factorio_version\": \"2.0\"")
    {
        return "{\"name\": \"" + name + "\", \"version\": \"2.0.7\", \"title\": \"T\", \"author\": \"A\"" + more + '}';
    }

    static QString reasonOf(const Resolution& resolution, const QString& id)
    {
        return resolution.status[size_t(resolution.find(id))].refusal.value_or(Refusal()).reason;
    }

    /// The start faults of the world, as if the engine had this version.
    static QString faultsWithEngine(const World& world, const QString& version)
    {
        Workspace workspace = **openWorkspace(world.home.extensions().source(world.path()));
        auto target = std::make_shared<Target>(*workspace.target);
        target->engineVersion = version;
        workspace.target = target;
        workspace.diagnostics = target->format->checkFolders(workspace);
        QStringList messages;
        const ResolutionPtr resolution = resolve(std::make_shared<Workspace>(workspace), workspace.gameList);
        for (const Diagnostic& fault : resolution->startFaults)
            messages.append(fault.message);
        return messages.join('\n');
    }

private slots:
    void agreesWithTheRealServer_data()
    {
        QTest::addColumn<QStringList>("seeds");
        QTest::newRow("written cases") << QStringList();
        QTest::newRow("generated worlds") << QStringList{"1", "25"};
    }

    void agreesWithTheRealServer()
    {
        QFETCH(const QStringList, seeds);
        const Outcome outcome = runProgram(sourcePath("tests/tools/against-luanti"),
                                           QStringList{installation::commandLineProgram()} + seeds);
        QVERIFY2(outcome.exit == 0, qPrintable(outcome.out + outcome.err));
    }

    void followsTheInstalledVersion()
    {
        const World lacking({{"mods/a/init.lua", ""}, {"mods/a/depends.txt", "gone"}}, "load_mod_a = true\n");
        QCOMPARE(faultsWithEngine(lacking, "5.6.1"), "");
        VERIFY_CONTAINS(faultsWithEngine(lacking, "5.7.0"), "cannot load: a");

        const World noFirst({{"games/g/game.conf", "first_mod = begin\n"}, {"games/g/mods/begins/init.lua", ""}});
        QCOMPARE(faultsWithEngine(noFirst, "5.8.0"), "");
        VERIFY_CONTAINS(faultsWithEngine(noFirst, "5.9.0"), "Did you mean 'begins'?");

        const World stray({{"worlds/w/worldmods/notes/todo.txt", ""}});
        VERIFY_CONTAINS(faultsWithEngine(stray, "5.11.0"), "'worldmods/notes' for a mod");
        QCOMPARE(faultsWithEngine(stray, "5.12.0"), "");

        const World twice({{"mods/a/init.lua", ""}, {"mods/a2/init.lua", ""}, {"mods/a2/mod.conf", "name = a"}},
                          "load_mod_a = true\n");
        VERIFY_CONTAINS(faultsWithEngine(twice, "5.16.1"), "no copy wins");
        QCOMPARE(faultsWithEngine(twice, "5.17.0"), "");
    }

    void twoCopiesAreNamedAndTheFixPicksOne()
    {
        const World world({{"mods/p/modpack.txt", ""},
                           {"mods/p/a/init.lua", ""},
                           {"mods/q/modpack.txt", ""},
                           {"mods/q/a/init.lua", ""}},
                          "load_mod_a = true\n");
        const Outcome resolved = runMortise({"resolve", world.path()});
        QCOMPARE(resolved.exit, 1);
        VERIFY_CONTAINS(resolved.out, "mods/p/a and ../../mods/q/a");
        VERIFY_CONTAINS(runMortise({"list", "--in", world.path()}).out, "load_mod_a = mods/p/a");
        VERIFY_CONTAINS(runMortise({"check", world.path()}).out, "Use the copy in 'mods/p/a'");
        QCOMPARE(runMortise({"fix", "--in", world.path(), "--yes"}).exit, 0);
        VERIFY_CONTAINS(world.play().loaded.value("a"), "mods/p/a");

        world.write("worlds/w/world.mt", "gameid = gone\n");
        const Outcome unmended = runMortise({"fix", "--in", world.path(), "--yes"});
        QCOMPARE(unmended.exit, 1);
        VERIFY_CONTAINS(unmended.out, "will not start");
    }

    void aNewerGameIsWarnedOf()
    {
        const World world({{"games/g/game.conf", "min_minetest_version = 99.1\n"}});
        VERIFY_CONTAINS(runMortise({"resolve", world.path()}).err, "needs Luanti 99.1 or newer");
    }

    void aMisreadFileIsMended_data()
    {
        QTest::addColumn<QString>("file");
        QTest::addColumn<QByteArray>("text");
        QTest::addColumn<QString>("cause");
        const auto row = [](const char* name, const char* file, const QByteArray& text, const char* cause) {
            QTest::newRow(name) << file << text << cause;
        };
        row("mark", "mod.conf", "\uFEFFdepends = b, c\n", "byte order mark");
        row("old file's mark", "depends.txt", "\uFEFFb\nc\n", "byte order mark");
        row("space in a name", "mod.conf", "optional_depends = b,\u00A0c\n", "no-break space");
        row("space in a key", "mod.conf", "depends\u00A0= b, c\n", "no-break space");
        row("long quotes", "mod.conf", "title = \"\"\"\r\nA\r\n\"\"\"\r\ndepends = b, c\r\n", "CRLF");
    }

    void aMisreadFileIsMended()
    {
        QFETCH(const QString, file);
        QFETCH(const QByteArray, text);
        QFETCH(const QString, cause);
        const Folder folder{{"a/init.lua", ""}, {"a/" + file, text}, {"b/init.lua", ""}, {"c/init.lua", ""}};
        const auto order = [&] {
            return runMortise({"resolve", folder.path(), "--format=json"}).json().value("order");
        };
        const Outcome before = runMortise({"resolve", folder.path()});
        VERIFY_CONTAINS(before.out + before.err, cause);
        QVERIFY(order().toArray() != QJsonArray({"b", "c", "a"}));
        runMortise({"check", folder.path(), "--fix"});
        QCOMPARE(order().toArray(), QJsonArray({"b", "c", "a"}));
        QVERIFY(folder.open()->mods[0]->diagnostics.empty());
    }

    void anEmptyNameStopsOnlySomeEngines()
    {
        const Folder newest{
            {"a/init.lua", ""}, {"a/mod.conf", "depends = b,,c\n"}, {"b/init.lua", ""}, {"c/init.lua", ""}};
        const Outcome warned = runMortise({"resolve", newest.path(), "--format=json"});
        QCOMPARE(warned.json().value("order").toArray(), QJsonArray({"b", "c", "a"}));
        VERIFY_CONTAINS(runMortise({"check", newest.path()}).out, "before version 5.9");
        runMortise({"check", newest.path(), "--fix"});
        QCOMPARE(newest.read("a/mod.conf"), "depends = b,c\n");

        const World withFirst({{"games/g/game.conf", "first_mod = b\n"},
                               {"games/g/mods/b/init.lua", ""},
                               {"mods/a/init.lua", ""},
                               {"mods/a/mod.conf", "depends = ,b\n"}},
                              "load_mod_a = true\n");
        QVERIFY(!withFirst.play().loaded.contains("a"));
        const Outcome refused = runMortise({"resolve", withFirst.path()});
        VERIFY_CONTAINS(refused.out + refused.err, "a mod without a name");
    }

    void aFileThatLuantiCannotReadIsNamed()
    {
        for (const auto& [text, cause] : {std::pair("\xFF\xFE"
                                                    "a\0=\0"_ba,
                                                    "UTF-16"),
                                          {"name = a\rdepends = b\r", "CR alone"},
                                          {"meta = {\ndepends = b\n", "opens a group"}}) {
            const Folder folder{{"a/init.lua", ""}, {"a/mod.conf", text}};
            VERIFY_CONTAINS(runMortise({"resolve", folder.path()}).err, cause);
            QVERIFY(folder.open()->mods[0]->dependencies.empty());
        }
    }

    void factorioRefuses_data()
    {
        QTest::addColumn<QString>("file");
        QTest::addColumn<QByteArray>("text");
        QTest::addColumn<QString>("reason");
        const auto row = [](const char* name, const QByteArray& text, const char* reason,
                            const char* file = "a/info.json") { QTest::newRow(name) << file << text << reason; };
        row("nothing", info("a"), "");
        row("another series", info("a", ", \"factorio_version\": \"1.1\""),
            "made for Factorio 1.1, and the game is version 2.0.7");
        row("no series", info("a", ""), "made for Factorio 0.12");
        row("no author", info("a").replace("author", "by"), "lacks author");
        row("a placeholder", info("a").replace("2.0.7", "{{VERSION}}"), "three numbers");
        row("a large number", info("a").replace("2.0.7", "1.65536.0"), "three numbers");
        row("a subfolder", info("a"), "subfolder 'old'", "old/a/info.json");
        row("an expansion", info("a", ", \"factorio_version\": \"2.0\", \"dependencies\": [\"! space-age\"]"),
            "beside 'space-age'");
    }

    void factorioRefuses()
    {
        QFETCH(const QString, file);
        QFETCH(const QByteArray, text);
        QFETCH(const QString, reason);
        const Folder folder{{"base/info.json", info("base", "")},
                            {file, text},
                            {"mod-list.json", "{\"mods\": [{\"name\": \"space-age\", \"enabled\": true}]}"}};
        const ResolutionPtr resolution = folder.resolve();
        QCOMPARE(resolution->loads(resolution->find("a")), reason.isEmpty());
        VERIFY_CONTAINS(reasonOf(*resolution, "a"), reason);
    }

    void enablingBringsWhatFactorioWould()
    {
        const auto off = [](const QByteArray& name) { return "{\"name\": \"" + name + "\", \"enabled\": false}"; };
        const QByteArrayList entries{off("a"), off("b"), off("c"), off("space-age"), off("elevated-rails")};
        const Folder folder{{"a/info.json", info("a", ", \"dependencies\": [\"+ b\", \"? c\", \"space-age\"]")},
                            {"b/info.json", info("b", "")},
                            {"c/info.json", info("c", "")},
                            {"mod-list.json", "{\"mods\": [" + entries.join(',') + "]}"}};
        QCOMPARE(runMortise({"enable", "a", "--in", folder.path(), "--yes"}).exit, 0);
        QCOMPARE(folder.open()->gameList.disabled, QSet<QString>{"c"});
    }
};

MORTISE_TEST(StartTest)
#include "StartTest.moc"
