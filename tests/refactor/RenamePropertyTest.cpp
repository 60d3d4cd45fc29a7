#include "SameRun.h"

using namespace mortise;
using namespace mortise::test;

namespace {

constexpr int seeds = 3;

/// Ways to reach a table, written TABLE, and to call its function `level`. A rename has to rewrite all of these.
const std::vector<const char*> plainCalls{
    "return TABLE.level()",
    "return TABLE['level']()",
    "local key = 'level' return TABLE[key]()",
    "local t = TABLE return t.level()",
    "local level = TABLE.level return level()",
    "local t = Services.has('tides') and TABLE return t.level()",
    "local t t = TABLE return t.level()",
    "local function use(s) return s.level() end return use(TABLE)",
    "return pcall(TABLE.level)",
    "local other = { level = 7 } return other.level, TABLE.level()",
};

/// These may be listed instead.
const std::vector<const char*> hiddenCalls{
    "local box = { TABLE } return box[1].level()",
    "return TABLE['le' .. string.lower('VEL')]()",
    "local function get() return TABLE end return get().level()",
    "local t = Nothing and TABLE or { level = os.time } return t.level()",
    "local t = Nothing and TABLE t = t or { level = os.time } return t.level()",
    "return setmetatable({}, { __index = TABLE }).level()",
    "for _, t in ipairs({ TABLE }) do return t.level() end",
    "TABLE.via = function(this) return this.level() end return TABLE:via()",
    "return (function(s) return s.level() end)(TABLE)",
};

const std::vector<const char*> plainUses{
    "return Services.tides.find('x') == nil, Services.has('tides')",
    "return coroutine.wrap(function() coroutine.yield(Services.tides.level()) end)()",
    "return call_service('tides.level'), call_service('sea.sell')",
    "local name = 'sea.sell' return pcall(call_service, name)",
    "local call = call_service return call('sea.sell')",
    "return Game:isModEnabled('sea')",
    "return Services.tides.find('bay').height",
    "local w = Services.tides.find('bay') return w and w.height",
    "for _, w in ipairs(Services.tides.all()) do return w.height end",
    "return Services.tides.rate({ height = 2 })",
    "local w = {} w.height = 4 return Services.tides.rate(w)",
    "return call_service('tides.rate', { warning = { height = 5 } })",
    "return Services.depths.level()",
};

const std::vector<const char*> hiddenUses{
    "return call_service(string.lower('SEA') .. '.sell')",
    "return call_service(({ 'tides.level' })[1])",
    "return Services[string.lower('TIDES')].level()",
    "return Game:isModEnabled(({ 'sea' })[1])",
    "return Services.provider('tides') == 'sea'",
    "local function of(w) return w.height end return of(Services.tides.find('bay'))",
    "local function make() return { height = 1 } end return Services.tides.rate(make())",
};

void addCalls(ProbeFile& file, Dice& dice, const std::vector<const char*>& tables, bool withHidden)
{
    for (int count = 0; count < 30; ++count) {
        const QString call = dice.pick(withHidden && count % 3 == 0 ? hiddenCalls : plainCalls);
        file.addProbe(QString(call).replace(u"TABLE"_s, dice.pick(tables)));
    }
}

void writeProgram(const Folder& folder, int seed, bool withHidden)
{
    Dice dice(seed);
    folder.write(u"sea/sea.ulmod"_s, "MODULE_PROVIDES: tides, depths\n");
    folder.write(u"sea/Services/tides.ulservice"_s,
                 "return { id = 'tides', impl = 'Sea', types = { Warning = { height = 'int' } },\n"
                 "  events = { flood = { payload = 'Warning' } }, functions = { level = {},\n"
                 "    find = { args = { port = 'string' }, returns = 'Warning?' }, all = { returns = 'Warning[]' },\n"
                 "    rate = { args = { warning = 'Warning' } } } }\n");
    folder.write(u"sea/Services/depths.ulservice"_s,
                 "return { id = 'depths', impl = 'Sea', functions = { level = {} } }");

    ProbeFile provider(u"sea/Main.lua"_s);
    provider.addLine(
        dice.pick({"Sea = {} function Sea.level() return 3 end", "Sea = { level = function() return 3 end }",
                   "local M = {} function M.level() return 3 end Sea = M",
                   "local function level() return 3 end Sea = { level = level }"}));
    provider.addLine(u"function Sea.find(port) if port == 'bay' then return { height = 1 } end end\n"
                     "function Sea.all() local all = {} table.insert(all, { height = 6 }) return all end\n"
                     "function Sea.rate(warning) return warning.height * 2 end\n"
                     "function Sea.sell() return 'sold' end\n"
                     "Own = Sea Tools = { level = function() return 8 end }\n"
                     "function init() provide('sea.sell', 'Sea.sell')\n"
                     "publish('tides.flood', { height = 9 }) publish('sea.turned') end\n"
                     "function loaded()"_s);
    addCalls(provider, dice, {"Sea", "_G.Sea", "Own", "Tools"}, withHidden);
    provider.addLine(u"end"_s);
    provider.writeTo(folder);

    folder.write(u"user/user.ulmod"_s, "MODULE_SERVICES: tides, depths\nMODULE_REQUIREMENTS: sea\n");
    ProbeFile user(u"user/Main.lua"_s);
    user.addLine(u"Tides = Services.tides local kept\n"
                 "function on_flood(warning) print('flood', warning.height) end\n"
                 "function init() kept = Services.tides pcall(subscribe, 'tides.flood', 'on_flood') end\n"
                 "function loaded()"_s);
    addCalls(user, dice, {"Services.tides", "Services['tides']", "Tides", "kept", "Sound"}, withHidden);
    for (int count = 0; count < 30; ++count)
        user.addProbe(dice.pick(withHidden && count % 3 == 0 ? hiddenUses : plainUses));
    user.addLine(u"end"_s);
    user.writeTo(folder);

    folder.write(u"game-stubs.lua"_s,
                 "Sound = { level = function() return 11 end }\n"
                 "function init() subscribe('sea.turned', 'heard') subscribe('tides.flood', 'heard') end\n"
                 "function heard() print('stubs', 'heard') end\n");
}

Outcome rename(const Folder& folder, const QStringList& words)
{
    return runMortise(QStringList{u"rename"_s, u"--in"_s, folder.path()} + words);
}

} // namespace

class RenamePropertyTest : public QObject {
    Q_OBJECT

private slots:
    void runsTheSameOrListsThePlace_data()
    {
        QTest::addColumn<QString>("words");
        for (const char* words :
             {"service tides sea-state", "function tides.level depth", "function sea.sell trade",
              "topic sea.turned changed", "topic tides.flood surge", "field tides.Warning.height top", "mod sea ocean",
              "global Sea Ocean", "function Tools.level depth", "function Sound.level volume",
              "function on_flood on_surge"})
            QTest::newRow(words) << words;
    }

    void runsTheSameOrListsThePlace()
    {
        QFETCH(const QString, words);
        for (int seed = 1; seed <= seeds; ++seed) {
            // Listing every place would pass, so in a plain program no probe may differ.
            const bool withHidden = seed > 1;
            const Folder folder;
            writeProgram(folder, seed + int(words.size()) * seeds, withHidden);
            const QString before = printedBy(folder);
            QVERIFY2(before.count(u'\n') == 93 && !before.contains(u"fails"), qPrintable(before));
            const Outcome report = rename(folder, words.split(u' '));
            QVERIFY2(report.exit == 0 && report.out.contains(u"\n+"), qPrintable(report.err));
            const QString differences =
                unlistedDifferences(before, printedBy(folder), withHidden ? report.out : QString());
            QVERIFY2(differences.isEmpty(), qPrintable(u"Seed %1: %2%3"_s.arg(seed).arg(differences, report.out)));
        }
    }

    void aLocalRunsTheSameOrIsRefused()
    {
        int renamed = 0;
        constexpr int programs = 16;
        for (int seed = 1; seed <= programs; ++seed) {
            Dice dice(seed);
            QString code = u"a, b, c = 1, 2, 3\ndo\nlocal a = 4\n"_s;
            for (int count = 0; count < 4; ++count) {
                code += dice.pick({"do local %1 = %2 + 10 print(%1, %3) end\n", "for %1 = %2, %2 do print(%3) end\n",
                                   "print((function(%1) return %1 * %2 end)(%3))\n", "%1 = %2 * 2 print(%3)\n",
                                   "repeat local %1 = %2 print(%3) until %1\n", "print(({ %1 = %2 }).%1, %3)\n"})
                            .arg(dice.pick({"a", "b", "d"}), dice.pick({"a", "a", "c"}), dice.pick({"a", "a", "b"}));
            }
            const Folder folder{{u"m/m.ulmod"_s, ""},
                                {u"m/Main.lua"_s, QString(code + u"end print(a, b, c)"_s).toUtf8()}};
            const QString before = printedBy(folder);
            const Outcome outcome = rename(folder, {u"m/Main.lua:3:7"_s, dice.pick({"b", "c", "d", "e"})});
            QVERIFY2(outcome.exit == 0 || outcome.err.contains(u"would mean another variable"),
                     qPrintable(outcome.err));
            QCOMPARE(printedBy(folder), before);
            renamed += outcome.exit == 0;
        }
        QVERIFY(renamed > 0 && renamed < programs);
    }
};

MORTISE_TEST(RenamePropertyTest)
#include "RenamePropertyTest.moc"
