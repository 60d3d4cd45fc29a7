#include "Run.h"
#include "support/Test.h"

#include <malloc.h>

using namespace mortise;

class MemoryTest : public QObject {
    Q_OBJECT

private slots:
    void aMillionFramesWithAThousandReloadsDoNotGrowIt()
    {
        const test::Folder folder{
            {"a/a.ulmod", "MODULE_PROVIDES: s"},
            {"a/Services/s.ulservice", "return { id = 's', impl = 'S', functions = { next = { returns = 'int' } } }"},
            {"a/Scenes/one.lua", "return { id = 'one' }"},
            {"a/main.lua", "N = N or 0 S = {} function S.next() N = N + 1 return N end\n"
                           "function frame() if N % 16 == 0 then publish_retained('a.state', { n = N }) "
                           "publish('a.made_up_' .. N % 64) end end"},
            {"b/b.ulmod", "MODULE_SERVICES: s"},
            {"b/main.lua", "subscribe('a.state', 'on') function on(state) Last = state end\n"
                           "local function system()\n  local n = Services.s.next()\n  useHookState(n // 8)\n"
                           "  if n % 64 < 2 then useEvent('a.state') end\nend\n"
                           "local connection = RunService.Heartbeat:Connect((Loop.new():scheduleSystem(system)))\n"
                           "defineCleanupCallback(function() connection:Disconnect() end)"}};
        test::Run run(folder, {.quiet = true});
        const auto exercise = [&](int reloads) {
            for (int round = 0; round < reloads; ++round) {
                run.step(1000);
                QVERIFY(
                    run->reload(round % 2 ? "a" : "b", round % 10 < 2 ? Runtime::Reload::Cold : Runtime::Reload::Hot));
                QCOMPARE(run.lines(), QStringList());
            }
        };
        const auto luaKibibytes = [&] {
            return run.evaluate("a", "collectgarbage() collectgarbage() return collectgarbage('count')").toDouble();
        };
        const auto heapKibibytes = [] { return double(mallinfo2().uordblks + mallinfo2().hblkhd) / 1024; };

        exercise(50);
        const double luaBefore = luaKibibytes();
        const double heapBefore = heapKibibytes();
        exercise(1000);
        QVERIFY(luaBefore > 0);
        // A leak of 16 bytes a reload in Lua shows, and one of a byte a frame anywhere.
        QCOMPARE_LT(luaKibibytes(), luaBefore + 15);
        QCOMPARE_LT(heapKibibytes(), heapBefore + 512);
    }

    void topicsThatAreMadeUpDoNotPileUp()
    {
        const test::Folder folder{
            {"a/a.ulmod", ""},
            {"a/main.lua", "N = 0 function frame() for _ = 1, 100 do N = N + 1 publish('a.t' .. N) end end"}};
        test::Run run(folder, {.quiet = true});
        run.step(300);
        QCOMPARE_LT(run->inspect().view()["topics"].count(), 5000u);
    }
};

MORTISE_TEST(MemoryTest)
#include "MemoryTest.moc"
