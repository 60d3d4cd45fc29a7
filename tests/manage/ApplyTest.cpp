#include "Fixtures.h"
#include "platform/Disk.h"

using namespace mortise;
using namespace mortise::test;

class ApplyTest : public QObject {
    Q_OBJECT

    static Outcome apply(const Folder& workspace, const Folder& game, const QString& more = {})
    {
        return manage(workspace, u"apply --to "_s + game.path() + more);
    }

    static QByteArray info(const QByteArray& name, const QByteArray& version)
    {
        return "{\"name\": \"" + name + "\", \"version\": \"" + version + "\", \"title\": \"T\", \"author\": \"A\"}";
    }

private slots:
    void theAppliedFolderBindsWhatThePlayerChose()
    {
        const Folder folder;
        const Folder game;
        writeMod(folder, u"pack/pond"_s, {}, {u"tides:1"_s});
        writeMod(folder, u"sea"_s, {}, {u"tides:2"_s});
        writeMod(folder, u"boat"_s, "MODULE_SERVICES: tides, time");
        writeMod(folder, u"off"_s);
        manage(folder, u"disable off"_s);
        manage(folder, u"choose tides pond"_s);
        QCOMPARE(apply(folder, game).exit, 0);
        QCOMPARE(QDir(game.path()).entryList(QDir::AllEntries | QDir::Hidden | QDir::NoDotAndDotDot),
                 (QStringList{u"boat"_s, u"pond"_s}));
        const ResolutionPtr seen = game.resolve();
        QCOMPARE(seen->mod(seen->provider(u"tides"_s)).id, u"pond"_s);
        VERIFY_CONTAINS(apply(folder, game).out, u"already matches");

        const QString before = snapshot(game.path());
        writeMod(folder, u"whale"_s, "MODULE_REQUIREMENTS: sea");
        VERIFY_CONTAINS(apply(folder, game).out, u"The game will choose among pond and sea");
        manage(folder, u"undo"_s);
        QCOMPARE(snapshot(game.path()), before);
    }

    void onlyFilesThatMortisePutThereAreTouched()
    {
        const Folder folder{{u"a/main.lua"_s, "1"},
                            {u"a/config"_s, "1"},
                            {u"a/old"_s, ""},
                            {u"a/.git/HEAD"_s, ""},
                            {u"a/lib/.git/HEAD"_s, ""}};
        const Folder game{{u"b/b.ulmod"_s, "theirs"}};
        writeMod(folder, u"a"_s);
        writeMod(folder, u"b"_s);
        VERIFY_CONTAINS(apply(folder, game).out, u"that Mortise did not put there");
        QCOMPARE(apply(folder, game).exit, 1);
        QVERIFY(!QFile::exists(game.path(u"a/.git"_s)) && !QFile::exists(game.path(u"a/lib/.git"_s)));

        game.write(u"a/save"_s, "game");
        game.write(u"a/config"_s, "edited");
        folder.write(u"a/main.lua"_s, "2");
        folder.write(u"a/config"_s, "2");
        QFile::remove(folder.path(u"a/old"_s));
        VERIFY_CONTAINS(apply(folder, game).out, u"left as they are: config.");
        QCOMPARE(game.read(u"a/main.lua"_s), "2");
        QVERIFY(!QFile::exists(game.path(u"a/old"_s)));

        manage(folder, u"disable a b"_s);
        apply(folder, game);
        QCOMPARE(QDir(game.path(u"a"_s)).entryList(QDir::Files), (QStringList{u"config"_s, u"save"_s}));
        QCOMPARE(game.read(u"a/config"_s), "edited");
        QCOMPARE(game.read(u"b/b.ulmod"_s), "theirs");
        QCOMPARE(apply(folder, folder).exit, 1);
    }

    void whatCannotBeMadeToMatchFails()
    {
        const Folder folder{{u"a/a.ulmod"_s, ""}};
        const Folder game{{u"pack/a/a.ulmod"_s, ""}, {u"other/other.ulmod"_s, ""}};
        manage(folder, u"disable a"_s);
        const Outcome outcome = apply(folder, game);
        QCOMPARE(outcome.exit, 1);
        VERIFY_CONTAINS(outcome.out, u"own copy in 'pack/a'");
        QVERIFY(disk::remove(game.path(u"pack"_s)));
        QCOMPARE(apply(folder, game).exit, 0);

        const Folder world{{u"world.mt"_s, ""}, {u"worldmods/a/init.lua"_s, ""}};
        manage(world, u"disable a"_s);
        VERIFY_CONTAINS(apply(world, world).out, u"world.mt cannot turn it off");
        QCOMPARE(apply(world, world).exit, 1);
    }

    void aFileCanBecomeAFolderAndBack()
    {
        const Folder folder{{u"a/a.ulmod"_s, ""}};
        const Folder game;
        for (const QString& file : {u"a/data"_s, u"a/data/deep/x"_s, u"a/data"_s}) {
            QVERIFY(disk::remove(folder.path(u"a/data"_s)));
            folder.write(file, "1");
            QCOMPARE(apply(folder, game).err, QString());
            QCOMPARE(snapshot(game.path(u"a"_s)), snapshot(folder.path(u"a"_s)));
        }
    }

    void aPasswordInTheWorldsListIsNeitherShownNorRecorded()
    {
        const Folder folder{{u"a/init.lua"_s, ""}};
        const Folder game{{u"world.mt"_s, "pgsql_connection = password=s3cret\n"}};
        disk::restrictTo(game.path(u"world.mt"_s), 0);
        manage(folder, u"enable a"_s);
        const QString out = apply(folder, game).out;
        VERIFY_CONTAINS(out, u"+load_mod_a = true");
        QVERIFY(!out.contains(u"s3cret"));
        const QString copy = folder.path(u".mortise/history/000002/0"_s);
        QCOMPARE(runProgram(u"grep"_s, {u"-rl"_s, u"s3cret"_s, folder.path()}).out, copy + u'\n');
        QVERIFY(disk::isPrivate(copy));
    }

    void aListThatCannotBeReadStopsEveryChange()
    {
        for (const char* list :
             {R"({"mods": [{"name": "a", "enabled": false},]})", R"({"mods": [{"name": "a", "enabled": 0}]})"}) {
            const Folder folder{{u"a/info.json"_s, info("a", "1.0.0")}, {u"mod-list.json"_s, list}};
            const Folder game;
            for (const QString& command : {u"disable a"_s, u"profile copy default b"_s, u"apply --to "_s + game.path()})
                VERIFY_CONTAINS(manage(folder, command).err, u"mod-list.json cannot be read");
            QVERIFY(!QFile::exists(folder.path(u".mortise"_s)));
        }
    }

    void aBisectLeavesNoTrialToUndo()
    {
        const Folder folder{{u"a/init.lua"_s, ""}, {u"b/init.lua"_s, ""}, {u"c/init.lua"_s, ""}};
        const Folder game{{u"world.mt"_s, "# No game, so no world to copy.\n"}};
        const QString trial = u"! grep -q 'mod_b = true' "_s + game.path(u"world.mt"_s);
        VERIFY_CONTAINS(
            runMortise({u"bisect"_s, u"--in"_s, folder.path(), u"--to"_s, game.path(), u"--command"_s, trial}).out,
            u"comes from 'b'");
        QCOMPARE(manage(folder, u"undo"_s).exit, 0);
        QCOMPARE(game.read(u"world.mt"_s), "# No game, so no world to copy.\n");
    }

    void linksInAModAreCopiedAsWhatTheyLeadTo()
    {
        const Folder folder{{u"a/a.ulmod"_s, ""}, {u"a/art/x"_s, "1"}};
        const Folder game;
        for (const auto& [link, target] : {std::pair("a/one", "art"), {"a/two", "art"}, {"a/art/up", ".."}})
            QVERIFY(QFile::link(QLatin1StringView(target), folder.path(QLatin1StringView(link))));
        VERIFY_CONTAINS(apply(folder, game).out, u"art/up");
        QCOMPARE(game.read(u"a/art/x"_s) + game.read(u"a/one/x"_s) + game.read(u"a/two/x"_s), "111");
    }

    void aWorldWithOnlyLibraryModsGetsItsList()
    {
        const Folder world{{u"world.mt"_s, "load_mod_a = false\n"}};
        const Folder addOns{{u"a/init.lua"_s, ""}};
        manage(world, u"enable a --with "_s + addOns.path());
        QCOMPARE(apply(world, world, u" --with "_s + addOns.path()).exit, 0);
        QCOMPARE(world.read(u"world.mt"_s), "load_mod_a = true\n");
    }

    void luantisWorldKeepsAllElseAndAsksAboutDrift()
    {
        const Folder folder{{u"a/init.lua"_s, ""}, {u"b/init.lua"_s, ""}};
        const Folder game{
            {u"world.mt"_s, "# mine\r\ngameid = minetest\r\nload_mod_a = true\r\nload_mod_other = true\r\n"}};
        manage(folder, u"disable a"_s);
        manage(folder, u"enable b"_s);
        QCOMPARE(apply(folder, game).exit, 0);
        const QByteArray applied =
            "# mine\r\ngameid = minetest\r\nload_mod_a = false\r\nload_mod_other = true\r\nload_mod_b = true\r\n";
        QCOMPARE(game.read(u"world.mt"_s), applied);

        const QByteArray drifted = QByteArray(applied).replace("a = false", "a = true");
        game.write(u"world.mt"_s, drifted);
        const Outcome asked = apply(folder, game);
        QCOMPARE(asked.exit, 1);
        VERIFY_CONTAINS(asked.out, u"+load_mod_a = true");
        QCOMPARE(game.read(u"world.mt"_s), drifted);
        QCOMPARE(apply(folder, game, u" --force"_s).exit, 0);
        QCOMPARE(game.read(u"world.mt"_s), applied);
    }

    void factoriosListKeepsAllElseAndPinsTheChosenCopy()
    {
        const Folder folder{{u"a_1.0.0/info.json"_s, info("a", "1.0.0")},
                            {u"a_2.0.0/info.json"_s, info("a", "2.0.0")},
                            {u"b/info.json"_s, info("b", "1.0.0")},
                            {u"mod-list.json"_s, "{\"x\": \"}\", \"mods\": [{\"name\": \"z}\", \"enabled\": true}, "
                                                 "{\"name\": \"a\", \"enabled\": false, \"y\": {}} ]}"}};
        manage(folder, u"enable a_1.0.0"_s);
        manage(folder, u"disable b quality"_s);
        QCOMPARE(apply(folder, folder).exit, 0);
        QCOMPARE(folder.read(u"mod-list.json"_s).simplified(),
                 "{\"x\": \"}\", \"mods\": [{\"name\": \"z}\", \"enabled\": true}, {\"name\": \"a\", \"version\": "
                 "\"1.0.0\", \"enabled\": true, \"y\": {}}, "
                 "{ \"name\": \"b\", \"enabled\": false }, { \"name\": \"quality\", \"enabled\": false } ]}");
    }
};

MORTISE_TEST(ApplyTest)
#include "ApplyTest.moc"
