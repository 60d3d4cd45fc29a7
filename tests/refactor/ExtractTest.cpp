#include "Printed.h"
#include "support/Paths.h"

using namespace mortise;
using namespace mortise::test;

namespace {

const QByteArray provider = "Sea = { depth = 3 }\n"
                            "function Sea.level(port) return 1 end\n"
                            "function Sea:rise(by) return self.depth + by end\n"
                            "function Sea.log(...) return select('#', ...) end\n";

Outcome extract(const Folder& folder, const QString& global = u"Sea"_s, const QStringList& more = {})
{
    return runMortise(QStringList{u"extract"_s, folder.path(), u"--global"_s, global, u"--service"_s, u"tides"_s} +
                      more);
}

} // namespace

class ExtractTest : public QObject {
    Q_OBJECT

private slots:
    void mendsALegacyWorkspace()
    {
        const Folder folder;
        QCOMPARE(runProgram(sourcePath(u"tests/tools/make-legacy-workspace"_s), {folder.path()}).exit, 0);
        const QMap<QString, QByteArray> before = contentsOf(folder);
        QStringList scripts{sourcePath(u"tests/tools/run-shared.lua"_s)};
        for (const QString& name : before.keys().filter(u".lua"_s))
            scripts += folder.path(name);
        QCOMPARE(scripts.size(), 2 + 393);
        const Outcome original = runProgram(u"lua5.4"_s, scripts);
        QCOMPARE(original.exit, 0);
        VERIFY_CONTAINS(findingsIn(folder), u"foreign-global"_s);

        VERIFY_CONTAINS(extract(folder, u"Health"_s).out, u"Calls rewritten: 617."_s);
        QCOMPARE(findingsIn(folder), QString());
        QCOMPARE(printedBy(folder), original.out);
        for (const auto& [name, old] : before.asKeyValueRange()) {
            const QByteArray now = folder.read(name);
            if (name.endsWith(u"wary.ulmod") || name.endsWith(u"bold.ulmod"))
                QCOMPARE(now, old + (name.contains(u"wary") ? "MODULE_USES: tides\n" : "MODULE_SERVICES: tides\n"));
            if (!name.endsWith(u".lua"))
                continue;
            const QByteArrayList oldLines = old.split('\n'), lines = now.split('\n');
            QCOMPARE(lines.size(), oldLines.size());
            for (qsizetype at = 0; at < lines.size(); ++at)
                QVERIFY2((lines[at] != oldLines[at]) == oldLines[at].contains("-- legacy"), lines[at]);
        }
        QCOMPARE(runMortise({u"undo"_s, u"--in"_s, folder.path()}).exit, 0);
        QVERIFY(contentsOf(folder) == before);
    }

    void rewrites_data()
    {
        QTest::addColumn<QString>("code");
        QTest::addColumn<QString>("expected");
        QTest::addColumn<QString>("reason");
        const auto row = [](const char* code, const char* expected, const char* reason = "") {
            QTest::newRow(code) << code << (expected ? expected : code) << reason;
        };
        row("if(Sea)then Sea.level'a' end", "if Services.has(\"tides\")then Services.tides.level'a' end");
        row("x = Sea and Sea:rise(1)", "x = Services.provider(\"tides\") and Services.tides.rise(1)");
        row("if nil == Sea.level then end", "if not Services.has(\"tides\") then end");
        row("pcall(Sea.rise, Sea, 2)", "pcall(Services.tides.rise, 2)");
        row("local s = Sea local f = s.rise f(s, 1)", "local s = Services.tides local f = s.rise f(1)");
        row("Sea.level(g())", "Services.tides.level((g()))");
        row("Sea.level(Sea.level())", "Services.tides.level(Services.tides.level())");
        row("Sea.log(1, 2)", "Services.tides.log(1, 2)");
        row("if type(Sea) == 'table' then end", "if Services.has(\"tides\") then end");
        row("x = 'function' ~= type(Sea.level)", "x = not Services.has(\"tides\")");
        row("x = type(Sea) ~= 'nil'", "x = Services.has(\"tides\")");
        row("assert(Sea, 'no sea')", "assert(Services.has(\"tides\"), 'no sea')");
        row("_G[name] = Sea.level()", "_G[name] = Services.tides.level()");
        row("local Sea = {} Sea.level()", nullptr);
        row("x = assert(Sea)", nullptr, "whole table");
        row("x = type(Sea) == 'string'", nullptr, "whole table");
        row("if Game:isModEnabled('a') then x = 1 end", nullptr);
        row("if Game:isModEnabled('a') then x = 1 end Sea.level()",
            "if Game:isModEnabled('a') then x = 1 end Services.tides.level()");
        row("local s = Sea s:rise(s.depth)", "local s = Sea Services.tides.rise(s.depth)", "reads the field 'depth'");
        row("Sea.depth = 1", nullptr, "writes to");
        row("function Sea.level() end", nullptr, "writes to");
        row("Sea[x]()", nullptr, "is computed");
        row("g(Sea)", nullptr, "whole table");
        row("g(Sea.level)", nullptr, "hands the function on");
        row("Sea.level(1, 2)", nullptr, "more arguments");
        row("Sea:level()", nullptr, "takes no self");
        row("Sea.rise(other, 1)", nullptr, "other than its table");
        row("Sea.log(g())", nullptr, "any number");
        row("Sea.log(1, 2) Sea.log(1) Sea.log(3, nil)",
            "Services.tides.log(1, 2) Sea.log(1) Services.tides.log(3, nil)", "always gives 2 value");
        row("Sea.ebb()", nullptr, "does not plainly define");
        row("local Services Sea.level()", nullptr, "called 'Services'");
        row("Sea.level() if", nullptr, "syntax error");
    }

    void rewrites()
    {
        QFETCH(const QString, code);
        QFETCH(const QString, expected);
        QFETCH(const QString, reason);
        const Folder folder{{u"a/a.ulmod"_s, ""},
                            {u"a/Main.lua"_s, provider},
                            {u"b/b.ulmod"_s, ""},
                            {u"b/Main.lua"_s, code.toUtf8()},
                            {u"b/Other.lua"_s, "Sea.level()"}};
        const Outcome outcome = extract(folder);
        QVERIFY2(outcome.exit == 0, qPrintable(outcome.err));
        QCOMPARE(folder.read(u"b/Main.lua"_s), expected.toUtf8());
        QCOMPARE(outcome.out.contains(u"not-rewritten"), !reason.isEmpty());
        VERIFY_CONTAINS(outcome.out, reason);
    }

    void takesTypesAndDocsFromAnnotationsAndCalls()
    {
        const Folder folder{{u"a/a.ulmod"_s, ""},
                            {u"a/Main.lua"_s, "local M = {}\n"
                                              "--[[ First line,\n  second line. ]]\n"
                                              "-- @param unknown number of ships\n"
                                              "function M.calls(same, mixed, wide, rare, unknown) end\n"
                                              "local x = M[M[1] or 1]\n"
                                              "--- Noted.\n"
                                              "---@param ports string[] # Where.\n"
                                              "---@param hour? integer\n"
                                              "---@param ship Ship\n"
                                              "---@param wrong string\n"
                                              "---@return number | nil height\n"
                                              "function M.noted(ports, hour, ship, wrong) return 1 end\n"
                                              "function M.unused() end\n"
                                              "Sea = M\n"},
                            {u"b/b.ulmod"_s, ""},
                            {u"b/Main.lua"_s, "Sea.calls('a', 1, 1, true, 1) Sea.calls('b', 'x', 0.5, nil, os.x)\n"
                                              "Sea.noted({}, 1, {}, 2)\n"}};
        QCOMPARE(extract(folder).exit, 0);
        const QString text = QString::fromUtf8(folder.read(u"a/Services/tides.ulservice"_s));
        VERIFY_CONTAINS(
            text, u"same = \"string\", mixed = \"any\", wide = \"number\", rare = \"bool?\", unknown = \"any\""_s);
        VERIFY_CONTAINS(text, u"ports = \"string[]\", hour = \"int?\", ship = \"any\", wrong = \"any\""_s);
        for (const char* part : {"impl = \"Sea\"", "returns = \"number?\"", "First line,\nsecond line.]]",
                                 "doc = \"Noted.\"", "ports = \"Where.\"", "unknown = \"number of ships\""})
            VERIFY_CONTAINS(text, QString::fromUtf8(part));
        QVERIFY(!text.contains(u"unused"));
        QCOMPARE(findingsIn(folder), QString());
    }

    void keepsWhatTheProviderReallyDoes()
    {
        const Folder folder{{u"a/a.ulmod"_s, ""},
                            {u"a/Main.lua"_s, "Sea = {}\n"
                                              "---@return string\n"
                                              "function Sea.name(id) if id == 1 then return 'bay' end end\n"
                                              "---@return boolean\n"
                                              "function Sea.calm(id) if id then return true else return false end end\n"
                                              "function Sea.level() return 1 end\n"
                                              "local function doubled(f) return function() return 2 * f() end end\n"
                                              "function init() Sea.level = doubled(Sea.level) end\n"},
                            {u"b/b.ulmod"_s, ""},
                            {u"b/Main.lua"_s, "function init() print(Sea.name(2), Sea.calm(1), Sea.level()) end"}};
        QCOMPARE(extract(folder).exit, 0);
        QCOMPARE(printedBy(folder), u"nil\ttrue\t2\n"_s);
        VERIFY_CONTAINS(QString::fromUtf8(folder.read(u"a/Services/tides.ulservice"_s)), u"returns = \"bool\""_s);
    }

    void followsAFlagAcrossFilesAndListsTheAdapter()
    {
        const Folder folder{{u"a/a.ulmod"_s, "MODULE_SCRIPTS: Main.lua"},
                            {u"a/Main.lua"_s, provider},
                            {u"b/b.ulmod"_s, "\xEF\xBB\xBFMODULE_NAME: B\r\nMODULE_USES: other # soon\r\n"},
                            {u"b/A.lua"_s, "HasSea = Game:isModEnabled('a')"},
                            {u"b/B.lua"_s, "if HasSea then print(Sea:rise(2)) end"}};
        const QMap<QString, QByteArray> before = contentsOf(folder);
        VERIFY_CONTAINS(extract(folder, u"Sea"_s, {u"--dry-run"_s}).out, u"+HasSea = Services.has(\"tides\")"_s);
        QVERIFY(contentsOf(folder) == before);
        QCOMPARE(extract(folder).exit, 0);
        QCOMPARE(folder.read(u"b/b.ulmod"_s), "\xEF\xBB\xBFMODULE_NAME: B\r\nMODULE_USES: other, tides # soon\r\n");
        QCOMPARE(printedBy(folder), u"5\n"_s);
    }

    void refusesWhatItCannotDo()
    {
        const Folder folder{{u"a/a.ulmod"_s, ""}, {u"a/Main.lua"_s, provider}, {u"b/b.ulmod"_s, ""}};
        VERIFY_CONTAINS(extract(folder).err, u"No other mod has a call"_s);
        folder.write(u"b/Main.lua"_s, "x = [[ Sea.level()");
        VERIFY_CONTAINS(extract(folder).err, u"b/Main.lua:1: This file cannot be read"_s);
        folder.write(u"b/Main.lua"_s, "x = Sea.depth");
        VERIFY_CONTAINS(extract(folder).err, u"b/Main.lua:1: This reads the field"_s);
        folder.write(u"b/Main.lua"_s, "Sea.level()");
        VERIFY_CONTAINS(extract(folder, u"sea"_s).err, u"Did you mean 'Sea'?"_s);
        VERIFY_CONTAINS(extract(folder, u"Sea"_s, {u"--service=../x"_s}).err, u"not an id"_s);
        folder.write(u"c/c.ulmod"_s, "");
        folder.write(u"c/Main.lua"_s, provider + "Sea.level()");
        VERIFY_CONTAINS(extract(folder).err, u"a and c"_s);
        QCOMPARE(extract(folder, u"Sea"_s, {u"--from=a"_s}).exit, 0);
        QCOMPARE(folder.read(u"c/Main.lua"_s), provider + "Sea.level()");
        VERIFY_CONTAINS(extract(folder, u"Sea"_s, {u"--from=a"_s}).err, u"already a service"_s);
    }

    void mendsTheExample()
    {
        const Folder folder;
        QCOMPARE(runProgram(u"cp"_s, {u"-r"_s, sourcePath(u"lua/legacy/."_s), folder.path()}).exit, 0);
        VERIFY_CONTAINS(extract(folder, u"Health"_s).out, u"reads the field 'worst'"_s);
        QCOMPARE(printedBy(folder), u"A song starts a brawl\nAda limps home\nAda is mended with a bandage\n"_s);
    }
};

MORTISE_TEST(ExtractTest)
#include "ExtractTest.moc"
