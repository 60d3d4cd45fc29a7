#include "World.h"
#include "support/Test.h"

#include <QJsonArray>

using namespace mortise;
using namespace mortise::test;

class CrashTest : public QObject {
    Q_OBJECT

    static QJsonObject crashIn(const QString& path, const QStringList& more = {})
    {
        return runMortise(QStringList{"crash", path, "--format=json"} + more).json()["crash"].toObject();
    }

    static QString summary(const QJsonObject& crash)
    {
        return u"%1 %2 %3:%4 [%5]"_s.arg(
            crash["phase"].toString(), crash["mod"].toString(), crash["file"].toString().section('/', -2),
            QString::number(crash["line"].toInt()), crash["mods"].toVariant().toStringList().join(' '));
    }

private slots:
    void explainsWhatTheRealServerLogged_data()
    {
        QTest::addColumn<QByteArray>("code");
        QTest::addColumn<QString>("expected");
        QTest::addColumn<QString>("message");
        const auto row = [](const char* name, const QByteArray& code, const char* expected, const char* message) {
            QTest::newRow(name) << code << expected << message;
        };
        row("syntax", "\nx = = 1", "loading a src/x.lua:2 [a]", "unexpected symbol");
        row("in a library", "\n\nlib.f({})", "loading a src/x.lua:3 [lib a]", "attempt to index");
        row("in the engine's Lua", "minetest.register_node('b c', {})", "loading a src/x.lua:1 [a]",
            "naming conventions");
        row("once all have loaded", "minetest.register_on_mods_loaded(function()\nerror('boo') end)",
            "loading a src/x.lua:2 [a]", "boo");
        row("in a timer", "minetest.after(0, function()\n\n\nlib.f({}) end)", "playing a src/x.lua:4 [lib a]",
            "attempt to index");
        row("in the engine's C++", "minetest.register_globalstep(function()\nminetest.get_node() end)",
            "playing a src/x.lua:2 [a]", "");
    }

    void explainsWhatTheRealServerLogged()
    {
        QFETCH(const QByteArray, code);
        QFETCH(const QString, expected);
        QFETCH(const QString, message);
        // The long name makes Lua shorten the paths, and `lib` has files of the same names.
        const QString folder = "mods/a-folder-with-a-name-that-is-longer-than-what-lua-shows/";
        const World world({{"games/g/mods/lib/init.lua", "lib = {}\nfunction lib.f(t)\nreturn t.x.y\nend"},
                           {"games/g/mods/lib/src/x.lua", ""},
                           {folder + "mod.conf", "name = a\ndepends = lib"},
                           {folder + "init.lua", "dofile(minetest.get_modpath('a') .. '/src/x.lua')"},
                           {folder + "src/x.lua", code}},
                          "load_mod_a = true\n");
        world.play(3);
        const QJsonObject crash = crashIn(world.path());
        QCOMPARE(summary(crash), expected);
        VERIFY_CONTAINS(crash["message"].toString(), message);
        QVERIFY(!crash["message"].toString().contains("traceback"));
    }

    void saysWhatChangedSinceTheLastGoodStart()
    {
        const World world({{"mods/a/init.lua", ""}, {"mods/b/init.lua", ""}, {"mods/c/init.lua", ""}},
                          "load_mod_a = true\nload_mod_b = true\n");
        QCOMPARE(runMortise({"crash", world.path()}).exit, 2);
        QVERIFY(world.play().started);
        VERIFY_CONTAINS(runMortise({"crash", world.path()}).out, "no crash");

        // The log counts whole seconds.
        QTest::qSleep(1100);
        QCOMPARE(runMortise({"enable", "c", "--in", world.path(), "--yes"}).exit, 0);
        world.write("mods/a/init.lua", "error('new')");
        QVERIFY(!world.play().started);
        const QJsonObject crash = crashIn(world.path());
        QCOMPARE(crash["changedMods"].toObject().keys(), QStringList{"a"});
        QCOMPARE(crash["changes"].toArray().size(), 1);
        QVERIFY(!crash["hasRunSince"].toBool());
        VERIFY_CONTAINS(runMortise({"crash", world.path()}).out, "mods/a/init.lua:1");

        world.write("mods/a/init.lua", "");
        QVERIFY(world.play().started);
        QVERIFY(crashIn(world.path())["hasRunSince"].toBool());
    }

    void passesOverAnotherWorldsCrash()
    {
        const World world({{"mods/a/init.lua", "minetest.after(0, error)"},
                           {"worlds/other/world.mt", "gameid = g\nbackend = sqlite3\nload_mod_a = true\n"}});
        const QString other = world.home.path(".minetest/worlds/other");
        runLuantiServer(world.home.path(), other, 3);
        QCOMPARE(crashIn(other)["mod"].toString(), "a");
        VERIFY_CONTAINS(runMortise({"crash", world.path()}).out, "no crash");
    }

    void readsALogFromAnotherComputer()
    {
        const Folder folder{
            {"a/init.lua", ""},
            {"b/init.lua", ""},
            {"sent.txt",
             "\x1B[31mModError:\u00A0Failed to load and run script from C:\\Luanti\\bin\\..\\mods\\b\\init.lua:\r\n"
             "C:\\Luanti\\bin\\..\\mods\\b\\init.lua:7: no\r\n"}};
        QCOMPARE(summary(crashIn(folder.path(), {"--log", folder.path("sent.txt")})), "loading b b/init.lua:7 [b]");
    }

    void explainsFactoriosLog_data()
    {
        QTest::addColumn<QByteArray>("log");
        QTest::addColumn<QString>("expected");
        QTest::addColumn<QString>("message");
        const auto row = [](const char* name, const QByteArray& log, const char* expected, const char* message) {
            QTest::newRow(name) << log << expected << message;
        };
        row("needs", "Failed to load mod \"a\": \n• a\n    • Missing required dependency x >= 1.0.0", "loading a :0 []",
            "Missing required dependency x");
        row("manifest", "Failed to load mod \"b\": Key \"version\" not found in property tree at ROOT",
            "loading b :0 []", "Key \"version\"");
        row("data stage",
            "Failed to load mods: __core__/lualib/util.lua:9: no\nstack traceback:\n\t__core__/lualib/util.lua:9: in "
            "function 'f'\n"
            "\t__b__/data.lua:552: in main chunk\n\nMods to be disabled:\n• b (1.0.0)",
            "loading b b/data.lua:552 [b]", "util.lua:9: no");
        const QByteArray playing =
            "Exception at tick 9: The mod A Title (1.0.0) caused a non-recoverable error.\n"
            "Please report this error to the mod author.\n\nError while running event a::on_tick (ID 0)\n";
        row("a library's frame",
            playing + "__b__/lib.lua:3: no\nstack traceback:\n\t__b__/lib.lua:3: in function "
                      "'f'\n\t__a__/control.lua:8: in function <__a__/control.lua:7>",
            "playing a a/control.lua:8 [b a]", "lib.lua:3: no");
        row("one event in another",
            playing +
                "The mod B Title (1.0.0) caused a non-recoverable error.\nPlease report this error to the mod "
                "author.\n\n"
                "Error while running event b::Custom event (ID 200)\n__b__/control.lua:4: inner\nstack traceback:\n"
                "\t__b__/control.lua:4: in function <__b__/control.lua:3>\nstack traceback:\n\t[C]: in function "
                "'raise_event'\n"
                "\t__a__/control.lua:8: in function <__a__/control.lua:7>",
            "playing b b/control.lua:4 [b a]", "inner");
    }

    void explainsFactoriosLog()
    {
        QFETCH(const QByteArray, log);
        QFETCH(const QString, expected);
        QFETCH(const QString, message);
        const QByteArray start = "   0.000 2025-03-01 10:00:00; Factorio 2.0.60 (build 1, linux64, full)\n";
        const Folder folder{
            {"mods/a/info.json", "{\"name\": \"a\"}"},
            {"mods/b/info.json", "{\"name\": \"b\"}"},
            {"factorio-previous.log", start + "  61.500 Error Util.cpp:81: " + log + "\n  62.000 Goodbye\n"},
            {"factorio-current.log", start + "   1.000 Script @__a__/data.lua:1: Failed to load mod x\n"}};
        const QJsonObject crash = crashIn(folder.path("mods"));
        QCOMPARE(summary(crash), expected);
        VERIFY_CONTAINS(crash["message"].toString(), message);
        QCOMPARE(crash["time"].toString(), "2025-03-01T10:01:01");
        QVERIFY(crash["hasRunSince"].toBool());
    }
};

MORTISE_TEST(CrashTest)
#include "CrashTest.moc"
