#include "Client.h"
#include "Shop.h"
#include "support/Program.h"
#include "support/Test.h"

using namespace mortise;

class StoppingTest : public QObject {
    Q_OBJECT

private slots:
    void stepsLeadIntoAProviderAndOnToAHandler()
    {
        const test::Folder folder = test::shopMods();
        test::Client client({"--debug", folder.path()});
        client.breakAt(folder.path("shop/main.lua"), 4);
        client.send("step", {{"frames", 2}});
        QCOMPARE(client.run("continue"), "breakpoint shop/main.lua:5");
        client.ask("breakpoints");
        QCOMPARE(client.run("stepIn"), "step bank/main.lua:4");
        QCOMPARE(client.stack(), QStringList({"Bank.of bank/main.lua:4", "frame shop/main.lua:5"}));
        QCOMPARE(client.run("stepOut"), "step shop/main.lua:6");
        QCOMPARE(client.run("stepOver"), "step shop/main.lua:7");
        QCOMPARE(client.run("stepOver"), "step till/main.lua:4");
        const QJsonValue causes = client.ask("stack")["causes"];
        QCOMPARE(causes[0]["kind"], "deliver");
        QCOMPARE(causes[1]["line"], 6);
        QCOMPARE(causes[1]["frame"], 1);
        QCOMPARE(causes[1]["value"]["price"], 10);
    }

    void aBreakpointMovesToCode_data()
    {
        QTest::addColumn<int>("asked");
        QTest::addColumn<int>("found");
        QTest::newRow("code") << 1 << 1;
        QTest::newRow("a function's head") << 3 << 5;
        QTest::newRow("a comment") << 4 << 5;
        QTest::newRow("far below") << 7 << 307;
        QTest::newRow("past the end") << 400 << 0;
    }
    void aBreakpointMovesToCode()
    {
        QFETCH(int, asked);
        QFETCH(int, found);
        const test::Folder folder =
            test::oneMod("local x = 1.5\n\nfunction f()\n-- Hm.\nprint('f')\nend" + QByteArray(301, '\n') + "f()");
        test::Client client({"--debug", folder.path()});
        const QJsonValue line = client.ask(
            "breakpoints", {{"lines", QJsonArray{QJsonObject{{"file", "a/main.lua"}, {"line", asked}}}}})["lines"][0];
        QCOMPARE(line["verified"], found != 0);
        if (found)
            QCOMPARE(client.run("continue"), u"breakpoint a/main.lua:%1"_s.arg(found));
    }

    void conditionsCountsAndMessages()
    {
        const test::Folder folder = test::shopMods();
        test::Client client({"--debug", folder.path()});
        client.breakAt("bank/main.lua", 5, {{"condition", "price % 20 == 0"}, {"hits", 3}});
        client.send("step", {{"frames", 8}});
        client.run("continue");
        QCOMPARE(client.look("count"), "6");
        client.breakAt("bank/main.lua", 5, {{"condition", "price.x.y"}});
        client.run("continue");
        VERIFY_CONTAINS(client.stop["message"].toString(), "attempt to index");
        client.breakAt("bank/main.lua", 5, {{"log", "{count} cost {price .. '!'} {#{1, 2}}"}});
        client.send("continue");
        client.ask("step", {{"frames", 0}});
        QCOMPARE(client.noticesOf("log").size(), 1);
        QCOMPARE(client.noticesOf("log")[0]["text"], "8 cost 80! 2");
    }

    void busBreakpoints_data()
    {
        QTest::addColumn<QJsonObject>("breakpoint");
        QTest::addColumn<QString>("place");
        QTest::newRow("publish") << QJsonObject{{"on", "publish"}, {"name", "shop.sold"}} << "shop/main.lua:6";
        QTest::newRow("deliver") << QJsonObject{{"on", "deliver"}, {"name", "shop.sold"}} << "till/main.lua:4";
        QTest::newRow("call") << QJsonObject{{"name", "prices.of"}} << "shop/main.lua:5";
        QTest::newRow("service") << QJsonObject{{"name", "prices"}} << "shop/main.lua:5";
        QTest::newRow("provider") << QJsonObject{{"mod", "bank"}} << "shop/main.lua:5";
    }
    void busBreakpoints()
    {
        QFETCH(QJsonObject, breakpoint);
        QFETCH(QString, place);
        const test::Folder folder = test::shopMods();
        test::Client client({"--debug", folder.path()});
        client.ask("breakpoints", {{"bus", QJsonArray{breakpoint}}});
        client.send("step", {{"frames", 2}});
        QCOMPARE(client.run("continue"), "bus " + place);
    }

    void breakpointsWorkInCoroutinesAndSystemsAndAfterAReload()
    {
        const QByteArray code = R"(local count = coroutine.wrap(function()
  for i = 1, 9 do
    coroutine.yield(i)
    Last = i
  end
end)
local function tick()
  local age, setAge = useState(7)
  setAge(age + count())
end
function frame() end
RunService.Heartbeat:Connect((loop:scheduleSystem(tick)))
)";
        const test::Folder folder = test::oneMod(code);
        test::Client client({"--debug", folder.path()});
        client.breakAt("a/main.lua", 4);
        client.send("step", {{"frames", 2}});
        QCOMPARE(client.run("continue"), "breakpoint a/main.lua:4");
        QCOMPARE(client.stack().last(), "tick a/main.lua:9");
        QCOMPARE(client.variables(client.scope("locals", 1)).first(), "age=8");
        client.breakAt("a/main.lua", 9);
        folder.write("a/main.lua", code + "-- Changed.");
        client.send("reload", {{"mod", "a"}});
        client.send("step");
        QCOMPARE(client.run("continue"), "breakpoint a/main.lua:9");
        VERIFY_CONTAINS(client.variables(client.scope("hooks")).value(0), "value = 10");
        VERIFY_CONTAINS(client.ask("source", {{"file", "a/main.lua"}}).toString(), "Changed");
    }

    void anErrorStopsBeforeItUnwindsUnlessItIsCaught()
    {
        const test::Folder folder = test::oneMod(R"(local function fail(why)
  error(why)
end
function frame()
  pcall(fail, "caught")
  fail("fatal")
end)");
        test::Client client({"--debug", folder.path()});
        client.ask("breakpoints", {{"errors", true}});
        client.send("eval", {{"mod", "a"}, {"code", "error('of the console')"}});
        client.send("step");
        QCOMPARE(client.run("continue"), "error a/main.lua:2");
        QCOMPARE(client.look("why"), "\"fatal\"");
        client.send("continue");
        client.ask("step");
        QCOMPARE(client.run("goto", {{"record", client.records.size()}}), "goto a/main.lua:2");
        QCOMPARE(client.look("why"), "\"fatal\"");
    }

    void anEndlessLoopCanBePausedAndMended()
    {
        const test::Folder folder =
            test::oneMod("function frame()\nlocal on = true\nwhile on do end\nprint('out')\nend");
        test::Client client({"--debug", "--time-limit=600", folder.path()});
        client.breakAt("a/main.lua", 2);
        const int step = client.send("step");
        client.run("continue");
        client.ask("breakpoints");
        // The first pause may come before the loop.
        do {
            client.ask("continue");
            QTest::qSleep(20);
        } while (client.run("break") != "pause a/main.lua:3" && !client.stop.isEmpty());
        client.ask("execute", {{"code", "on = false"}});
        client.send("continue");
        QVERIFY(client.waitForReply(step));
        QCOMPARE(client.printed(), QStringList{"out"});
        client.run("goto", {{"record", 2}});
        VERIFY_CONTAINS(client.stop["message"].toString(), "cannot be found again");
    }

    void timeLimitsRestWhileItStandsButHoldForTheConsole()
    {
        const test::Folder folder = test::oneMod("function frame()\nprint('on')\nend");
        test::Client client({"--debug", "--time-limit=0.3", folder.path()});
        client.breakAt("a/main.lua", 2);
        client.send("step");
        client.run("continue");
        client.ask("breakpoints");
        QTest::qSleep(500);
        VERIFY_CONTAINS(client.ask("execute", {{"code", "while true do end"}}).toString(), "out of time");
        QCOMPARE(client.finish(), 0);
        QCOMPARE(client.printed(), QStringList{"on"});
    }

    void oneTestIsDebuggedWithItsOwnRecords()
    {
        const test::Folder folder = test::shopMods();
        folder.write("shop/Tests/sales.lua", R"(test("sells twice", function() end)
test("sells", function()
  Test.step(2)
  local sales = Test.events("shop.sold")
  Test.equal(#sales, 3)
end))");
        const test::Outcome log = test::runMortise({"run", folder.path(), "--test=sells", "--mod=shop"});
        QCOMPARE(log.exit, 1);
        VERIFY_CONTAINS(log.out, R"(shop.sold {"price":20})");
        VERIFY_CONTAINS(log.out, "expected 3, but got 2");

        test::Client client({"--debug", "--test=sells", folder.path()});
        client.breakAt("shop/Tests/sales.lua", 3);
        QCOMPARE(client.run("continue"), "breakpoint shop/Tests/sales.lua:3");
        QCOMPARE(client.run("stepOver"), "step shop/Tests/sales.lua:4");
        QCOMPARE(client.run("stepBack"), "step shop/Tests/sales.lua:3");
        client.ask("breakpoints", {{"errors", true}});
        QCOMPARE(client.run("continue"), "error shop/Tests/sales.lua:5");
        QCOMPARE(client.look("sales[2].price"), "20");
        client.send("continue");
        QCOMPARE(client.ask("finish"), false);
        QCOMPARE(client.noticesOf("verdict").value(0)["line"], 5);
    }

    void badCommandsAreRefused()
    {
        const test::Folder folder = test::shopMods();
        test::Client client({"--debug", folder.path()});
        const auto refusal = [&](const QString& verb, const QJsonObject& fields) {
            return client.ask(verb, fields).toString();
        };
        VERIFY_CONTAINS(refusal("breakpoints", {{"lines", QJsonArray{1}}}), "needs a 'file'");
        VERIFY_CONTAINS(refusal("breakpoints", {{"bus", QJsonArray{QJsonObject{{"on", "x"}}}}}), "a publish");
        VERIFY_CONTAINS(refusal("goto", {{"record", 1}}), "'record' must be");
        VERIFY_CONTAINS(refusal("variables", {{"ref", 9}}), "no such 'ref'");
        VERIFY_CONTAINS(refusal("look", {{"code", "1"}}), "no such frame");
        VERIFY_CONTAINS(refusal("execute", {{"code", "x = 1"}}), "no such frame");
        QCOMPARE(client.run("stepBack"), "start bank/main.lua:1");
    }
};

MORTISE_TEST(StoppingTest)
#include "StoppingTest.moc"
