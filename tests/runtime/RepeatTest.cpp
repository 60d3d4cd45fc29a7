#include "Run.h"
#include "support/Program.h"
#include "support/Test.h"

using namespace mortise;

class RepeatTest : public QObject {
    Q_OBJECT

private slots:
    void everyProcessGivesTheSameRecords_data()
    {
        QTest::addColumn<QByteArray>("code");
        QTest::newRow("string keys") << "for i = 1, 50 do t['k' .. i], t[('long'):rep(200) .. i] = i, -i end"_ba;
        QTest::newRow("table keys") << "for i = 1, 5000 do t[{}] = i end"_ba;
        QTest::newRow("function keys") << "for i = 1, 50 do t[function() return i end] = i end"_ba;
        QTest::newRow("coroutine keys")
            << "t[coroutine.running()] = 0 for i = 1, 50 do t[coroutine.create(print)] = i end"_ba;
        QTest::newRow("library keys") << R"(
            t[pairs{}], t[ipairs{}], t[utf8.codes''], t[Json.null] = 1, 2, 3, 4
            for _, library in ipairs{ _G, string, math, table, coroutine, utf8, os, debug, Json } do
              for name, f in pairs(library) do t[f] = name .. tostring(f) end
            end)"_ba;
        QTest::newRow("addresses") << R"(
            print({}, print, coroutine.running(), setmetatable({}, { __name = 'Ship' }), tostring{})
            print(('%% %5d %-20p %s %p'):format(1, {}, {}, ('x'):rep(9000))))"_ba;
        QTest::newRow("sorting equal items") << R"(
            for i = 1, 3000 do t[i] = i end
            local function rank(i) return (i == 1 or i == 1500 or i == 3000) and 0 or 1 + i % 7 end
            table.sort(t, function(a, b) return rank(a) < rank(b) end))"_ba;
        QTest::newRow("finalizers and weak tables") << R"(
            setmetatable(t, { __mode = 'k' })
            function frame()
              for i = 1, 2000 do
                t[setmetatable({ ('x'):rep(i) }, i % 100 == 0 and { __gc = function() print(i) end } or nil)] = i
                load("return 'a chunk whose name is too long for Lua to intern'")
              end
              print(collectgarbage('count'), select(2, next(t)))
            end)"_ba;
    }
    void everyProcessGivesTheSameRecords()
    {
        QFETCH(QByteArray, code);
        const test::Folder folder{
            {"a/a.ulmod", ""},
            {"a/main.lua", "t = {} " + code + " for _, value in pairs(t) do print(value) end print('end')"}};
        const auto run = [&] { return test::runMortise({"run", folder.path(), "--frames=8", "--format=json"}); };
        const test::Outcome first = run();
        QVERIFY2(first.exit == 0, qPrintable(first.out.right(500) + first.err));
        VERIFY_CONTAINS(first.out, "\"end\"");
        for (int again = 0; again < 4; ++again)
            QVERIFY(run().out == first.out);
    }

    void theReplacedFunctionsWorkAsInLua_data()
    {
        QTest::addColumn<QByteArray>("code");
        QTest::newRow("next") << "pairs{} == next"_ba;
        QTest::newRow("__pairs") << "pairs(setmetatable({}, { __pairs = function() return 7 end })) == 7"_ba;
        QTest::newRow("%p") << "local t = {} return tostring(t) == ('table: %p'):format(t) and ('%s'):format(t) == "
                               "tostring(t) and tostring(t) ~= tostring{} and ('%p'):format(1) == '(null)'"_ba;
        QTest::newRow("__tostring")
            << "('%3s'):format(setmetatable({}, { __tostring = function() return 'x' end })) == '  x'"_ba;
        QTest::newRow("a reader") << "load(('return 7'):gmatch('.'))() == 7 and not load(function() error() end)"_ba;
        QTest::newRow("a bad order") << "not pcall(table.sort, { 1, 2, 3, 4, 5 }, function() return true end)"_ba;
        QTest::newRow("sorting") << R"(
            for size = 0, 400 do
              local list, sum = {}, 0
              for i = 1, size do list[i] = math.random(size % 50 + 1) sum = sum + list[i] end
              table.sort(list)
              for i = 1, size do sum = sum - list[i] assert(i == 1 or list[i - 1] <= list[i]) end
              assert(sum == 0)
            end
            return true)"_ba;
    }
    void theReplacedFunctionsWorkAsInLua()
    {
        QFETCH(QByteArray, code);
        const test::Folder folder{{"a/a.ulmod", ""}, {"a/main.lua", ""}};
        QCOMPARE(test::Run(folder).evaluate("a", code), "true");
    }
};

MORTISE_TEST(RepeatTest)
#include "RepeatTest.moc"
