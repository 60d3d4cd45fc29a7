#include "SameRun.h"
#include "support/Paths.h"

using namespace mortise;
using namespace mortise::test;

namespace {

constexpr int functionCount = 10;
constexpr int probeCount = 60;

QString provider(Dice& dice, bool yields)
{
    QString text = u"Sea = {}\nlocal depths = { bay = 1 }\nfunction Sea.plain() return 0 end\n"_s;
    text += u"local function pause(x) return %1 end\n"_s.arg(yields ? u"coroutine.yield(x)" : u"x");
    for (int number = 0; number < functionCount; ++number) {
        text += dice.pick({"", "---@param a string\n", "---@param a integer\n", "---@param a string[]\n",
                           "---@param a person\n", "---@param b? number\n"});
        text += dice.pick({"", "---@return number\n", "---@return string\n", "---@return boolean\n"});
        const QString function = dice.pick({"(a, b) return depths[a] end", "(a, b) return 1, type(b) end",
                                            "(a, b) if b then return 'x' end end", "(a) return a == nil end", "(a) end",
                                            "(a, b) return pause(1) end", "(a, ...) return select('#', ...) end",
                                            "(a) return type(a) == 'function' and a() end", "(a) return Sea.f0(a) end",
                                            "(a) if type(a) == 'table' then a.seen = true end end"});
        text += dice.pick({"function Sea.%1%2\n", "Sea.%1 = function%2\n", "local function %1%2\nSea.%1 = %1\n",
                           "if depths.bay then function Sea.%1%2 end\n", "if depths.sea then function Sea.%1%2 end\n"})
                    .arg(u"f%1"_s.arg(number), number == 0 ? u"(a) return pause(2) end"_s : function);
    }
    return text;
}

QString probe(Dice& dice, bool yields)
{
    QStringList arguments;
    for (int count = dice.below(4); count > 0; --count) {
        arguments +=
            dice.pick({"'bay'", "'cove'", "1", "0.5", "nil", "true", "{}", "{ 1 }", "box", "box.none", "three()",
                       "none()", yields ? "function() return coroutine.yield(5) end" : "function() return 5 end"});
    }
    QString call = dice.pick({"return Sea.NAME(ARGS)", "return _G.Sea.NAME(ARGS)", "local s = Sea return s.NAME(ARGS)",
                              "local f = Sea.NAME return f(ARGS)", "return Sea and Sea.NAME(ARGS)",
                              "if Sea.NAME then return Sea.NAME(ARGS) end", "return Sea.NAME ~= nil",
                              "local function use(s) return s.NAME(ARGS) end return use(Sea)",
                              "local s = box.none and Sea if s then return s.NAME(ARGS) end",
                              "Sea.NAME(box) return box.seen", "return (pcall(Sea.NAME, 1))"});
    call.replace(u"NAME"_s, u"f%1"_s.arg(dice.below(functionCount))).replace(u"ARGS"_s, arguments.join(u", "));
    return u"local box = { id = 1 } return %1(function() %2 end)()"_s.arg(yields ? u"coroutine.wrap" : u"", call);
}

} // namespace

class ExtractPropertyTest : public QObject {
    Q_OBJECT

private slots:
    void runsTheSameOrListsThePlace()
    {
        constexpr int seeds = 12;
        qsizetype rewritten = 0;
        for (int seed = 1; seed <= seeds; ++seed) {
            Dice dice(seed);
            const bool yields = seed % 2 == 0;
            const Folder folder{{u"a/a.ulmod"_s, ""}, {u"b/b.ulmod"_s, "MODULE_REQUIREMENTS: a"}};
            folder.write(u"a/Main.lua"_s, provider(dice, yields).toUtf8());
            ProbeFile caller(u"b/Main.lua"_s);
            caller.addLine(u"local function three() return 1, 2, 3 end local function none() end Sea.plain()"_s);
            for (int number = 0; number < probeCount; ++number)
                caller.addProbe(probe(dice, yields));
            caller.writeTo(folder);

            const Outcome before =
                runProgram(u"lua5.4"_s, {sourcePath(u"tests/tools/run-shared.lua"_s), folder.path(u"a/Main.lua"_s),
                                         folder.path(u"b/Main.lua"_s)});
            QCOMPARE(before.out.count(u'\n'), probeCount);
            const Outcome report = runMortise({u"extract"_s, folder.path(), u"--global=Sea"_s, u"--service=tides"_s});
            QVERIFY2(report.exit == 0, qPrintable(report.err));
            const QString differences = unlistedDifferences(before.out, printedBy(folder), report.out);
            QVERIFY2(differences.isEmpty(), qPrintable(u"Seed %1: %2%3"_s.arg(seed).arg(differences, report.out)));
            rewritten += folder.read(u"b/Main.lua"_s).count("Services.tides");
        }
        // Listing every place would pass the rest.
        QVERIFY2(rewritten > seeds * probeCount / 4, qPrintable(QString::number(rewritten)));
    }

    void leavesACallThatMayNestTooDeeply()
    {
        const Folder folder{{u"a/a.ulmod"_s, ""},
                            {u"a/Main.lua"_s, "Sea = {} function Sea.with(f) f() end"},
                            {u"b/b.ulmod"_s, ""},
                            {u"b/Main.lua"_s, "Sea.with(print)\n"
                                              "local function dive(n) Sea.with(function() dive(n - 1) end) end"},
                            {u"c/c.ulmod"_s, ""},
                            {u"c/Main.lua"_s, "function init() Sea.with(print) end"}};
        folder.write(u"a/a.ulmod"_s, "MODULE_REQUIREMENTS: c");
        const QString out = runMortise({u"extract"_s, folder.path(), u"--global=Sea"_s, u"--service=tides"_s}).out;
        VERIFY_CONTAINS(out, u"b/Main.lua:2:24: warning: This may call itself"_s);
        VERIFY_CONTAINS(out, u"c/Main.lua:1:17: warning: 'a' depends on this mod"_s);
    }
};

MORTISE_TEST(ExtractPropertyTest)
#include "ExtractPropertyTest.moc"
