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
        VERIFY_CONTAINS(out, u"b/More.lua:3:31: warning: This name is computed"_s);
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
        QCOMPARE(rename(folder, u"mod a z"_s).exit, 2);
        QVERIFY(contentsOf(folder) == before);
    }
};

MORTISE_TEST(RenameTest)
#include "RenameTest.moc"
