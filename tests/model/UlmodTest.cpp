#include "support/Folder.h"
#include "support/Test.h"

using namespace mortise;
using namespace mortise::test;

namespace {

ModPtr readMod(const QByteArray& manifest, const QByteArray& contract = "return { id = 's' }")
{
    const Folder folder{
        {"m/m.ulmod", manifest}, {"m/Services/s.ulservice", contract}, {"m/lib/a b.lua", ""}, {"m/z.lua", ""}};
    return folder.open()->mods[0];
}

} // namespace

class UlmodTest : public QObject {
    Q_OBJECT

private slots:
    void versions()
    {
        QVERIFY(Version("1.10") > Version("1.9"));
        QVERIFY(Version("v2.0.0-rc1+7") == Version("2"));
        QVERIFY(Version() < Version("0.0.1"));
        QVERIFY((Bound{Bound::Op::AtMost, Version("2")}.allows(Version("2.0"))));
        QVERIFY(!(Bound{Bound::Op::Greater, Version("2")}.allows(Version("2.0"))));
    }

    void readsListsAsTyped()
    {
        const ModPtr mod = readMod("  module_uses\xC2\xA0= a>=2;b <  v3 c # d\nMODULE_USES: e >= 1 < 2\n"
                                   "MODULE_LINK: https://example.org/#top\nMODULE_SCRIPTS: Z.lua; .\\lib\\a b.lua");
        QStringList declared;
        for (const Dependency& dependency : mod->dependencies)
            declared.append(dependency.text());
        QCOMPARE(declared.join(u'|'), "a >= 2|b < v3|c|e >= 1 < 2");
        QCOMPARE(mod->dependencies[1].location.range.start, (Position{1, 22}));
        QCOMPARE(mod->link, "https://example.org/#top");
        QCOMPARE(mod->scripts, (QStringList{mod->folder + "/z.lua", mod->folder + "/lib/a b.lua"}));
        QVERIFY(mod->diagnostics.empty());
    }

    void readsContractsInWrittenOrder()
    {
        const ModPtr mod =
            readMod("", "local N <const> = 'in' .. ('teger')\nlocal ARGS = { z = N, a = 'Item?[]?' }\n"
                        "return { id = 's', version = '2.1', extra = { -1, true }, types = { Item = {} },\n"
                        "functions = { f = { args = ARGS, argDocs = { a = 'A' }, deprecated = true } } }");
        QVERIFY(mod->diagnostics.empty());
        const ContractFunction& function = *mod->contract(u"s")->function(u"f");
        QCOMPARE(function.args[0].name + function.args[0].type.text(), "zint");
        QCOMPARE(function.args[1].type.text() + function.args[1].doc, "(Item?)[]?A");
        QVERIFY(function.args[1].type.acceptsNil(mod->contract(u"s")->scope()));
        QVERIFY(function.deprecated && !function.returns);
    }

    void namesTheFault_data()
    {
        QTest::addColumn<QByteArray>("manifest");
        QTest::addColumn<QByteArray>("contract");
        QTest::addColumn<QString>("finding");
        const auto manifest = [](const char* row, const QByteArray& text, const char* finding) {
            QTest::newRow(row) << text << QByteArray("return { id = 's' }") << finding;
        };
        const auto contract = [](const char* row, const QByteArray& text, const char* finding) {
            QTest::newRow(row) << QByteArray() << text << finding;
        };
        manifest("id", "MODULE_UNIQUEID: my mod", "bad-manifest 1:18 'my mod' is not an id");
        manifest("bound", "MODULE_USES: a => 2", "bad-manifest 1:16 A bound is");
        manifest("no version", "MODULE_USES: a >=, b", "bad-manifest 1:16 A bound is");
        manifest("script", "MODULE_SCRIPTS: y.lua", "Did you mean 'z.lua'?");
        manifest("escape", "MODULE_SCRIPTS: ../other/x.lua", "bad-manifest 1:17 The mod has no script");
        manifest("unmarked utf-16", QByteArray("M\0O\0", 4), "UTF-16");
        manifest("near key", "MODULE_ICON: x\nMODULE_PROVIDE: s", "unknown-key 2:1");
        manifest("stem", "MODULE_REQUIRES: x", "'MODULE_REQUIREMENTS'?");
        manifest("no colon", "MODULE_USES x", "No ':' follows");
        contract("call", "return { id = 's', doc = f() }", "bad-contract 1:26");
        contract("unquoted", "return { id = 's', x = int }", "put it in quotes");
        contract("reserved", "return { id = 'has' }", "Services.has is taken");
        contract("no id", "return {}", "no id");
        contract("empty", "", "must end with");
        contract("unnamed", "return { id = 's', functions = { f = { args = { 'int' } } } }", "needs a name");
        contract("type", "return { id = 's', events = { e = { payload = 'strng[]' } } }", "unknown-type 1:48");
        contract("doubling",
                 "local a = 'xxxxxxxx'" + QByteArray(" local a = a .. a").repeated(60) + " return { id = a }",
                 "16 MiB");
    }

    void namesTheFault()
    {
        QFETCH(const QByteArray, manifest);
        QFETCH(const QByteArray, contract);
        QFETCH(const QString, finding);
        const ModPtr mod = readMod(manifest, contract);
        QCOMPARE(mod->diagnostics.size(), 1U);
        const Diagnostic& found = mod->diagnostics[0];
        const Position at = found.location.range.start;
        VERIFY_CONTAINS(u"%1 %2:%3 "_s.arg(found.rule).arg(at.line).arg(at.column) + found.message, finding);
    }
};

MORTISE_TEST(UlmodTest)
#include "UlmodTest.moc"
