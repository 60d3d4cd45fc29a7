#include "Run.h"
#include "support/Test.h"

using namespace mortise;

namespace {

using Reload = Runtime::Reload;

constexpr auto stubs = "function Game:score() return 10 end Game.bonus = 1 World = { rules = { list = {} } } "
                       "function math.bonus() return 10 end";
constexpr auto addOne = "local inner = Game.score function Game:score() return inner(self) + 1 end ";

} // namespace

class ReloadTest : public QObject {
    Q_OBJECT

private slots:
    void changesToTheStubsDoNotPileUp_data()
    {
        QTest::addColumn<QByteArray>("code");
        QTest::addColumn<QByteArray>("question");
        QTest::addColumn<QString>("answer");
        const auto row = [](const char* name, const QByteArray& code, const QByteArray& question, const char* answer) {
            QTest::newRow(name) << code << question << QString(answer);
        };
        const QByteArray patch = "local function patch() "_ba + addOne + "end ";
        row("top level", addOne, "Game:score()", "11");
        row("init", patch + "init = patch", "Game:score()", "11");
        row("init and reload", patch + "init, reload = patch, patch", "Game:score()", "11");
        row("a frame", patch + "function frame() if not done then done = true patch() end end", "Game:score()", "11");
        row("its own cleanup", addOne + "defineCleanupCallback(function() Game.score = inner end)"_ba, "Game:score()",
            "11");
        row("a number", "Game.bonus = Game.bonus + 1", "Game.bonus", "2");
        row("a nested list", "table.insert(World.rules.list, {})", "#World.rules.list", "1");
        row("a library", "local f = math.bonus function math.bonus() return f() + 1 end", "math.bonus()", "11");
        row("a global", "World = { inner = World }", "World.inner.inner", "null");
    }
    void changesToTheStubsDoNotPileUp()
    {
        QFETCH(QByteArray, code);
        QFETCH(QByteArray, question);
        QFETCH(QString, answer);
        const test::Folder folder{{"game-stubs.lua", stubs}, {"a/a.ulmod", ""}, {"a/main.lua", code}};
        test::Run run(folder);
        for (const Reload kind : {Reload::Hot, Reload::Hot, Reload::Cold, Reload::Cold, Reload::Hot}) {
            run.step();
            QVERIFY(run->reload("a", kind));
            run.step();
            QCOMPARE(run.evaluate("a", question), answer);
        }
    }

    void aWrapperKeepsItsPlaceUnderAnotherMods()
    {
        const test::Folder folder{{"game-stubs.lua", stubs},
                                  {"a/a.ulmod", ""},
                                  {"a/main.lua", addOne + "table.insert(World.rules.list, 'a')"_ba},
                                  {"b/b.ulmod", ""},
                                  {"b/main.lua",
                                   "local inner = Game.score function Game:score() return inner(self) * 2 end "
                                   "table.insert(World.rules.list, 'b')"}};
        test::Run run(folder);
        for (const char* mod : {"a", "b", "a"}) {
            for (const Reload kind : {Reload::Hot, Reload::Cold}) {
                QVERIFY(run->reload(mod, kind));
                QCOMPARE(run.evaluate("b", "Game:score(), #World.rules.list"), "[22,2]");
            }
        }
        folder.write("a/main.lua", "");
        QVERIFY(run->reload("a"));
        QCOMPARE(run.evaluate("b", "Game:score(), World.rules.list"), R"([20,["b"]])");
    }

    void stateInTheStubsOutlivesAHotReload()
    {
        const test::Folder folder{{"game-stubs.lua", stubs},
                                  {"a/a.ulmod", ""},
                                  {"a/main.lua",
                                   "Game.mine = Game.mine or { n = 0 } Game.n = Game.n or 0 "
                                   "function frame() Game.mine.n, Game.n = Game.mine.n + 1, Game.n + 1 end"}};
        test::Run run(folder);
        run.step(2);
        QVERIFY(run->reload("a"));
        QCOMPARE(run.evaluate("a", "Game.mine.n, Game.n"), "[2,2]");
    }

    void aModsOwnGameIsRestoredWithoutStubs()
    {
        const test::Folder folder{{"a/a.ulmod", ""}, {"a/main.lua", "Game.n = (Game.n or 0) + 1"}};
        test::Run run(folder);
        QVERIFY(run->reload("a"));
        QCOMPARE(run.evaluate("a", "Game.n"), "1");
    }

    void requirePassesTheNameThatItWasGiven()
    {
        const test::Folder folder{{"a/a.ulmod", "MODULE_SCRIPTS: main.lua"},
                                  {"a/lib/cls/init.lua", "print(...) function late() end"},
                                  {"a/main.lua", "function init() require('lib/cls') end"}};
        test::Run run(folder);
        QVERIFY(run->reload("a"));
        COMPARE_LINES(run, "a: lib/cls lib/cls/init.lua", "a: lib/cls lib/cls/init.lua");
    }

    void systemsOnNewLoopsKeepTheirState()
    {
        const test::Folder folder{{"a/a.ulmod", ""}, {"a/main.lua", R"(
            local function count(by) local s = useHookState() s.n = (s.n or 0) + by print(s.n) end
            local first, second = Loop.new():scheduleSystem(count), Loop.new():scheduleSystem(count)
            function frame() first(1) second(10) end)"}};
        test::Run run(folder);
        run.step();
        QVERIFY(run->reload("a"));
        run.step();
        COMPARE_LINES(run, "a: 1", "a: 10", "a: 2", "a: 20");
    }

    void hooksInLoadedCodeHaveStatesOfTheirOwn()
    {
        const test::Folder folder{{"a/a.ulmod", ""}, {"a/main.lua", R"(
            local both = load"return function() print((useState(1)), (useState(2))) end"()
            local function show() both() end
            frame = loop:scheduleSystem(show))"}};
        test::Run run(folder);
        run.step();
        COMPARE_LINES(run, "a: 1 2");
    }

    void aThrottleLastsUntilItExpires()
    {
        const test::Folder folder{{"a/a.ulmod", ""}, {"a/main.lua", R"(
            local function spawn(t) if t % 2 == 1 and t < 9 and useThrottle(5, 'e') then print(t) end end
            frame = loop:scheduleSystem(spawn))"}};
        test::Run run(folder, {.dt = 1});
        run.step(20);
        COMPARE_LINES(run, "a: 1.0", "a: 7.0");
        VERIFY_CONTAINS(toQString(run->inspect().view().toJson()), "\"slots\":0");
    }
};

MORTISE_TEST(ReloadTest)
#include "ReloadTest.moc"
