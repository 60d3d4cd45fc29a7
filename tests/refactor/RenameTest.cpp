#include "Printed.h"
#include "support/Paths.h"

using namespace mortise;
using namespace mortise::test;

namespace {

void fill(const Folder& folder)
{
    folder.write(u"a/a.ulmod"_s, "MODULE_PROVIDES: tides # the sea\r\n");
    folder.write(u"a/Services/tides.ulservice"_s,
                 "return { id = 'tides', impl = 'Sea', -- kept\n"
                 "  functions = { level = { args = { port = 'string' } }, ebb = {} }, events = { flood = {} } }\n");
    folder.write(u"a/Main.lua"_s, "Sea = { level = function(port) print('at', port) end }\n"
                                  "function Sea:ebb() Sea.level('own') end\n"
                                  "function Sea:never() self.level('self') end\n"
                                  "function sell() print('sold') end\n"
                                  "local FLOOD = 'tides.flood'\n"
                                  "function init() provide('a.sell', 'sell') publish(FLOOD, 1) end\n");
    folder.write(u"b/b.ulmod"_s, "MODULE_SERVICES: tides>=1\n");
    folder.write(u"b/Main.lua"_s, "local sea, port = Services.tides, { level = 'kept' }\n"
                                  "function on_flood() print('flood') unsubscribe(\"tides.flood\", 'on_flood') end\n"
                                  "function init()\n"
                                  "  subscribe('tides.flood', 'on_flood')\n"
                                  "  if Services.has('tides') then sea.level(port.level) end\n"
                                  "  Services['tides']['level']('x') sea.ebb() Scenes.play('storm', {})\n"
                                  "  call_service('tides.level', { port = 'named' }) call_service('a.sell')\n"
                                  "end\n");
    folder.write(u"b/Scenes/storm.lua"_s,
                 "return { id = 'storm', effects = { { service = 'tides', call = 'level', args = { port = 's' } } } }");
}

Outcome rename(const Folder& folder, const QString& words)
{
    return runMortise(QStringList{u"rename"_s, u"--in"_s, folder.path()} + words.split(u' '));
}

} // namespace

class RenameTest : public QObject {
    Q_OBJECT

private slots:
    void keepsBehaviour_data()
    {
        QTest::addColumn<QString>("gone");
        QTest::addColumn<int>("timesLeft");
        QTest::newRow("service tides waves") << "tides" << 0;
        QTest::newRow("service tides sea-state") << "tides" << 0;
        QTest::newRow("function tides.level height") << "level" << 2;
        QTest::newRow("function a.sell a.trade") << "a.sell" << 0;
        QTest::newRow("topic tides.flood surge") << "tides.flood" << 0;
    }

    void keepsBehaviour()
    {
        QFETCH(const QString, gone);
        QFETCH(const int, timesLeft);
        const Folder folder;
        fill(folder);
        const QMap<QString, QByteArray> before = contentsOf(folder);
        const QString printed = u"at\tkept\nat\tx\nat\town\nat\ts\nat\tnamed\nsold\nflood\n"_s;
        const Outcome outcome = rename(folder, QString::fromUtf8(QTest::currentDataTag()));
        QVERIFY2(outcome.exit == 0 && !outcome.out.contains(u"not-rewritten"), qPrintable(outcome.out + outcome.err));
        QCOMPARE(printedBy(folder), printed);
        QCOMPARE(findingsIn(folder), QString());
        const QMap<QString, QByteArray> after = contentsOf(folder);
        const QString all = after.keys().join(u' ') + QString::fromUtf8(after.values().join());
        QCOMPARE(all.count(gone), timesLeft);
        VERIFY_CONTAINS(all, u"publish(FLOOD, 1)"_s);
        VERIFY_CONTAINS(all, u" # the sea\r\n"_s);
        QCOMPARE(runMortise({u"undo"_s, u"--in"_s, folder.path()}).exit, 0);
        QVERIFY(contentsOf(folder) == before);
    }

    void keepsTheSamplesTestsPassing_data()
    {
        QTest::addColumn<QString>("words");
        for (const char* words :
             {"service injuries hard-knocks", "service weather sky", "function injuries.bruise wound",
              "function weather.isSafeToSail isCalm", "function market.sell trade", "topic injuries.hurt wounded"})
            QTest::newRow(words) << words;
    }

    void keepsTheSamplesTestsPassing()
    {
        QFETCH(const QString, words);
        const Folder folder;
        QCOMPARE(runProgram(u"cp"_s, {u"-r"_s, sourcePath(u"lua/sample/."_s), folder.path()}).exit, 0);
        const QStringList test{u"test"_s, folder.path(), u"--format=json"_s};
        const qsizetype count = runMortise(test).out.count(u'\n');
        const Outcome outcome = rename(folder, words);
        QVERIFY2(outcome.exit == 0, qPrintable(outcome.err));
        const Outcome after = runMortise(test);
        QVERIFY2(after.exit == 0, qPrintable(after.out));
        QCOMPARE(after.out.count(u'\n'), count);
    }

    void listsAnImplementationThatItCannotSee()
    {
        const Folder folder;
        fill(folder);
        folder.write(u"a/Main.lua"_s, "Sea = require('sea')");
        folder.write(u"a/sea.lua"_s, "return { level = print, ebb = print }");
        QVERIFY(!rename(folder, u"function tides.ebb fall"_s).out.contains(u"a/sea.lua:"));
        QCOMPARE(folder.read(u"a/sea.lua"_s), "return { level = print, fall = print }");
        folder.write(u"a/Main.lua"_s, "Sea = make()");
        VERIFY_CONTAINS(rename(folder, u"function tides.level height"_s).out, u"where 'level' is defined"_s);
    }

    void listsWhatItCannotKnow()
    {
        const Folder folder;
        fill(folder);
        folder.write(u"b/More.lua"_s, "local id = 'tides'\n"
                                      "function f(x) Services[id].ebb() print(id) subscribe('tides.' .. x, 'f') end\n"
                                      "function g(x) return Services[x] end\n");
        const QString out = rename(folder, u"service tides waves"_s).out;
        VERIFY_CONTAINS(out, u"Services[\"waves\"].ebb() print(id) subscribe('waves.' .. x, 'f')"_s);
        VERIFY_CONTAINS(out, u"b/More.lua:1:12: warning: This text is the old name"_s);
        VERIFY_CONTAINS(out, u"b/More.lua:3:22: warning: 'Services' is handed on or given a computed key"_s);
    }

    void everyProfileFollowsAService()
    {
        const Folder folder;
        fill(folder);
        const QByteArray profile = R"({ "format": 1, "mods": {}, "providers": { "tides": "a" }, "note": "mine" })";
        folder.write(u".mortise/profiles/other.json"_s, profile);
        folder.write(u".mortise/profiles/torn.json"_s, "{");
        VERIFY_CONTAINS(rename(folder, u"service tides waves"_s).out, u"The profile 'torn' keeps the old name."_s);
        const QJsonObject other = QJsonDocument::fromJson(folder.read(u".mortise/profiles/other.json"_s)).object();
        QCOMPARE(other[u"providers"].toObject(), QJsonObject({{u"waves"_s, u"a"_s}}));
        QCOMPARE(other[u"note"].toString(), u"mine"_s);
        QCOMPARE(runMortise({u"undo"_s, u"--in"_s, folder.path()}).exit, 0);
        QCOMPARE(folder.read(u".mortise/profiles/other.json"_s), profile);
    }

    void renamesWhatIsAtAPosition_data()
    {
        QTest::addColumn<QString>("code");
        QTest::addColumn<QString>("expected");
        const auto row = [](const char* code, const char* expected) { QTest::newRow(code) << code << expected; };
        row("local |a = 1 do local a = a end", "local new = 1 do local a = new end");
        row("---@param a? int\nlocal function f(a) return |a end",
            "---@param new? int\nlocal function f(new) return new end");
        row("local |t = Services.tides t.ebb()", "local new = Services.tides new.ebb()");
        row("local t = Services.tides t.|ebb()", "local t = Services.tides t.new()");
        row("Services.|tides.ebb()", "Services.new.ebb()");
        row("subscribe('tides.|flood', 'f')", "subscribe('tides.new', 'f')");
        row("x = Game:isModEnabled('|a')", "x = Game:isModEnabled('new')");
        row("|G = {} local new = G subscribe('x.y', 'G.on') x = G",
            "new = {} local new = new subscribe('x.y', 'new.on') x = _G.new");
        row("local M = {} function M.|f() end M.f() return M", "local M = {} function M.new() end M.new() return M");
        row("local |a = 1 print(new)", "would mean another variable");
        row("local |a = 1 do local new = 2 print(a) end", "would mean another variable");
        row("local |a, new", "already declares");
        row("local t = {} function t:f() return |self end", "Lua itself");
        row("function |init() end", "of the game's");
        row("|print(1)", "of the game's");
        row("function |f() end x = new", "already in use");
        row("function f(t) t.|x = 1 end", "does not show where");
        row("x = 1 |+ 2", "no name here");
    }

    void renamesWhatIsAtAPosition()
    {
        QFETCH(QString, code);
        QFETCH(const QString, expected);
        const Folder folder;
        fill(folder);
        const QStringList lines = code.section(u'|', 0, 0).split(u'\n');
        folder.write(u"b/More.lua"_s, code.remove(u'|').toUtf8());
        const Outcome outcome =
            rename(folder, u"b/More.lua:%1:%2 new"_s.arg(lines.size()).arg(lines.last().size() + 1));
        VERIFY_CONTAINS(outcome.exit == 0 ? QString::fromUtf8(folder.read(u"b/More.lua"_s)) : outcome.err, expected);
    }

    void followsARecordIntoAnotherContract()
    {
        const Folder folder{{u"a/a.ulmod"_s, "MODULE_PROVIDES: bank"},
                            {u"a/Services/bank.ulservice"_s,
                             "return { id = 'bank', types = { Bill = { sum = 'int' } }, functions = {} }"},
                            {u"b/b.ulmod"_s, "MODULE_PROVIDES: shop\nMODULE_SERVICES: bank"},
                            {u"b/Services/shop.ulservice"_s,
                             "return { id = 'shop', functions = { buy = { returns = 'bank.Bill?' } } }"},
                            {u"c/c.ulmod"_s, "MODULE_SERVICES: shop"},
                            {u"c/Main.lua"_s, "x = Services.shop.buy().sum\ny = unknown.sum"}};
        VERIFY_CONTAINS(rename(folder, u"a/Services/bank.ulservice:1:43 total"_s).out, u"c/Main.lua:2:13: warning"_s);
        QCOMPARE(folder.read(u"c/Main.lua"_s), "x = Services.shop.buy().total\ny = unknown.sum");
        VERIFY_CONTAINS(QString::fromUtf8(folder.read(u"a/Services/bank.ulservice"_s)), u"total = 'int'"_s);
        QCOMPARE(rename(folder, u"service bank vault"_s).exit, 0);
        VERIFY_CONTAINS(QString::fromUtf8(folder.read(u"b/Services/shop.ulservice"_s)), u"'vault.Bill?'"_s);
    }

    void renamesTheKeysOfARecord_data()
    {
        QTest::addColumn<QByteArray>("text");
        // Each @ is renamed, and each `sum` is not.
        for (const char* code :
             {"print(Kept.@)", "function f() local b = Services.bank.get() b.@ = b['@'] + 1 return other.sum end",
              "local b = { @ = 1 } b.@ = 2 Services.bank.pay(b)",
              "pcall(Services.bank.pay, x and { @ = 1 } or { @ = 2 })",
              "call_service('bank.pay', { bill = { @ = 1 } })", "publish('bank.paid', { @ = 1 })",
              "e = { service = 'bank', call = 'pay', args = { bill = { @ = 1 } } }",
              "function Bank.pay(bill) print(bill.@) end", "function Bank.get() return { @ = 1 } end",
              "function Bank.all() local l = {} table.insert(l, { @ = 1 }) l[2] = { @ = 2 } return l end",
              "for _, b in ipairs(Services.bank.all()) do print(b.@) end",
              "local last function on(b) last = b end function f() return last.@ end subscribe('bank.paid', 'on')",
              "local function f(b) print(b.@) Services.bank.pay(b) end", "print((Services.bank.get() or { @ = 0 }).@)",
              "local function f() return Services.bank.get() end print(f().@)", "print(Alias.get().@)",
              "local b = { @ = 1 } G = b Services.bank.pay(b)", "subscribe('bank.paid', function(b) print(b.@) end)",
              "local b = Services.bank.get() print(b.@) b = other() print(b.sum)"})
            QTest::newRow(code) << QByteArray(code);
    }

    void renamesTheKeysOfARecord()
    {
        QFETCH(const QByteArray, text);
        const auto code = [&](const char* name) { return QByteArray(text).replace('@', name); };
        const Folder folder{
            {u"a/a.ulmod"_s, "MODULE_PROVIDES: bank"},
            {u"a/Services/bank.ulservice"_s,
             "return { id = 'bank', impl = 'Bank', types = { Bill = { sum = 'int' } }, functions = {"
             "get = { returns = 'Bill?' }, all = { returns = 'Bill[]' }, pay = { args = { bill = 'Bill' } } },"
             "events = { paid = { payload = 'Bill' } } }"},
            {u"a/Main.lua"_s, "Bank = {} Kept = Services.bank.get() Alias = Services.bank"},
            {u"a/More.lua"_s, code("sum")}};
        const QString out = rename(folder, u"field bank.Bill.sum total"_s).out;
        QCOMPARE(folder.read(u"a/More.lua"_s), code("total"));
        QCOMPARE(out.count(u"does not show whether"_s), code("").count("sum"));
    }

    void renamesAModEverywhere()
    {
        const Folder folder;
        fill(folder);
        folder.write(u"a/notes/mine.txt"_s, "kept");
        folder.write(u"c/c.ulmod"_s, "MODULE_UNIQUEID: other\nMODULE_REQUIREMENTS: b, a>=0\n");
        folder.write(u".mortise/profiles/off.json"_s, R"({ "format": 1, "mods": { "a": "disabled" },
            "providers": { "tides": "a" }, "copies": { "a": "a" } })");
        QVERIFY(QFile::setPermissions(folder.path(u"a/Main.lua"_s), QFile::ReadOwner | QFile::WriteOwner));
        const QMap<QString, QByteArray> before = contentsOf(folder);
        const QString printed = printedBy(folder);

        VERIFY_CONTAINS(rename(folder, u"mod a sea"_s).out, u"Move a to sea"_s);
        QCOMPARE(printedBy(folder), printed);
        QVERIFY(!QFile::exists(folder.path(u"a"_s)) && QFile::exists(folder.path(u"sea/sea.ulmod"_s)));
        QCOMPARE(folder.read(u"sea/notes/mine.txt"_s), "kept");
        QVERIFY(!(QFile::permissions(folder.path(u"sea/Main.lua"_s)) & QFile::ReadOther));
        const QJsonObject profile = QJsonDocument::fromJson(folder.read(u".mortise/profiles/off.json"_s)).object();
        QCOMPARE(QJsonDocument(profile).toJson(QJsonDocument::Compact),
                 R"({"copies":{"sea":"sea"},"format":1,"mods":{"b":"enabled","other":"enabled","sea":"disabled"},)"
                 R"("providers":{"tides":"sea"}})");
        QCOMPARE(runMortise({u"undo"_s, u"--in"_s, folder.path()}).exit, 0);
        QVERIFY(contentsOf(folder) == before);

        QCOMPARE(rename(folder, u"mod other third"_s).exit, 0);
        QVERIFY(folder.read(u"c/c.ulmod"_s).startsWith("MODULE_UNIQUEID: third\n"));
        VERIFY_CONTAINS(rename(folder, u"mod a b"_s).err, u"already in use"_s);
        VERIFY_CONTAINS(rename(folder, u"mod a ../x"_s).err, u"not an id"_s);
        VERIFY_CONTAINS(rename(folder, u"mod b tides"_s).err, u"Another mod's service"_s);
    }

    void aRefreshedGitIndexDoesNotStopUndo()
    {
        const Folder folder{{u"a/a.ulmod"_s, ""}, {u"a/.git/index"_s, "old times"}, {u"a/.git/HEAD"_s, "one"}};
        const auto exitOf = [&](const QString& command) {
            return runMortise({command, u"--in"_s, folder.path()}).exit;
        };
        QCOMPARE(rename(folder, u"mod a sea"_s).exit, 0);
        folder.write(u"sea/.git/index"_s, "new times");
        QCOMPARE(exitOf(u"undo"_s), 0);
        QCOMPARE(exitOf(u"redo"_s), 0);
        folder.write(u"sea/.git/HEAD"_s, "two");
        QCOMPARE(exitOf(u"undo"_s), 1);
    }

    void theBaselineFollows_data()
    {
        QTest::addColumn<QString>("words");
        QTest::newRow("mod") << u"mod b shore"_s;
        QTest::newRow("service") << u"service tides waves"_s;
        QTest::newRow("function") << u"function tides.level height"_s;
    }

    void theBaselineFollows()
    {
        QFETCH(QString, words);
        const Folder folder;
        fill(folder);
        folder.write(u"b/b.ulmod"_s, "MODULE_SERVICES: tides, missing\n");
        folder.write(u"b/Main.lua"_s, "function init() Services.tides.level(1) end\n");
        const auto check = [&] { return runMortise({u"check"_s, folder.path()}).exit; };
        QCOMPARE(check(), 1);
        QCOMPARE(runMortise({u"check"_s, folder.path(), u"--write-baseline"_s}).exit, 0);
        const QByteArray before = folder.read(u"mortise-baseline.json"_s);

        QCOMPARE(rename(folder, words).exit, 0);
        QVERIFY(folder.read(u"mortise-baseline.json"_s) != before);
        QCOMPARE(check(), 0);
        QCOMPARE(runMortise({u"undo"_s, u"--in"_s, folder.path()}).exit, 0);
        QCOMPARE(folder.read(u"mortise-baseline.json"_s), before);
    }

    void renamesAGlobalThatOtherModsCall()
    {
        const Folder folder{{u"a/a.ulmod"_s, ""}, {u"a/Main.lua"_s, "Sea = {} function Sea.rise() end"},
                            {u"b/b.ulmod"_s, ""}, {u"b/Main.lua"_s, "Sea.rise()"},
                            {u"c/c.ulmod"_s, ""}, {u"c/Main.lua"_s, "Sea = { rise = print } Sea.rise()"}};
        VERIFY_CONTAINS(rename(folder, u"global Sea.rise swell"_s).err, u"a/Main.lua:1:23 and c/Main.lua:1:9"_s);
        VERIFY_CONTAINS(rename(folder, u"a/Main.lua:1:99 swell"_s).err, u"no such line and column"_s);
        QCOMPARE(rename(folder, u"a/Main.lua:1:23 swell"_s).exit, 0);
        QCOMPARE(folder.read(u"b/Main.lua"_s), "Sea.swell()");
        QCOMPARE(folder.read(u"c/Main.lua"_s), "Sea = { rise = print } Sea.rise()");
    }

    void renamesInLuantiMods()
    {
        const Folder folder{
            {u"wool/mod.conf"_s, "title = wool\nname = wool\n"},
            {u"wool/init.lua"_s, "wool = {} function wool.dye() end core.register_node('wool:red', {})"},
            {u"wool/locale/wool.de.tr"_s, "# textdomain: wool"},
            {u"bed/mod.conf"_s, "optional_depends = steel_wool, wool\n"},
            {u"bed/init.lua"_s, "local w = wool if core.get_modpath('wool') then w.dye('wool:red 2', "
                                "'steel_wool:red', 'group:wool', mob.dye) end"},
            {u"world.mt"_s, "load_mod_wool = true\nload_mod_bed = true\n"}};
        QVERIFY(!rename(folder, u"function wool.dye tint"_s).out.contains(u"not-rewritten"));
        VERIFY_CONTAINS(rename(folder, u"mod wool Cloth"_s).err, u"Luanti refuses"_s);
        const QString out = rename(folder, u"mod wool cloth"_s).out;
        VERIFY_CONTAINS(out, u"Saved worlds and schematics keep names that start with 'wool:'"_s);
        VERIFY_CONTAINS(out, u"wool/locale/wool.de.tr"_s);
        QCOMPARE(folder.read(u"cloth/mod.conf"_s), "title = wool\nname = cloth\n");
        QCOMPARE(folder.read(u"cloth/init.lua"_s),
                 "wool = {} function wool.tint() end core.register_node('cloth:red', {})");
        QCOMPARE(folder.read(u"bed/mod.conf"_s), "optional_depends = steel_wool, cloth\n");
        QCOMPARE(folder.read(u"bed/init.lua"_s),
                 "local w = wool if core.get_modpath('cloth') then w.tint('cloth:red 2', "
                 "'steel_wool:red', 'group:wool', mob.dye) end");
        QCOMPARE(folder.read(u"world.mt"_s), "load_mod_wool = false\nload_mod_bed = true\nload_mod_cloth = true\n");
    }

    void renamesInFactorioMods()
    {
        const Folder folder{
            {u"ore_1.0.0/info.json"_s, R"({ "title": "ore", "author": "A", "name": "ore", "version": "1.0.0" })"},
            {u"ore_1.0.0/data.lua"_s, "ores = {} function ores.add() end"},
            {u"ore_1.0.0/control.lua"_s, "remote.add_interface('mine', { dig = function() end })"},
            {u"use/info.json"_s,
             R"({ "name": "use", "version": "1.0.0", "title": "T", "author": "A", "dependencies": ["? ore >= 1.0"] })"},
            {u"use/data.lua"_s, "if mods['ore'] and mods.ore then ores.add('__ore__/a.png') end"},
            {u"use/control.lua"_s, "remote.call('mine', 'dig')"}};
        for (const char* words :
             {"function ores.add put", "function mine.dig drill", "service mine pit", "mod ore raw-ore"}) {
            const Outcome outcome = rename(folder, QString::fromUtf8(words));
            QVERIFY2(outcome.exit == 0, qPrintable(outcome.err));
        }
        QCOMPARE(folder.read(u"raw-ore_1.0.0/info.json"_s),
                 R"({ "title": "ore", "author": "A", "name": "raw-ore", "version": "1.0.0" })");
        QCOMPARE(folder.read(u"raw-ore_1.0.0/control.lua"_s),
                 "remote.add_interface('pit', { drill = function() end })");
        VERIFY_CONTAINS(QString::fromUtf8(folder.read(u"use/info.json"_s)), u"? raw-ore >= 1.0"_s);
        QCOMPARE(folder.read(u"use/data.lua"_s),
                 "if mods['raw-ore'] and mods[\"raw-ore\"] then ores.put('__raw-ore__/a.png') end");
        QCOMPARE(folder.read(u"use/control.lua"_s), "remote.call('pit', 'drill')");
    }

    void refusesBadNames()
    {
        const Folder folder;
        fill(folder);
        const QMap<QString, QByteArray> before = contentsOf(folder);
        VERIFY_CONTAINS(rename(folder, u"service tide x"_s).err, u"Did you mean 'tides'?"_s);
        VERIFY_CONTAINS(rename(folder, u"service tides has"_s).err, u"is taken"_s);
        VERIFY_CONTAINS(rename(folder, u"service tides b"_s).err, u"take over"_s);
        VERIFY_CONTAINS(rename(folder, u"service ledger bank"_s).err, u"read-only"_s);
        VERIFY_CONTAINS(rename(folder, u"function tides.level ebb"_s).err, u"already in use"_s);
        VERIFY_CONTAINS(rename(folder, u"function tides.level never"_s).err, u"already defines"_s);
        VERIFY_CONTAINS(rename(folder, u"function tides.level end"_s).err, u"cannot name"_s);
        VERIFY_CONTAINS(rename(folder, u"function a.sell b.sell"_s).err, u"would not own"_s);
        VERIFY_CONTAINS(rename(folder, u"topic tides.flood a.flood"_s).err, u"must start with"_s);
        QCOMPARE(rename(folder, u"scene a z"_s).exit, 2);
        QVERIFY(contentsOf(folder) == before);
    }
};

MORTISE_TEST(RenameTest)
#include "RenameTest.moc"
