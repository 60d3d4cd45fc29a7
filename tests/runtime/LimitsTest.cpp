#include "Run.h"
#include "support/Program.h"
#include "support/Test.h"

#include <QJsonDocument>

using namespace mortise;

namespace {

const QByteArray provider = "return { id = 's', impl = 'S', functions = { go = { args = { with = 'any' } } } }";

RunOptions littleMemory()
{
    return {.quiet = true, .limits = {.memoryBytes = size_t(16) << 20}};
}

} // namespace

class LimitsTest : public QObject {
    Q_OBJECT

private slots:
    void aLoopStopsOnlyItsMod_data()
    {
        QTest::addColumn<QByteArray>("code");
        const auto row = [](const char* name, const QByteArray& code) { QTest::newRow(name) << code; };
        row("plain", "frame = spin");
        row("pcall", "function frame() while true do pcall(spin) end end");
        row("xpcall", "function frame() while true do xpcall(spin, spin) end end");
        row("coroutine", "function frame() while true do coroutine.resume(coroutine.create(spin)) end end");
        row("old coroutine", "local co = coroutine.wrap(function() coroutine.yield() spin() end) co() frame = co");
        row("closing", "function frame() local _ <close> = setmetatable({}, { __close = spin }) spin() end");
        row("finalizer", "setmetatable({}, { __gc = spin }) Services.s.go('collect')");
        row("system", "RunService.Heartbeat:Connect((loop:scheduleSystem(spin)))");
        row("provider", "function frame() pcall(Services.s.go, spin) end");
        row("error object", "function frame() error(setmetatable({}, { __tostring = spin })) end");
    }
    void aLoopStopsOnlyItsMod()
    {
        QFETCH(QByteArray, code);
        const test::Folder folder{
            {"a/a.ulmod", "MODULE_PROVIDES: s"},
            {"a/Services/s.ulservice", provider},
            {"a/main.lua", "S = {} function S.go(with) (with == 'collect' and collectgarbage or with)() end"},
            {"b/b.ulmod", "MODULE_SERVICES: s"},
            {"b/main.lua", "\nlocal function spin() while true do end end\n" + code}};
        test::Run run(folder, {.limits = {.callbackSeconds = 0.25}});
        run.step(2);
        const Record stop = [&] {
            size_t index = run.log().size() - 1;
            while (index > 0 && run.log().at(index).kind != Record::Kind::Stop)
                --index;
            return run.log().at(index);
        }();
        QCOMPARE(toQString(stop.source.file), "b/main.lua");
        VERIFY_CONTAINS(toQString(stop.traceback), "b/main.lua:2");
        COMPARE_LINES(run, "! stop b: *time limit*");
        QCOMPARE(run.evaluate("a", "local n = 0 for i = 1, 1000 do n = n + i end return n"), "500500");
    }

    void aLoopInACommandStopsOnlyAProvider()
    {
        const test::Folder folder{{"a/a.ulmod", ""},
                                  {"a/main.lua", "function spin() while true do end end provide('a.spin', spin)"}};
        test::Run run(folder, {.limits = {.callbackSeconds = 0.25}});
        VERIFY_CONTAINS(run.evaluate("a", "spin()"), "time limit");
        QCOMPARE(run.lines(), QStringList());
        VERIFY_CONTAINS(run->call("a.spin", {}).error(), "stopped");
        COMPARE_LINES(run, "! stop a: *time limit*");
    }

    void aPatternThatNeverEndsEndsTheProcess()
    {
        const test::Folder folder{
            {"a/a.ulmod", ""}, {"a/main.lua", "print('before')\nlocal _ = ('a'):rep(200):find(('a*'):rep(30) .. 'b')"}};
        const test::Outcome outcome =
            test::runMortise({"run", folder.path(), "--format=json", "--time-limit=0.2", "--stuck-limit=0.6"});
        QCOMPARE(outcome.exit, 1);
        VERIFY_CONTAINS(outcome.out, "before");
        const QJsonObject last = QJsonDocument::fromJson(outcome.out.trimmed().section('\n', -1).toUtf8()).object();
        QCOMPARE(last["kind"], "stop");
        QCOMPARE(last["mod"], "a");
        QCOMPARE(last["line"], 2);
        VERIFY_CONTAINS(last["message"].toString(), "stuck");
    }

    void theHoarderStopsAndIsFreed_data()
    {
        QTest::addColumn<QByteArray>("code");
        const auto row = [](const char* name, const QByteArray& code) { QTest::newRow(name) << code; };
        const QByteArray grow = " do t[#t + 1] = { Services.s.go() } end ";
        row("global", "t = {} function frame() for _ = 1, 500" + grow + "end");
        row("upvalue", "local t = {} function frame() for _ = 1, 500" + grow + "end");
        row("one callback", "function frame() local t = {} while true" + grow + "end");
        row("pcall", "function frame() local t = {} while true do pcall(function() while true" + grow + "end) end end");
        row("coroutine", "frame = coroutine.wrap(function() local t = {} while true do for _ = 1, 500" + grow +
                             "coroutine.yield() end end)");
        row("chain", "function frame() for _ = 1, 500 do Head = { next = Head, Services.s.go() } end end");
        row("hook", "local function system() local t = useHookState() for _ = 1, 500" + grow +
                        "end "
                        "RunService.Heartbeat:Connect((loop:scheduleSystem(system)))");
        row("callback that the provider keeps",
            "local t = {} Services.s.go(function() return t end) function frame() for _ = 1, 500" + grow + "end");
        row("one request", "function frame() pcall(string.rep, 'x', 1 << 30) end");
    }
    /// The provider does most of the allocating, and so nearly always makes the request that crosses the limit.
    void theHoarderStopsAndIsFreed()
    {
        QFETCH(QByteArray, code);
        const test::Folder folder{
            {"a/a.ulmod", "MODULE_PROVIDES: s"},
            {"a/Services/s.ulservice", provider},
            {"a/main.lua",
             "Own = ('y'):rep(2 << 20) S = {} function S.go(keep) Kept = keep or Kept return ('x'):rep(1000) end\n"
             "function frame() for _ = 1, 100 do S.go() end end"},
            {"b/b.ulmod", "MODULE_SERVICES: s"},
            {"b/main.lua", "function init() print('init') end " + code}};
        test::Run run(folder, littleMemory());
        run.step(60);
        COMPARE_LINES(run, "b: init", "! stop b: *memory*");
        QCOMPARE(run.evaluate("a", "collectgarbage() return collectgarbage('count') < 4096, #Own"), "[true,2097152]");
        QVERIFY(run->reload("b"));
        COMPARE_LINES(run, "b: init");
    }

    void garbageStopsNobody()
    {
        const test::Folder folder{
            {"a/a.ulmod", ""},
            {"a/main.lua",
             "Kept = ('y'):rep(7 << 20) function frame() for _ = 1, 10 do local _ = ('x'):rep(3 << 20) end end"}};
        test::Run run(folder, littleMemory());
        run.step(5);
        QCOMPARE(run.lines(), QStringList());
    }

    void aFullQueueFailsThePublisher()
    {
        const test::Folder folder{
            {"a/a.ulmod", ""},
            {"a/main.lua", "N = 0 function on() N = N + 1 end subscribe('a.t', on)\n"
                           "function fill(value) for i = 1, math.huge do local ok, why = pcall(publish, 'a.t', value) "
                           "if not ok then return i - 1, why end end end"}};
        RunOptions options = littleMemory();
        options.limits.waitingEvents = 100;
        test::Run run(folder, options);
        VERIFY_CONTAINS(run.evaluate("a", "fill(1)"), "[100,");
        run.step();
        QCOMPARE(run.evaluate("a", "N"), "100");
        VERIFY_CONTAINS(run.evaluate("a", "fill(('x'):rep(1 << 20))"), "[15,");
    }
};

MORTISE_TEST(LimitsTest)
#include "LimitsTest.moc"
