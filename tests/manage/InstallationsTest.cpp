#include "Home.h"

#include <QJsonArray>

using namespace mortise;
using namespace mortise::test;

/// Finding installed games, playing them, and a Factorio or Oxidizer mods folder as a workspace.
class InstallationsTest : public QObject {
    Q_OBJECT

    /// The one with this user data.
    static QJsonObject found(const Home& home, const QString& userData)
    {
        for (const QJsonValue one : home.run(u"games --format=json"_s).json().value(u"installations").toArray()) {
            if (one[u"userData"] == home.folder.path(userData))
                return one.toObject();
        }
        return {};
    }

    static QByteArray info(const QByteArray& name, const QByteArray& needs = {})
    {
        return QByteArray("{'name': '" + name + "', 'version': '2.0.7', 'title': 'T', 'author': 'A', " +
                          "'factorio_version': '2.0', 'dependencies': [" + needs + "]}")
            .replace("'", "\"");
    }

    /// In a second library of Steam's.
    static void addFactorio(const Home& home)
    {
        const QString game = u"disk/steamapps/common/Factorio/"_s;
        home.folder.write(u".local/share/Steam/steamapps/libraryfolders.vdf"_s,
                          "\"libraryfolders\" { \"1\" { \"path\"\t\"" + home.folder.path(u"disk"_s).toUtf8() +
                              "\" } }");
        home.folder.write(game + u"data/base/info.json"_s, info("base"));
        home.folder.write(game + u"data/quality/info.json"_s, info("quality", R"("base")"));
        home.folder.write(game + u"data/space-age/info.json"_s, info("space-age", R"("base", "+ quality")"));
        home.addProgram(game + u"bin/x64/factorio"_s, "echo played \"$@\"");
        home.folder.write(
            u".factorio/mods/mod-list.json"_s,
            R"({"mods": [{"name": "quality", "enabled": false}, {"name": "space-age", "enabled": false}]})");
    }

private slots:
    void theSystemsLuantiHasItsVersionAndWorlds()
    {
        const Home home("world_name = Home\n");
        const QJsonObject luanti = found(home, u".minetest"_s);
        QVERIFY(luanti[u"version"].toString().startsWith(u"5."));
        const QJsonArray targets = luanti[u"targets"].toArray();
        QCOMPARE(targets.size(), 2);
        QVERIFY(targets.contains(QJsonObject{{u"name"_s, u"Home"_s}, {u"path"_s, home.world()}, {u"game"_s, u"g"_s}}));
    }

    void aFlatpakIsPlayedThroughFlatpak()
    {
        const Home home;
        const QString data = u".var/app/org.luanti.luanti/.minetest"_s;
        const QString files = u".local/share/flatpak/app/org.luanti.luanti/current/active/files/share/"_s;
        home.folder.write(files + u"metainfo/org.luanti.luanti.metainfo.xml"_s,
                          R"(<release date="x" version="5.14.0"/>)");
        home.folder.write(files + u"luanti/builtin/init.lua"_s, "");
        home.folder.write(data + u"/games/f/game.conf"_s, "");
        home.folder.write(data + u"/worlds/x/world.mt"_s, "gameid = f\n");
        home.addProgram(u"bin/flatpak"_s, "echo played \"$@\"");
        QCOMPARE(found(home, data)[u"version"].toString(), u"5.14.0"_s);
        VERIFY_CONTAINS(home.run(u"play ~/%1/worlds/x"_s.arg(data)).out,
                        u"played run org.luanti.luanti --go --world /");
    }

    void aSnapsWorldsAreListed()
    {
        const Home home;
        home.folder.write(u"snap/luanti/common/.minetest/worlds/x/world.mt"_s, "gameid = f\n");
        QCOMPARE(found(home, u"snap/luanti/common/.minetest"_s)[u"targets"].toArray().size(), 1);
    }

    void aProgramBesideAWorldRunsOnlyOnceItsFolderIsAdded()
    {
        const Home home;
        home.folder.write(u"zip/builtin/init.lua"_s, "");
        home.folder.write(u"zip/games/z/game.conf"_s, "");
        home.folder.write(u"zip/worlds/x/world.mt"_s, "gameid = z\n");
        home.addProgram(u"zip/bin/luanti"_s, "echo Luanti 5.12.0; touch \"$HOME/ran\"");
        home.addProgram(u"bin/luanti"_s, "echo installed \"$LUANTI_USER_PATH\"");
        VERIFY_CONTAINS(home.run(u"play ~/zip/worlds/x"_s).out, u"installed "_s + home.folder.path(u"zip"_s));
        QVERIFY(!QFile::exists(home.folder.path(u"ran"_s)));

        QCOMPARE(home.run(u"games add ~/bin"_s).exit, 1);
        QCOMPARE(home.run(u"games add ~/zip"_s).exit, 0);
        QCOMPARE(found(home, u"zip"_s)[u"version"].toString(), u"5.12.0"_s);
        VERIFY_CONTAINS(home.run(u"play ~/zip/worlds/x"_s).out, u"Luanti 5.12.0");
        home.run(u"games remove ~/zip"_s);
        QVERIFY(found(home, u"zip"_s).isEmpty());
        home.folder.write(u".config/mortise/games.json"_s, "{,}");
        VERIFY_CONTAINS(home.run(u"games"_s).err, u"games.json is damaged");
    }

    void aSystemsAddOnIsNamedByItsOwnPrefix()
    {
        const Home home;
        home.addProgram(u"bin/luanti"_s, "echo Luanti 5.12.0");
        for (const QString& file : {u"builtin/init.lua"_s, u"games/s_game/game.conf"_s, u"mods/lamp/init.lua"_s})
            home.folder.write(u"share/luanti/"_s + file, "");
        home.addMod(u"mods/lamp"_s);
        home.write(u"worlds/w/world.mt"_s, "gameid = s\n");
        QCOMPARE(home.inWorld(u"enable ~/share/luanti/mods/lamp"_s).err, QString());
        QCOMPARE(home.lines(), u"lamp=share/lamp"_s);
        QCOMPARE(home.inWorld(u"remove lamp"_s).exit, 1);
    }

    void factoriosModsFolderFindsTheGamesData()
    {
        const Home home;
        addFactorio(home);
        QCOMPARE(found(home, u".factorio"_s)[u"version"].toString(), u"2.0.7"_s);
        VERIFY_CONTAINS(home.run(u"list --in ~/.factorio/mods"_s).out.simplified(), u"disabled space-age 2.0.7");
        VERIFY_CONTAINS(home.run(u"play ~/.factorio/mods"_s).out,
                        u"played --mod-directory "_s + home.folder.path(u".factorio/mods"_s));

        home.folder.write(u"src/a/info.json"_s, info("a", R"("space-age")"));
        VERIFY_CONTAINS(home.run(u"install ~/src/a --in ~/.factorio/mods"_s).out, u"'space-age' recommends it.");
        QVERIFY(!home.folder.read(u".factorio/mods/mod-list.json"_s).contains("false"));

        // The game writes its list anew after each start.
        home.folder.write(u".factorio/mods/mod-list.json"_s,
                          home.folder.read(u".factorio/mods/mod-list.json"_s).simplified());
        QCOMPARE(home.run(u"undo --in ~/.factorio/mods"_s).err, QString());
        QCOMPARE(home.folder.read(u".factorio/mods/mod-list.json"_s).count("false"), 2);
    }

    void builtInModsBringTheirNeedsWithoutTheGamesData()
    {
        const Folder mods{{u"a/info.json"_s, info("a", R"("space-age")")},
                          {u"mod-list.json"_s,
                           "{\"mods\": [{\"name\": \"a\", \"enabled\": false}, {\"name\": \"space-age\", "
                           "\"enabled\": false}, {\"name\": \"elevated-rails\", \"enabled\": false}]}"}};
        QCOMPARE(manage(mods, u"enable a"_s).err, QString());
        QVERIFY(!mods.read(u"mod-list.json"_s).contains("false"));
    }

    void oxidizersListIsWrittenAtOnce()
    {
        const Folder game{
            {u"manifest.toml"_s, "# mine\n"}, {u"mods/a/mod.toml"_s, "id = \"a\"\n"}, {u"mods/a/main.rhai"_s, ""}};
        const Outcome outcome = runMortise({u"disable"_s, u"a"_s, u"--in"_s, game.path(u"mods"_s)});
        QCOMPARE(outcome.err, QString());
        QCOMPARE(game.read(u"manifest.toml"_s), "# mine\n\n[[mods]]\nid = \"a\"\nenabled = false\n");
    }

    void librariesAreStoredWithAFolder()
    {
        const Home home;
        home.addMod(u"project/lamp"_s, "stone");
        const QString project = home.path(u"project"_s);
        QCOMPARE(home.run(u"resolve "_s + project).exit, 1);
        QCOMPARE(home.run(u"resolve --game g "_s + project).exit, 0);
        QCOMPARE(home.run(u"resolve --game none "_s + project).exit, 2);
        home.run(u"libraries add --game g --in "_s + project);
        QCOMPARE(loading(project), u"lamp stone"_s);

        home.write(u"project/.mortise/libraries.json"_s, R"({"format": 1, "libraries": ["../gone"]})");
        const Outcome gone = home.run(u"list --in "_s + project);
        VERIFY_CONTAINS(gone.err, u"gone is gone");
        QCOMPARE(home.run(u"libraries remove ~/.minetest/gone --in "_s + project).exit, 0);
        QVERIFY(!QFile::exists(project + u"/.mortise/libraries.json"_s));
    }
};

MORTISE_TEST(InstallationsTest)
#include "InstallationsTest.moc"
