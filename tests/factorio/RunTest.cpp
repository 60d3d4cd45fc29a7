#include "MadeUpGame.h"
#include "runner/RunProcess.h"
#include "support/Program.h"
#include "support/Test.h"

using namespace mortise;
using namespace mortise::test;

class RunTest : public QObject {
    Q_OBJECT

private slots:
    void callsBetweenModsAndPrintsAreRecords()
    {
        const MadeUpGame game;
        game.addMod("lib", {{"data.lua", R"(lib = {wood = {}}
            function lib.wood.cut(size, ...) log{"", "cut ", size} return {size / 2} end
            function lib.fail() error("no") end
            function lib.each(visit) return visit() end)"}});
        game.addMod("z", {{"data.lua", R"(lib.wood.cut(3, "more")
            pcall(lib.fail)
            lib.each(function() return table.deepcopy(5) end))"}});
        const QList<QJsonObject> records = game.run();
        QStringList calls;
        for (const QJsonObject& call : ofKind(records, "call")) {
            const QJsonArray values{call["args"], call.contains("error") ? "failed" : call["result"],
                                    call["cause"].toInt()};
            calls << u"%1:%2 %3 %4 %5"_s.arg(call["file"].toString(), QString::number(call["line"].toInt()),
                                             call["provider"].toString(), call["name"].toString(),
                                             QJsonDocument(values).toJson(QJsonDocument::Compact));
        }
        QCOMPARE(calls, (QStringList{R"(z/data.lua:1 lib lib.wood.cut [[3,"more"],[1.5],0])",
                                     R"(z/data.lua:2 lib lib.fail [[],"failed",0])",
                                     R"(lib/data.lua:4 z __z__/data.lua:3 [[],5,3])",
                                     R"(z/data.lua:3 lib lib.each [["<function>"],5,0])"}));
        QCOMPARE(ofKind(records, "print"), (QList{QJsonObject{{"kind", "print"},
                                                              {"frame", 0},
                                                              {"mod", "lib"},
                                                              {"cause", 1},
                                                              {"text", "cut 3"},
                                                              {"file", "lib/data.lua"},
                                                              {"line", 2}}}));
        QCOMPARE(ofKind(records, "start").size(), 5);
        QCOMPARE(ofKind(game.run({"--quiet"}), "call").size(), 0);
    }

    void eachModThatRanCodeHasACost()
    {
        const MadeUpGame game;
        game.addMod("a", {{"data.lua", "x = 1"}});
        game.addMod("idle", {{"control.lua", ""}});
        QMap<QString, bool> hasCost;
        for (const QJsonValue mod : game.run({}, {{{"do", "inspect"}}}).last()["value"].toObject()["mods"].toArray()) {
            QCOMPARE(mod["state"], "running");
            hasCost[mod["id"].toString()] = mod["cost"]["loadMs"].toDouble() > 0;
        }
        QVERIFY(hasCost["a"] && !hasCost["idle"]);
    }

    void aLimitStopsTheMod_data()
    {
        QTest::addColumn<QByteArray>("code");
        QTest::addColumn<QString>("option");
        QTest::addColumn<QString>("message");
        const auto row = [](const char* name, const QByteArray& code, const QString& option, const QString& message) {
            QTest::newRow(name) << code << option << message;
        };
        row("hang", "while true do pcall(function() while true do end end) end", "--stuck-limit=1", "after 1 s");
        row("memory", "t = {} while true do pcall(function() t[#t + 1] = ('x'):rep(1e5) .. #t end) end",
            "--memory-limit=16", "16 MiB");
        row("one block", "pcall(string.rep, 'x', 1e9)", "--memory-limit=16", "16 MiB");
        row("flood", "while true do log('x') end", "--event-limit=100", "100 lines");
    }

    void aLimitStopsTheMod()
    {
        QFETCH(QByteArray, code);
        QFETCH(QString, option);
        QFETCH(QString, message);
        const MadeUpGame game;
        game.addMod("a", {{"data.lua", "\n" + code}});
        const QList<QJsonObject> records = game.run({option}, {{{"do", "eval"}, {"code", "t = nil"}}});
        const QList<QJsonObject> stops = ofKind(records, "stop");
        QCOMPARE(stops.size(), 1);
        VERIFY_CONTAINS(stops[0]["message"].toString(), message);
        QCOMPARE(stops[0]["file"], "a/data.lua");
        QCOMPARE(stops[0]["line"], 2);
        QCOMPARE(records.last()["kind"], "reply");
    }

    void garbageDoesNotCountAgainstTheLimit()
    {
        const MadeUpGame game;
        game.addMod("a", {{"data.lua", R"(
            local text = ""
            for i = 1, 3000 do text = text .. ("x"):rep(100) end
            for i = 1, 300000 do data.raw.item.plank.last = {i} end)"}});
        QCOMPARE(ofKind(game.run({"--memory-limit=16", "--stuck-limit=100"}), "stop"), QList<QJsonObject>());
    }

    void theConsoleOutlivesErrors()
    {
        const MadeUpGame game;
        game.addMod("a", {{"data.lua", "data.raw.item.plank.stack_size = 9 error('no')"}});
        QCOMPARE(
            game.evaluate({"x +", "t = {} t.t = t", "error('mine')", "data.raw.item.plank.stack_size, '\\255', 1/0"}),
            (QStringList{"error: console:1: syntax error near '+'", "null", "error: console:1: mine",
                         "[9,\"\uFFFD\",\"inf\"]"}));
    }

    void removingWhatTheGameNeedsIsTheRemoversFault()
    {
        const MadeUpGame game;
        game.addMod("a", {{"data.lua", "\ndata.raw.fluid.glue = nil"}});
        const QList<QJsonObject> stops = ofKind(game.run(), "stop");
        QCOMPARE(stops.size(), 1);
        VERIFY_CONTAINS(stops[0]["message"].toString(), "'a' removes it.");
        QCOMPARE(stops[0]["file"], "a/data.lua");
        QCOMPARE(stops[0]["line"], 2);
    }

    void aSavedFileRunsAgain()
    {
        const MadeUpGame game;
        game.addMod("a", {{"data.lua", "data.raw.item.plank.burnt_result = 'ash'"}});
        RunProcess run;
        QStringList said;
        connect(&run, &RunProcess::received, this, [&](const std::vector<Record>& records) {
            for (const Record& record : records) {
                if (record.mod == "a")
                    said << (toQString(recordKindId(record.kind)) + ' ' + toQString(record.text)).trimmed();
            }
        });
        run.start({game.mods()});
        QTRY_COMPARE_WITH_TIMEOUT(said.size(), 2, 60'000);
        QCOMPARE(said[1], "stop The item 'ash' does not exist, but the item 'plank' names it in 'burnt_result'.");
        game.folder.write("mods/a/data.lua", "log(data.raw.item.plank.burnt_result)");
        run.send({{"do", "refresh"}, {"paths", QJsonArray{game.mods() + "/a/data.lua"}}});
        QTRY_COMPARE_WITH_TIMEOUT(said.mid(2), (QStringList{"reload", "print nil"}), 60'000);
        run.send({{"do", "refresh"}, {"paths", QJsonArray{game.mods() + "/mod-settings.dat"}}});
        QTRY_COMPARE_WITH_TIMEOUT(said.mid(4), (QStringList{"reload", "print nil"}), 60'000);
    }

    void aModsOwnFolderRunsOnTheInstalledGame()
    {
        const MadeUpGame game;
        game.addMod("a", {{"data.lua", "log(serpent.line(mods))"}},
                    {{"dependencies", QJsonArray{"base", "? quality"}}});
        const Folder alone{{"a/info.json", game.folder.read("mods/a/info.json")},
                           {"a/data.lua", game.folder.read("mods/a/data.lua")}};
        const Outcome without = runMortise({"run", alone.path("a")});
        QCOMPARE(without.exit, 1);
        VERIFY_CONTAINS(without.err, "Install Factorio");

        QCOMPARE(runMortise({"games", "add", game.folder.path()}).exit, 0);
        const Outcome with = runMortise({"run", alone.path("a")});
        QCOMPARE(runMortise({"games", "remove", game.folder.path()}).exit, 0);
        VERIFY_CONTAINS(with.out + with.err, R"({a = "2.0.7", base = "2.0.7"})");
        QCOMPARE(with.exit, 0);
    }
};

MORTISE_TEST(RunTest)
#include "RunTest.moc"
