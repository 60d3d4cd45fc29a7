#include "support/Folder.h"
#include "support/Paths.h"
#include "support/Program.h"
#include "support/Test.h"

#include <QXmlStreamReader>

using namespace mortise::test;

namespace {

void writePort(const Folder& folder)
{
    folder.write("sea/sea.ulmod", "MODULE_PROVIDES: tides");
    folder.write("sea/Services/tides.ulservice", "return { id = 'tides', impl = 'Sea', functions = { level = { args = "
                                                 "{ port = 'string' }, returns = 'int', doc = 'A\\n@class B' } } }");
    folder.write("sea/main.lua", "Sea = { level = function() return 7 end }");
    folder.write("port/port.ulmod", "MODULE_USES: tides");
    folder.write("port/main.lua", "Frames = 0\nfunction init() print(Services.has('tides') and "
                                  "Services.tides.level('x')) end\nfunction frame() Frames = Frames + 1 end\n"
                                  "function boom() error('boom') end");
    folder.write("bystander/b.ulmod", "");
    folder.write("bystander/main.lua", "print('hello')");
}

} // namespace

class ModTestsTest : public QObject {
    Q_OBJECT

private slots:
    void theShippedModsPassTheirTests()
    {
        const Outcome sample = runMortise({"test", sourcePath("lua/sample")});
        QVERIFY2(sample.exit == 0, qPrintable(sample.out));
        VERIFY_CONTAINS(sample.out, "gritty_health: treatment heals");
        const Outcome bundled = runMortise({"test", sourcePath("lua/bundled")});
        QVERIFY2(bundled.exit == 0, qPrintable(bundled.out));
        VERIFY_CONTAINS(bundled.out, "ul_Core: money moves");
    }

    void verdicts_data()
    {
        QTest::addColumn<QByteArray>("code");
        QTest::addColumn<QString>("failure");
        const auto row = [](const char* name, const char* code, const char* failure = "") {
            QTest::newRow(name) << QByteArray(code) << failure;
        };
        row("real provider only", "test('t', function() Test.equal(Test.printed(), { '7' }) end)");
        row("with", "test('t', { with = { 'bystander' } }, function() Test.equal(#Test.printed(), 2) end)");
        row("without", "test('t', { without = { 'tides' }, with = { 'sea' } }, function() "
                       "Test.equal(Test.printed(), { 'false' }) end)");
        row("default fake", "test('t', { fake = { tides = {} } }, function() Test.equal(Test.calls('tides.level'), "
                            "{ { mod = 'port', args = { port = 'x' }, result = 0 } }) end)");
        row("fresh each time",
            "for _ = 1, 2 do test('t', function() Test.step(3) Test.equal(Test.eval('Frames'), 3) end) end");
        row("unequal", "test('t', function()\nTest.equal({ 1 }, { 1, 2 })\nend)",
            "t.lua:2: expected [1,2], but got [1]");
        row("cycles", "test('t', function() local a, b = {}, {} a.next, b.next = a, b Test.equal(a, b) end)");
        row("unequal cycles", "test('t', function() local a, b = {}, { 1 } a.next, b.next = a, b Test.equal(a, b) end)",
            "t.lua:1: expected");
        row("yields", "test('t', function()\ncoroutine.yield() end)", "t.lua:2: A test's body must not yield");
        row("raises nothing", "test('t', function() error() end)", "an error with no message");
        row("raises a table", "test('t', function() error({ 7 }) end)", "t.lua:1: [7]");
        row("steps back", "test('t', function() Test.step(-1) end)", "whole number of frames");
        row("no error", "test('t', function()\n\nTest.fails('x', print) end)", "t.lua:3: expected an error");
        row("mod stops", "test('t', function() Test.eval('frame = boom') Test.step() end)", "boom");
        row("fake breaks contract", "test('t', { fake = { tides = { level = 'high' } } }, function() end)", "result");
        row("misspelt fake", "\ntest('t', { fake = { tides = { levle = 1 } } }, function() end)",
            "t.lua:2: The contract");
        row("spins", "test('t', function() while true do end end)", "0.5");
        row("syntax", "\ntest(", "t.lua:2");
        row("no test", "local _ = 1", "declares no test");
    }

    void verdicts()
    {
        QFETCH(const QByteArray, code);
        QFETCH(const QString, failure);
        const Folder folder{{"port/Tests/t.lua", code}};
        writePort(folder);
        const Outcome outcome = runMortise({"test", folder.path(), "--time-limit", failure == u"0.5" ? "0.5" : "60"});
        QVERIFY2(outcome.exit == (failure.isEmpty() ? 0 : 1), qPrintable(outcome.out + outcome.err));
        VERIFY_CONTAINS(outcome.out, failure.isEmpty() ? "✓ port: t" : failure);
    }

    void aContractsTestsHoldEveryProviderToIt()
    {
        const Folder folder{{"sea/Tests/Services/tides.lua",
                             "test('<level> \\1', function() Test.equal(Services.tides.level('x'), 7) end)"},
                            {"rival/rival.ulmod", "MODULE_PROVIDES: tides"},
                            {"rival/main.lua", "Sea = { level = function() return 8 end }"}};
        writePort(folder);
        folder.write("rival/Services/tides.ulservice", folder.read("sea/Services/tides.ulservice"));
        const Outcome outcome = runMortise({"test", folder.path(), "--format", "junit"});
        QCOMPARE(outcome.exit, 1);
        QStringList seen;
        QXmlStreamReader xml(outcome.out);
        while (!xml.atEnd()) {
            if (xml.readNext() == QXmlStreamReader::StartElement && xml.name() == u"testsuite")
                seen += xml.attributes().value("name").toString() + xml.attributes().value("failures").toString();
        }
        QVERIFY2(!xml.hasError(), qPrintable(xml.errorString()));
        QCOMPARE(seen, (QStringList{"rival1", "sea0"}));
    }

    void fakesAndAnnotationsKnowEveryKindOfType()
    {
        const Folder folder{
            {"bank/m.ulmod", "MODULE_PROVIDES: bank"},
            {"bank/Services/b.ulservice", "return { id = 'bank', types = { Kind = [['cash'|'card']] } }"},
            {"rival/m.ulmod", "MODULE_PROVIDES: bank"},
            {"rival/Services/b.ulservice", "return { id = 'bank', types = { Extra = 'int' } }"},
            {"shop/m.ulmod", "MODULE_PROVIDES: shop\nMODULE_SERVICES: bank"},
            {"shop/Services/s.ulservice",
             "return { id = 'shop', types = { Sale = { kind = 'bank.Kind' } }, "
             "typeDocs = { ['Sale.kind'] = 'How.' }, events = { sold = { payload = 'Sale' } },"
             "functions = { buy = { returns = 'Sale, int|string, person' } } }"},
            {"m/m.ulmod", "MODULE_SERVICES: shop"},
            {"m/Tests/t.lua", "test('t', { fake = { shop = {} } }, function() local sale, n, who = Services.shop.buy() "
                              "assert(sale.kind == 'cash' and n == 0 and who.id == 1) end)"}};
        const Outcome tested = runMortise({"test", folder.path()});
        QVERIFY2(tested.exit == 0, qPrintable(tested.out + tested.err));
        QCOMPARE(runMortise({"annotations", folder.path(), "--out", folder.path(".luals")}).exit, 0);
        for (const char* part :
             {"---@alias bank.Kind 'cash'|'card'", "---@alias bank.Extra integer", "--- How.\n---@field kind bank.Kind",
              "---@return shop.Sale\n---@return integer|string",
              "fun(topic: \"shop.sold\", handler: string|fun(event: shop.Sale))"})
            VERIFY_CONTAINS(folder.read(".luals/services.lua"), part);
    }

    void annotationsDescribeContractsAndReplaceNothingElse()
    {
        const Folder folder{{"mine/bus.lua", "return 1"}};
        writePort(folder);
        const auto write = [&](const char* out) {
            return runMortise({"annotations", folder.path(), "--out", folder.path(out)});
        };
        QCOMPARE(write(".luals").exit, 0);
        QCOMPARE(write(".luals").exit, 0);
        VERIFY_CONTAINS(folder.read(".luals/services.lua"), "--- \\@class B\n---@param port string");
        VERIFY_CONTAINS(folder.read(".luals/bus.lua"), "function subscribe");
        VERIFY_CONTAINS(write("mine").err, "not a definition file");
        QCOMPARE(folder.read("mine/bus.lua"), "return 1");
        VERIFY_CONTAINS(write("port/types").err, "would run");
    }
};

MORTISE_TEST(ModTestsTest)
#include "ModTestsTest.moc"
