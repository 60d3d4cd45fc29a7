#include "Client.h"
#include "Shop.h"
#include "runtime/RecordLog.h"
#include "support/Paths.h"
#include "support/Program.h"
#include "support/Test.h"

using namespace mortise;

class GoingBackTest : public QObject {
    Q_OBJECT

    static int recordWith(const test::Client& client, const QByteArray& text)
    {
        return int(std::ranges::find_if(client.records, [&](const QByteArray& one) { return one.contains(text); }) -
                   client.records.begin() + 1);
    }
    static test::Outcome replay(const QString& log)
    {
        return test::runMortise({"run", "--replay", log, "--format=json"});
    }

private slots:
    void eachKindOfRecordLeadsToItsLine()
    {
        const test::Folder folder = test::shopMods();
        test::Client client({"--debug", folder.path()});
        client.send("continue");
        client.ask("step", {{"frames", 9}});
        const QByteArrayList records = client.records;
        const auto goTo = [&](const char* text) { return client.run("goto", {{"record", recordWith(client, text)}}); };
        QCOMPARE(goTo(R"("text":"60")"), "goto till/main.lua:5");
        QCOMPARE(client.look("sale.price"), "30");
        QCOMPARE(client.stop["past"], true);
        QCOMPARE(goTo(R"("result":70)"), "goto shop/main.lua:5");
        QCOMPARE(client.run("stepIn"), "step bank/main.lua:4");
        QCOMPARE(client.look("count"), "7");
        QCOMPARE(goTo(R"("price":20)"), "goto shop/main.lua:6");
        QCOMPARE(goTo(R"("deliver","frame":4)"), "goto till/main.lua:4");
        QCOMPARE(client.look("Total"), "30");
        QCOMPARE(goTo(R"("start","frame":0,"mod":"till")"), "goto till/main.lua:1");
        client.send("continue");
        QCOMPARE(client.ask("step", {{"frames", 0}})["frame"], 9);
        QCOMPARE(client.records, records);
        QVERIFY(!client.noticesOf("present").isEmpty());
    }

    void stepBackAndReverseContinue()
    {
        const test::Folder folder = test::shopMods();
        test::Client client({"--debug", folder.path()});
        client.breakAt("shop/main.lua", 6, {{"hits", 2}, {"condition", "Count % 2 == 1"}});
        client.send("step", {{"frames", 9}});
        client.run("continue");
        client.run("continue");
        QCOMPARE(client.look("Count"), "5");
        QCOMPARE(client.run("stepBack"), "step shop/main.lua:5");
        QCOMPARE(client.run("stepBack"), "step shop/main.lua:3");
        QCOMPARE(client.look("Count"), "4");
        QCOMPARE(client.run("stepBack"), "step till/main.lua:6");
        QCOMPARE(client.run("reverseContinue"), "breakpoint shop/main.lua:6");
        QCOMPARE(client.look("Count"), "3");
        QCOMPARE(client.run("reverseContinue"), "start bank/main.lua:1");
        client.run("continue");
        QCOMPARE(client.look("Count"), "3");
    }

    void stepBackCountsTheTurnsOfALoop()
    {
        const test::Folder folder = test::oneMod("local sum = 0\nfor i = 1, 500 do\nsum = sum + i\nend");
        test::Client client({"--debug", folder.path()});
        client.breakAt("a/main.lua", 3, {{"condition", "i % 100 == 0"}});
        client.run("continue");
        client.run("stepOver");
        client.run("continue");
        client.run("stepBack");
        QCOMPARE(client.run("stepBack"), "step a/main.lua:3");
        QCOMPARE(client.look("i"), "199");
    }

    void aChangeInThePastMakesANewFuture()
    {
        const test::Folder folder = test::shopMods();
        const QString log = folder.path("run.jsonl");
        test::Client client({"--debug", "--record", log, folder.path()});
        client.send("continue");
        client.ask("step", {{"frames", 5}});
        folder.write("till/main.lua", folder.read("till/main.lua").replace("print(Total)", "print('is ' .. Total)"));
        client.ask("reload", {{"mod", "till"}});
        client.run("goto", {{"record", recordWith(client, R"("result":20)")}});
        client.ask("execute", {{"code", "x = = 1"}});
        client.ask("execute", {{"code", "Count"}});
        QVERIFY(client.noticesOf("cut").isEmpty());
        client.run("stepIn");
        client.ask("set", {{"ref", client.scope("upvalues")}, {"name", "rate"}, {"code", "1000"}});
        client.ask("execute", {{"code", "count = count + 1"}});
        client.send("continue");
        client.ask("step", {{"frames", 1}});
        // The edit of the dropped future is taken up again.
        QCOMPARE(client.printed(), QStringList({"10", "is 3000"}));
        client.run("goto", {{"record", client.records.size()}});
        QCOMPARE(client.look("price"), "3000");
        client.send("continue");
        QCOMPARE(client.finish(), 0);
        QCOMPARE(replay(log).out, client.records.join());
    }

    void aLongWayBackShowsProgressAndCanBeCancelled()
    {
        const test::Folder folder = test::oneMod("function frame() for _ = 1, 1e5 do end end");
        const QString log = folder.path("run.jsonl");
        test::runMortise({"run", folder.path(), "--record", log});
        folder.write("run.jsonl", folder.read("run.jsonl").replace(R"("frame":60)", R"("frame":1000000000)") +
                                      R"({"kind":"print","frame":1000000000,"text":"late"})");
        test::Client client({"--debug", "--replay", log});
        client.ask("goto", {{"record", 2}});
        QTRY_VERIFY((client.ask("source", {{"file", "a/main.lua"}}), !client.noticesOf("progress").isEmpty()));
        QCOMPARE(client.run("break"), "pause a/main.lua:1");
        QCOMPARE(client.stop["past"], true);
    }

    void aReplayThatDepartsSaysWhere()
    {
        const test::Folder folder = test::shopMods();
        const QString log = folder.path("run.jsonl");
        test::runMortise({"run", folder.path(), "--frames=5", "--record", log});
        const QByteArray recorded = folder.read("run.jsonl");
        folder.write("run.jsonl", QByteArray(recorded).replace("count * rate", "count * rate + count // 3"));
        const test::Outcome outcome = replay(log);
        QCOMPARE(outcome.exit, 1);
        VERIFY_CONTAINS(outcome.err, "at record 12, in frame 3");
        QCOMPARE(outcome.out.count('\n'), 11);
        test::Client client({"--debug", "--replay", log});
        QCOMPARE(client.run("continue"), "departed shop/main.lua:5");

        folder.write("run.jsonl", recorded + R"({"kind":"print","frame":5,"text":"more"})");
        VERIFY_CONTAINS(replay(log).err, "ends without it");

        folder.write("run.jsonl",
                     QByteArray(recorded).replace(R"("kind":"start","frame":0)", R"("frame":0, "kind":"start")"));
        QCOMPARE(replay(log).exit, 0);
    }

    void aReplayIsConfinedByOurOwnLimits()
    {
        const test::Folder folder = test::oneMod("Text = ('x'):rep(8 << 20) print(io, os.execute)");
        const QString log = folder.path("run.jsonl");
        test::runMortise({"run", folder.path(), "--memory-limit=9999", "--record", log});
        VERIFY_CONTAINS(replay(log).out, "nil\\tnil");
        VERIFY_CONTAINS(test::runMortise({"run", "--replay", log, "--memory-limit=2"}).err, "limit of 2 MiB");

        // A file that the log lacks is not taken from the disk.
        folder.write("run.jsonl", folder.read("run.jsonl").replace("a/main.lua\",\"text", "a/gone.lua\",\"text"));
        VERIFY_CONTAINS(replay(log).err, "does not hold");
    }

    void everyLogOpensButOnlyARecordingReplays()
    {
        const test::Folder folder = test::shopMods();
        const QString log = folder.path("run.jsonl");
        const QString out = test::runMortise({"run", folder.path(), "--record", log, "--format=json"}).out;
        QCOMPARE(qsizetype(RecordLog::open(log)->size()), out.count('\n'));
        QVERIFY(RecordLog::open(log)->canBeReplayed());
        const QString old = test::sourcePath("tests/runtime/data/version-1.jsonl");
        QVERIFY(!RecordLog::open(old)->canBeReplayed());
        VERIFY_CONTAINS(replay(old).err, "holds only records");
        VERIFY_CONTAINS(test::runMortise({"run", "--replay", log, "--seed=1"}).err, "--seed cannot be used");
        VERIFY_CONTAINS(test::runMortise({"run", folder.path(), "--record", folder.path("no/log")}).err,
                        "Cannot write");
    }

    void theSampleReplaysWithItsStubsAndStandIns()
    {
        const QTemporaryDir scratch;
        const QString log = scratch.filePath("run.jsonl");
        const test::Outcome run =
            test::runMortise({"run", test::sourcePath("lua/sample"), "--frames=600", "--seed=-7", "--shuffle=3",
                              "--disable=gossip", "--prefer=injuries=gritty_health", "--format=json", "--record", log});
        QVERIFY2(run.out.count('\n') > 100, qPrintable(run.err));
        QCOMPARE(replay(log).out, run.out);
    }
};

MORTISE_TEST(GoingBackTest)
#include "GoingBackTest.moc"
