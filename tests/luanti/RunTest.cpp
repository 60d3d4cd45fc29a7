#include "Records.h"

using namespace mortise;
using test::Folder;
using test::Records;

class RunTest : public QObject {
    Q_OBJECT

    test::OwnHome m_home;

private slots:
    void reportsStartsPrintsCallsAndCallbacks()
    {
        const Folder mods{{"lib/init.lua", "lib = { deep = {} }\n"
                                           "function lib.add(a, b) return lib.deep.same(a) + b end\n"
                                           "function lib.deep.same(a) return a, 'more' end\n"},
                          {"empty/init.lua", ""},
                          {"user/mod.conf", "name = user\ndepends = lib"},
                          {"user/init.lua", "local add = lib.add\n"
                                            "print('sum', add(1, 2))\n"
                                            "minetest.register_globalstep(function()\n"
                                            "  local same = lib.deep.same({ x = { print } })\n"
                                            "end)\n"
                                            "minetest.log('error', 'bad \"\\255\\n')\n"
                                            "minetest.log('info', 'unseen')\n"}};
        const Records run(mods.path(), {"--frames=2"});
        QCOMPARE(run.outcome.exit, 0);
        QCOMPARE(run.fields("start", {"mod"}), QStringList({"lib", "user", "empty"}));
        VERIFY_CONTAINS(run.fields("print", {"mod", "file", "line", "text"}).join('\n'), "user user/init.lua 2 sum\t3");
        QVERIFY(!run.outcome.out.contains("unseen"));
        QCOMPARE(run.fields("error", {"mod", "line", "message"}), QStringList("user 6 bad \"\uFFFD\n"));
        QCOMPARE(run.fields("call", {"frame", "mod", "line", "provider", "name", "args", "result", "cause"}),
                 QStringList({"0 user 2 lib lib.add [1,2] 3 null",
                              R"(1 user 4 lib lib.deep.same [{"x":["<function>"]}] [{"x":["<function>"]},"more"] 2)",
                              R"(2 user 4 lib lib.deep.same [{"x":["<function>"]}] [{"x":["<function>"]},"more"] 4)"}));
        QCOMPARE(run.fields("deliver", {"frame", "id", "mod", "topic", "file", "line"}),
                 QStringList({"1 2 user globalstep user/init.lua 3", "2 4 user globalstep user/init.lua 3"}));

        const Records quiet(mods.path(), {"--frames=2", "--quiet"});
        QCOMPARE(quiet.ofKind("call").size() + quiet.ofKind("deliver").size(), 0);
        QCOMPARE(quiet.fields("print", {"mod", "line"}), run.fields("print", {"mod", "line"}));
    }

    void countsTheCallsThatItLeavesOut()
    {
        const Folder mods{{"lib/init.lua", "function twice(n) return 2 * n end"},
                          {"user/mod.conf", "name = user\ndepends = lib"},
                          {"user/init.lua", "for n = 1, 350 do assert(twice(n) == 2 * n) end"}};
        const Records run(mods.path(), {"--frames=0"});
        QCOMPARE(run.ofKind("call").size(), 100);
        VERIFY_CONTAINS(run.outcome.out, "twice ran 250 more");
    }

    void stepsAndEvaluatesOnRequest()
    {
        const Folder mods{{"a/init.lua", "steps = 0\nminetest.register_globalstep(function() steps = steps + 1 end)\n"
                                         "minetest.register_on_shutdown(function() print('bye') end)"}};
        const Records run(
            mods.path(), {},
            {R"({"do":"eval","mod":"a","code":"steps"})", R"({"do":"step","frames":3})",
             R"x({"do":"eval","mod":"a","code":"local t = {n = steps}\nt.me = 1/0 return t, minetest.get_modnames()"})x",
             R"({"do":"eval","mod":"a","code":"steps.x.y"})", R"({"do":"eval","mod":"b","code":"1"})",
             R"({"do":"publish","topic":"t"})", R"({"do":"eval","code":"steps"})"});
        QCOMPARE(run.fields("reply", {"frame", "ok"}),
                 QStringList({"0 true", "3 true", "3 true", "3 false", "3 false", "3 false", "3 true"}));
        const QStringList values = run.fields("reply", {"value"});
        QCOMPARE(values[0], "0");
        QCOMPARE(values[2], R"([{"me":"inf","n":3},["a"]])");
        QCOMPARE(values[6], "3");
        VERIFY_CONTAINS(run.fields("reply", {"message"})[3], "console:1: attempt to index");
        QCOMPARE(run.fields("print", {"text"}).last(), "bye");
        QCOMPARE(run.outcome.exit, 0);
    }

    void chargesTimeToTheModThatSpendsIt()
    {
        // The mods' own clock sets these times, so they are lower bounds on any machine.
        const Folder mods{{"slow/init.lua", "function burn(ms)\n"
                                            "  local stop = minetest.get_us_time() + ms * 1000\n"
                                            "  while minetest.get_us_time() < stop do end\n"
                                            "end\n"
                                            "burn(30)"},
                          {"user/mod.conf", "name = user\ndepends = slow"},
                          {"user/init.lua", "minetest.register_globalstep(function() burn(20) end)"},
                          {"idle/init.lua", ""}};
        const Records run(mods.path(), {}, {R"({"do":"step","frames":2})", R"({"do":"inspect"})"});
        QMap<QString, QJsonObject> costs;
        for (const QJsonValue mod : run.ofKind("reply").value(1)["value"].toObject()["mods"].toArray())
            costs[mod["id"].toString()] = mod["cost"].toObject();
        QVERIFY(costs["slow"]["loadMs"].toDouble() >= 29);
        QVERIFY(costs["slow"]["meanMs"].toDouble() >= 20);
        QVERIFY(costs["slow"]["worstMs"].toDouble() >= costs["slow"]["meanMs"].toDouble());
        QCOMPARE(costs["slow"]["frames"], 2);
        QCOMPARE(costs["idle"]["meanMs"], 0);
    }

    void leadsFromACrashToItsLine_data()
    {
        QTest::addColumn<QByteArray>("code");
        QTest::addColumn<QString>("stop");
        const QString file = "a_pack_with_a_name_that_is_too_long_for_lua_to_show/bad/";
        QTest::newRow("loading") << QByteArray("\nlocal x = nil + 1")
                                 << "0 bad " + file + "init.lua 2 " + file + "init.lua:2: attempt";
        QTest::newRow("syntax") << QByteArray("\n\nlocal = 1")
                                << "0 bad " + file + "init.lua 3 " + file + "init.lua:3: ";
        QTest::newRow("other file") << QByteArray("dofile(minetest.get_modpath('bad') .. '/more.lua')")
                                    << "0 bad " + file + "more.lua 1 " + file + "more.lua:1: more";
        QTest::newRow("step") << QByteArray("local n = 0\nminetest.register_globalstep(function()\n"
                                            "n = n + 1 if n == 2 then error(('x'):rep(300) .. 'end') end end)")
                              << "2 bad " + file + "init.lua 3 " + file + "init.lua:3: " + QString(300, 'x') + "end";
        QTest::newRow("later") << QByteArray("minetest.after(0, function()\nerror('late') end)")
                               << "1 bad " + file + "init.lua 2 " + file + "init.lua:2: late";
        QTest::newRow("in a library") << QByteArray("refuse()") << "0 bad lib/init.lua 1 no";
    }

    void leadsFromACrashToItsLine()
    {
        QFETCH(QByteArray, code);
        QFETCH(QString, stop);
        const QString pack = "a_pack_with_a_name_that_is_too_long_for_lua_to_show/";
        const Folder mods{{"lib/init.lua", "function refuse() error('no', 2) end"},
                          {pack + "modpack.conf", ""},
                          {pack + "bad/mod.conf", "name = bad\ndepends = lib"},
                          {pack + "bad/more.lua", "error('more')"},
                          {pack + "bad/init.lua", code}};
        const Records run(mods.path(), {"--frames=5"});
        QCOMPARE(run.outcome.exit, 1);
        QCOMPARE(run.fields("stop", {"frame", "mod", "file", "line", "message"}).join('\n').left(stop.size()), stop);
        QCOMPARE(run.ofKind("stop").size(), 1);
        QVERIFY2(!run.outcome.out.contains("probe"), qPrintable(run.outcome.out));
    }

    void reportsRefusedModsAndRunsTheRest()
    {
        const Folder mods{{"a/init.lua", ""}, {"b/init.lua", ""}, {"b/mod.conf", "name = b\ndepends = absent"}};
        const Records run(mods.path(), {"--frames=0"});
        QCOMPARE(run.fields("refused", {"mod", "file", "line"}), QStringList("b b/mod.conf 2"));
        QCOMPARE(run.fields("start", {"mod"}), QStringList("a"));
        QCOMPARE(run.outcome.exit, 1);
    }

    void runsAGamesFolderAndASingleMod()
    {
        const Folder game{{"game.conf", "title = G"},
                          {"minetest.conf", "colour = red"},
                          {"mods/a/init.lua", "print(minetest.settings:get('colour'))"}};
        VERIFY_CONTAINS(Records(game.path(), {"--frames=0"}).fields("print", {"file", "text"}).join('\n'),
                        "mods/a/init.lua red");
        VERIFY_CONTAINS(Records(game.path("mods/a"), {"--frames=0"}).fields("print", {"file", "text"}).join('\n'),
                        "init.lua red");
    }

    void joinOpensTheGameOnTheServer()
    {
        // The game itself needs a screen, so a script stands in for it.
        const Folder programs{
            {"luanti", "#!/bin/sh\n[ \"$1\" = --go ] && echo \"$@\" > \"$0.new\" && mv \"$0.new\" \"$0.got\"\n"}};
        QFile::setPermissions(programs.path("luanti"), QFile::ReadOwner | QFile::ExeOwner);
        const auto restoring = qScopeGuard([path = qgetenv("PATH")] { qputenv("PATH", path); });
        qputenv("PATH", QFile::encodeName(programs.path()) + ':' + qgetenv("PATH"));
        const Folder mods{{"a/init.lua", ""}};
        const Records run(mods.path(), {},
                          {R"({"do":"join"})", R"x({"do":"eval","code":"minetest.settings:get('port')"})x"});
        QCOMPARE(run.fields("reply", {"ok"}), QStringList({"true", "true"}));
        QTRY_VERIFY_WITH_TIMEOUT(QFile::exists(programs.path("luanti.got")), 60'000);
        VERIFY_CONTAINS(programs.read("luanti.got"), "--address 127.0.0.1 --port " + run.fields("reply", {"value"})[1]);
    }

    void saysWhatIsMissing()
    {
        const test::World world({{"worlds/w/world.mt", "gameid = gone"}, {"worlds/w/worldmods/a/init.lua", ""}});
        const Records run(world.path(), {});
        QCOMPARE(run.outcome.exit, 1);
        VERIFY_CONTAINS(run.outcome.err, "'gone', is not installed");
    }
};

MORTISE_TEST(RunTest)
#include "RunTest.moc"
