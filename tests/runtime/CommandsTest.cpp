#include "Run.h"
#include "runtime/RunCommands.h"
#include "support/Test.h"

#include <QJsonArray>
#include <QJsonObject>

using namespace mortise;

namespace {

/// Single quotes in `command` stand for double ones.
QString obey(test::Run& run, QByteArray command)
{
    RecordLog replies;
    obeyCommand(*run.operator->(), toView(command.replace('\'', '"')), replies);
    const Record reply = replies.at(0);
    return reply.ok ? toQString(reply.value.toJson()).replace('"', '\'') : "error: " + toQString(reply.text);
}

QJsonValue inspect(test::Run& run)
{
    return run->inspect().view().toQJson();
}

} // namespace

class CommandsTest : public QObject {
    Q_OBJECT

private slots:
    void badCommandsGetAReason()
    {
        const test::Folder folder{{"alpha/a.ulmod", ""}, {"alpha/main.lua", ""}};
        test::Run run(folder);
        VERIFY_CONTAINS(obey(run, "step"), "not JSON");
        VERIFY_CONTAINS(obey(run, "{'do':'dance'}"), "inspect");
        VERIFY_CONTAINS(obey(run, "{'do':'step','frames':-1}"), "'frames'");
        VERIFY_CONTAINS(obey(run, "{'do':'eval','mod':'alpha'}"), "'code'");
        VERIFY_CONTAINS(obey(run, "{'do':'reload','mod':'alpah'}"), "Did you mean 'alpha'");
        VERIFY_CONTAINS(obey(run, "{'do':'eval','mod':'alpha','code':'error(7)'}"), "error: 7");
        VERIFY_CONTAINS(obey(run, "{'do':'eval','mod':'alpha','code':'error()'}"), "no message");
        VERIFY_CONTAINS(obey(run, "{'do':'publish','topic':'alpha'}"), "own");
        VERIFY_CONTAINS(obey(run, "{'do':'play','scene':'x'}"), "no scene");
        VERIFY_CONTAINS(obey(run, "{'do':'pause','mod':'alpha','system':'x'}"), "no system");
        QCOMPARE(obey(run, "{'do':'step','frames':0.0}"), "{'frame':0,'t':0.0}");
        QVERIFY(!run->hadFailures());
    }

    void theLuaLibraryNamesWhatIsMisused_data()
    {
        QTest::addColumn<QByteArray>("code");
        QTest::addColumn<QString>("message");
        const auto row = [](const char* code, const char* message) {
            QTest::newRow(code) << QByteArray(code) << message;
        };
        row("subscribe('%2', function() end)", "mod 'a' for '%2' needs a name");
        row("require(1)", "Call it as require(");
        row("require('lib.gone')", "Mod 'a' has no file 'lib/gone.lua'");
        row("require('ring')", "'ring.lua' is required while it is still running");
        row("defineCleanupCallback()", "Call it as defineCleanupCallback(function).");
        row("useState()", "'useState' was called outside a system of mod 'a'");
        row("loop:scheduleSystem(function() end)", "Mod 'a' cannot schedule an anonymous function");
        row("Scenes.play()", "no scene 'nil'");
        row("Scenes.play('s', 1)", "The cast of scene 's'");
        row("Scenes.play('s')", "An effect of scene 's' needs");
    }
    void theLuaLibraryNamesWhatIsMisused()
    {
        QFETCH(const QByteArray, code);
        QFETCH(const QString, message);
        const test::Folder folder{{"a/a.ulmod", "MODULE_SCRIPTS: main.lua"},
                                  {"a/main.lua", ""},
                                  {"a/ring.lua", "require('ring')"},
                                  {"a/Scenes/s.lua", "return { id = 's', effects = { { service = 'x' } } }"}};
        VERIFY_CONTAINS(test::Run(folder).evaluate("a", code), message);
    }

    void inspectShowsTheBusSystemsAndScenes()
    {
        const test::Folder folder{
            {"a/a.ulmod", "MODULE_PROVIDES: s"},
            {"a/Services/s.ulservice",
             "return { id = 's', impl = 'S', functions = { hit = { args = { who = 'person' } } } }"},
            {"a/Scenes/brawl.lua", "return { id = 'brawl', cast = { 'target' }, effects = { { service = 's', call = "
                                   "'hit', who = 'target' } } }"},
            {"a/main.lua", "S = { hit = function(who) print('hit', who.id) end } subscribe('a.sky', print)\n"
                           "local function count()\n  local n, set = useState(0)\n  set(n + 1)\nend\n"
                           "RunService.Heartbeat:Connect((loop:scheduleSystem(count)))"},
            {"b/b.ulmod", ""},
            {"b/main.lua", "error('no')"}};
        test::Run run(folder);
        QCOMPARE(obey(run, "{'do':'publish','topic':'a.sky','value':2.0,'retained':true}"), "null");
        QCOMPARE(obey(run, "{'do':'play','scene':'brawl','cast':{'target':{'id':9}}}"), "null");
        run.step(70);
        QCOMPARE(obey(run, "{'do':'pause','mod':'a','system':'a/main.lua:count'}"), "null");
        run.step(5);
        COMPARE_LINES(run, "! stop b: *", "a: hit 9", "a: 2.0");

        const QString all = obey(run, "{'do':'inspect'}");
        VERIFY_CONTAINS(
            all, "'topics':[{'name':'a.sky','published':1,'retained':2.0,'subscriberMods':['a'],'subscribers':1}]");
        VERIFY_CONTAINS(all, "'services':[{'calls':1,'contract':true,'name':'s.hit','provider':'a'}]");
        VERIFY_CONTAINS(all, "'scenes':[{'cast':['target'],'file':'a/Scenes/brawl.lua','id':'brawl','mod':'a'}]");
        const QJsonValue view = inspect(run);
        QCOMPARE(view["mods"][1]["state"], "stopped");
        const QJsonValue system = view["systems"][0];
        QCOMPARE(system["paused"], true);
        QCOMPARE(system["line"], 2);
        QCOMPARE(system["timingsMs"].toArray().size(), 60);
        QCOMPARE(system["hooks"][0]["line"], 3);
        QCOMPARE(system["hooks"][0]["value"]["value"], 70);
    }

    /// Sums rather than times are compared, so a busy machine changes nothing.
    void nestedCallsCostOnce()
    {
        const test::Folder folder{
            {"a/a.ulmod", "MODULE_PROVIDES: s"},
            {"a/Services/s.ulservice", "return { id = 's', impl = 'S', functions = { work = {} } }"},
            {"a/main.lua", "S = { work = function() for _ = 1, 2e6 do end end }"},
            {"b/b.ulmod", "MODULE_SERVICES: s"},
            {"b/main.lua", "function frame() Services.s.work() end"}};
        test::Run run(folder, {.measureCosts = true});
        QElapsedTimer timer;
        timer.start();
        run.step(4);
        const double elapsedMs = double(timer.nsecsElapsed()) / 1e6;
        const QJsonValue mods = inspect(run)["mods"];
        const auto cost = [&](int mod, const char* field) { return mods[mod]["cost"][field].toDouble(); };
        QCOMPARE(cost(0, "frames"), 4);
        QVERIFY(cost(0, "meanMs") > 0 && cost(1, "meanMs") > 0);
        QCOMPARE_GE(cost(0, "worstMs"), cost(0, "meanMs"));
        QCOMPARE_LE(4 * (cost(0, "meanMs") + cost(1, "meanMs")), elapsedMs);
    }

    void theSeedDecidesEachModsRandomNumbers()
    {
        const QByteArray code = "print(math.random(1 << 40)) math.randomseed() print(math.random(1 << 40))";
        const test::Folder folder{{"a/a.ulmod", ""}, {"a/main.lua", code}, {"b/b.ulmod", ""}, {"b/main.lua", code}};
        const QStringList first = test::Run(folder, {.seed = 5}).lines();
        QCOMPARE(test::Run(folder, {.seed = 5}).lines(), first);
        QCOMPARE_NE(test::Run(folder, {.seed = 6}).lines(), first);
        QCOMPARE_NE(first[0].mid(1), first[2].mid(1));
    }
};

MORTISE_TEST(CommandsTest)
#include "CommandsTest.moc"
