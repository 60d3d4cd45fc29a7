#include "Home.h"
#include "support/LuantiServer.h"

using namespace mortise;
using namespace mortise::test;

/// A Luanti world as a workspace.
class WorldTest : public QObject {
    Q_OBJECT

private slots:
    void itFindsItsGameAndAddOns()
    {
        const Home home("load_mod_lamp = true\n");
        home.addMod(u"mods/lamp"_s, "stone");
        home.addMod(u"mods/off"_s);
        QCOMPARE(loading(home.world()), u"lamp stone"_s);
        QCOMPARE(home.inWorld(u"list --with ~/.minetest/mods --with ~/.minetest/games/g"_s).out,
                 home.inWorld(u"list"_s).out);
        QCOMPARE(loading(home.path(u"mods"_s)), u"lamp off stone"_s);
    }

    void aMissingGameIsNamed()
    {
        const Home home("gameid = nowhere\n");
        const Outcome outcome = home.run(u"resolve "_s + home.world());
        QCOMPARE(outcome.exit, 1);
        VERIFY_CONTAINS(outcome.out + outcome.err, u"'nowhere', is not installed");
    }

    void withItsOwnGameItLoadsNoAddOns()
    {
        const Home home("load_mod_lamp = true\n");
        home.addMod(u"mods/lamp"_s);
        home.addMod(u"worlds/w/game/mods/own"_s);
        QCOMPARE(home.run(u"resolve %1 --format=json --with ~/.minetest/mods"_s.arg(home.world()))
                     .json()[u"order"]
                     .toVariant()
                     .toStringList(),
                 QStringList{u"own"_s});
        VERIFY_CONTAINS(home.inWorld(u"enable lamp --with ~/.minetest/mods"_s).err, u"loads no add-ons");
    }

    void onlyTheLinesThatMustChangeAreWritten()
    {
        const Home home("# mine\nload_mod_a=yes\nload_mod_gone = true\nload_mod_b = false\n");
        for (const QString& name : {u"a"_s, u"b"_s, u"unlisted"_s})
            home.addMod(u"mods/"_s + name);
        home.addMod(u"mods/c"_s, "b");
        const QByteArray before = home.read(u"worlds/w/world.mt"_s);
        VERIFY_CONTAINS(home.inWorld(u"enable c"_s).out, u"Turns on  b  'c' requires it.");
        QCOMPARE(home.read(u"worlds/w/world.mt"_s),
                 QByteArray(before).replace("b = false", "b = true") + "load_mod_c = true\n");
        QCOMPARE(home.inWorld(u"undo"_s).exit, 0);
        QCOMPARE(home.read(u"worlds/w/world.mt"_s), before);
        QCOMPARE(home.inWorld(u"enable b"_s).err, QString());
    }

    void whatTheGameWritesIsTheTruth()
    {
        const Home home;
        home.addMod(u"mods/a"_s);
        home.addMod(u"mods/b"_s);
        home.inWorld(u"enable a"_s);
        home.write(u"worlds/w/world.mt"_s, "gameid = g\nload_mod_a = false\nload_mod_b = mods/b\n");
        QCOMPARE(loading(home.world()), u"b stone"_s);
        home.inWorld(u"profile switch default"_s);
        QCOMPARE(home.lines(), u"a=true b=false"_s);
    }

    void undoKeepsWhatTheGameWroteSince()
    {
        const Home home;
        home.addMod(u"mods/a"_s);
        home.addMod(u"mods/b"_s);
        home.inWorld(u"enable a"_s);
        home.write(u"worlds/w/world.mt"_s, home.read(u"worlds/w/world.mt"_s) + "load_mod_b = true\n");
        QVERIFY(runLuantiServer(home.folder.path(), home.world()).started);
        const QByteArray played = home.read(u"worlds/w/world.mt"_s);
        QCOMPARE(home.inWorld(u"undo"_s).err, QString());
        QCOMPARE(home.read(u"worlds/w/world.mt"_s), QByteArray(played).replace("mod_a = true", "mod_a = false"));
        QCOMPARE(home.inWorld(u"redo"_s).err, QString());
        QCOMPARE(home.read(u"worlds/w/world.mt"_s), played);
    }

    void theGamesAndTheWorldsModsHaveNoSwitch()
    {
        const Home home("load_mod_lib = true\n");
        home.addMod(u"mods/lib"_s);
        home.addMod(u"worlds/w/worldmods/bags"_s, "lib");
        VERIFY_CONTAINS(home.inWorld(u"disable stone"_s).err, u"part of the game");
        VERIFY_CONTAINS(home.inWorld(u"remove stone"_s).err, u"part of the game");
        VERIFY_CONTAINS(home.inWorld(u"disable bags"_s).err, u"always loads");
        VERIFY_CONTAINS(home.inWorld(u"disable lib"_s).err, u"'bags' requires 'lib'");
        VERIFY_CONTAINS(home.inWorld(u"remove lib"_s).err, u"always loads 'bags'");
        QCOMPARE(home.lines(), u"lib=true"_s);
    }

    void turningAnAddOnOffBringsBackTheGamesMod()
    {
        const Home home;
        home.addMod(u"mods/stone"_s);
        home.inWorld(u"enable mods/stone"_s);
        QCOMPARE(home.lines(), u"stone=mods/stone"_s);
        QCOMPARE(home.inWorld(u"disable stone"_s).err, QString());
        QCOMPARE(home.lines(), u"stone=false"_s);
        QCOMPARE(loading(home.world()), u"stone"_s);
    }

    void installPutsItWhereTheEngineLooks()
    {
        const Home home;
        home.addMod(u"src/lamp"_s, "stone");
        const QByteArray other = home.read(u"worlds/other/world.mt"_s);
        QCOMPARE(home.inWorld(u"install ~/.minetest/src/lamp"_s).exit, 0);
        QVERIFY(QFile::exists(home.path(u"mods/lamp/init.lua"_s)) && !QFile::exists(home.path(u"worlds/w/lamp"_s)));
        QCOMPARE(home.lines(), u"lamp=true"_s);
        QCOMPARE(home.read(u"worlds/other/world.mt"_s), other);

        home.run(u"install ~/.minetest/src/lamp --in ~/.minetest/worlds/other"_s);
        VERIFY_CONTAINS(home.inWorld(u"remove lamp"_s).out, u"lose it too: other.");
        QCOMPARE(home.lines(), u"lamp=false"_s);
    }

    void aModThatLacksAnotherStaysOffUntilThatArrives()
    {
        const Home home;
        home.addMod(u"src/lamp"_s, "wire");
        home.addMod(u"src/wire"_s);
        VERIFY_CONTAINS(home.inWorld(u"install ~/.minetest/src/lamp"_s).out, u"It is left off");
        QCOMPARE(home.lines(), u"lamp=false"_s);
        VERIFY_CONTAINS(home.inWorld(u"install ~/.minetest/src/wire"_s).out, u"`mortise enable lamp`");
    }

    void aPackIsOneThing()
    {
        const Home home;
        const QString zip = home.folder.path(u"pack.zip"_s);
        writeArchive(zip, {{"armour-master/modpack.conf", "name = armour"},
                           {"armour-master/settingtypes.txt", "1"},
                           {"armour-master/plates/init.lua", ""},
                           {"armour-master/shields/init.lua", ""}});
        home.inWorld(u"install "_s + zip);
        QCOMPARE(home.read(u"mods/armour/settingtypes.txt"_s), "1");
        QCOMPARE(home.lines(), u"plates=true shields=true"_s);
        home.inWorld(u"disable armour"_s);
        QCOMPARE(home.lines(), u"plates=false shields=false"_s);
        home.inWorld(u"enable armour"_s);
        VERIFY_CONTAINS(home.inWorld(u"remove shields"_s).err, u"part of the pack 'armour'");

        home.write(u"mods/armour/notes"_s, "mine");
        writeArchive(zip, {{"modpack.conf", "name = armour"}, {"plates/init.lua", "-- 2"}, {"boots/init.lua", ""}});
        VERIFY_CONTAINS(home.inWorld(u"install "_s + zip).out, u"Update armour");
        QCOMPARE(QDir(home.path(u"mods/armour"_s)).entryList(QDir::AllEntries | QDir::NoDotAndDotDot).join(u' '),
                 u"boots modpack.conf notes plates"_s);
        QCOMPARE(home.lines(), u"plates=true shields=false boots=true"_s);
        home.inWorld(u"remove armour"_s);
        QVERIFY(!QFile::exists(home.path(u"mods/armour"_s)));
    }

    void aPackThatCameByHandLosesWhatItDropped()
    {
        const Home home;
        home.write(u"mods/p/modpack.txt"_s, "");
        home.addMod(u"mods/p/old"_s);
        home.write(u"mods/p/old/textures/x.png"_s, "");
        home.write(u"src/p/modpack.txt"_s, "");
        home.addMod(u"src/p/new"_s);
        home.inWorld(u"install ~/.minetest/src/p"_s);
        QVERIFY(QFile::exists(home.path(u"mods/p/new"_s)) && !QFile::exists(home.path(u"mods/p/old"_s)));
    }

    void nothingReplacesAnotherPacksMember()
    {
        const Home home("load_mod_quartz = true\n");
        home.write(u"worlds/other/world.mt"_s, "gameid = g\nload_mod_quartz = true\n");
        for (const QString& pack : {u"mods/one"_s, u"src/two"_s}) {
            home.write(pack + u"/modpack.conf"_s, "");
            home.addMod(pack + u"/quartz"_s, {}, "-- " + pack.toUtf8());
        }
        VERIFY_CONTAINS(home.inWorld(u"install ~/.minetest/src/two"_s).out, u"pick one in each: other.");
        QCOMPARE(home.lines(), u"quartz=mods/two/quartz"_s);
        home.inWorld(u"install ~/.minetest/src/two/quartz"_s);
        QCOMPARE(home.lines(), u"quartz=mods/quartz"_s);
        QCOMPARE(home.read(u"mods/one/quartz/init.lua"_s), "-- mods/one");
    }

    void aGameGoesAmongTheGames()
    {
        const Home home;
        home.addMod(u"mods/crops"_s, {}, "-- add-on");
        const QString zip = home.folder.path(u"game.zip"_s);
        writeArchive(zip, {{"sky-1.2/game.conf", "title = Sky"}, {"sky-1.2/mods/crops/init.lua", "-- game"}});
        QCOMPARE(home.inWorld(u"install "_s + zip).exit, 0);
        QCOMPARE(home.read(u"games/sky/mods/crops/init.lua"_s), "-- game");
        QCOMPARE(home.read(u"mods/crops/init.lua"_s), "-- add-on");
        QCOMPARE(home.lines(), QString());

        home.write(u"worlds/other/world.mt"_s, "gameid = sky\n");
        VERIFY_CONTAINS(home.inWorld(u"remove g"_s).err, u"this world's game");
        VERIFY_CONTAINS(home.inWorld(u"remove sky"_s).out, u"lose it too: other.");
        QVERIFY(!QFile::exists(home.path(u"games/sky"_s)));
    }

    void aProfileIsASavedSet()
    {
        const Home home("load_mod_a = true\n");
        home.addMod(u"mods/a"_s);
        home.inWorld(u"profile create none"_s);
        VERIFY_CONTAINS(home.inWorld(u"profile switch none"_s).out, u"Turns off  a");
        home.addMod(u"mods/later"_s);
        home.inWorld(u"profile switch default"_s);
        QCOMPARE(home.lines(), u"a=true"_s);
        home.inWorld(u"undo"_s);
        QCOMPARE(home.lines(), u"a=false"_s);
    }

    void choicesThatAnOldProfileNeverAppliedAreKept()
    {
        const Home home("load_mod_a = true\n");
        home.addMod(u"mods/a"_s);
        home.addMod(u"mods/b"_s);
        home.write(u"worlds/w/.mortise/profiles/default.json"_s, R"({"format": 1, "mods": {"a": "disabled"}})");
        QCOMPARE(loading(home.world()), u"a stone"_s);
        home.inWorld(u"enable b"_s);
        QCOMPARE(home.lines(), u"a=true b=true"_s);
        runMortise({u"profile"_s, u"switch"_s, u"default saved 1"_s, u"--in"_s, home.world()});
        QCOMPARE(home.lines(), u"a=false b=true"_s);
    }

    void applyChangesOnlyWhatWasChosen()
    {
        const Home home("load_mod_jungle = false\n");
        for (const QString& name : {u"jungle"_s, u"caves"_s, u"wire"_s})
            home.addMod(u"mods/"_s + name);
        home.addMod(u"src/lamp"_s, "wire, stone");
        home.run(u"install ~/.minetest/src/lamp --in ~/.minetest/mods"_s);
        VERIFY_CONTAINS(home.run(u"apply --in ~/.minetest/mods --to "_s + home.world()).out, u"Turns on  lamp");
        QCOMPARE(home.lines(), u"jungle=false lamp=true wire=true"_s);

        home.write(u"games/bare/game.conf"_s, "");
        home.write(u"worlds/other/world.mt"_s, "gameid = bare\n");
        VERIFY_CONTAINS(home.run(u"apply --in ~/.minetest/mods --game g --to ~/.minetest/worlds/other"_s).err,
                        u"'stone'");
        QCOMPARE(home.read(u"worlds/other/world.mt"_s), "gameid = bare\n");
    }

    void aBisectPlaysCopies()
    {
        const Home home("load_mod_a = true\nload_mod_b = true\nload_mod_c = true\n");
        for (const QString& mod : {u"mods/a"_s, u"mods/b"_s, u"mods/c"_s, u"worlds/w/worldmods/own"_s})
            home.addMod(mod);
        home.write(u"elsewhere"_s, "map");
        QVERIFY(QFile::link(home.path(u"elsewhere"_s), home.path(u"worlds/w/map.sqlite"_s)));
        home.addProgram(u"bin/try"_s,
                        R"sh(cd "$MORTISE_TARGET" && [ "$(cat map.sqlite)" = map ] && [ -d worldmods/own ] || exit 127
echo damaged > map.sqlite; ! grep -q 'mod_b = true' world.mt)sh");
        const QString before = snapshot(home.path({}).chopped(1)).remove(u"worlds/w/.mortise\n"_s);
        VERIFY_CONTAINS(home.inWorld(u"bisect --command try"_s).out, u"comes from 'b'");
        QCOMPARE(snapshot(home.path({}).chopped(1)).remove(u"worlds/w/.mortise\n"_s), before);

        home.addProgram(u"bin/luanti"_s, "echo \"$@\"");
        home.inWorld(u"bisect start"_s);
        VERIFY_CONTAINS(home.run(u"play "_s + home.world()).out, u"/.mortise/trial\n");
        home.inWorld(u"bisect cancel"_s);
        home.write(u"worlds/w/world.mt"_s, "gameid = g\nbackend = postgresql\nload_mod_a = true\n");
        VERIFY_CONTAINS(home.inWorld(u"bisect --command try"_s).err, u"postgresql database");
    }
};

MORTISE_TEST(WorldTest)
#include "WorldTest.moc"
