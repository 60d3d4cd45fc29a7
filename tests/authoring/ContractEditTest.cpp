#include "edit/ContractEdit.h"
#include "edit/ContractText.h"
#include "support/ContractModel.h"
#include "support/Test.h"

using namespace mortise;
using Action = ContractEdit::Action;
using Kind = ContractPart::Kind;

Q_DECLARE_METATYPE(mortise::ContractEdit)

namespace {

QByteArray inContract(const QByteArray& functions, const QByteArray& locals = {})
{
    return locals + "return { id = 't', functions = " + functions + " }";
}

} // namespace

class ContractEditTest : public QObject {
    Q_OBJECT

private slots:
    void changesOnlyItsOwnBytes_data()
    {
        QTest::addColumn<QByteArray>("before");
        QTest::addColumn<ContractEdit>("edit");
        QTest::addColumn<QByteArray>("after");
        const auto row = [](const char* name, const QByteArray& before, const ContractEdit& edit,
                            const QByteArray& after) {
            QTest::newRow(name) << inContract(before) << edit << inContract(after);
        };
        const ContractPart f{Kind::Function, u"f"_s};
        const ContractPart a{Kind::Argument, u"f"_s, u"a"_s};
        row("quotes stay", "{ f = { doc = 'old', --[[c]] x = 1 } }", {Action::SetDoc, f, u"it's"_s},
            "{ f = { doc = 'it\\'s', --[[c]] x = 1 } }");
        row("long string stays", "{ f = { doc = [[\nold]] } }", {Action::SetDoc, f, u"a]"_s},
            "{ f = { doc = [=[\na]]=] } }");
        row("same text, other spelling", "{ f = { doc = '\\65' } }", {Action::SetDoc, f, u"A"_s},
            "{ f = { doc = '\\65' } }");
        row("usual key order", "{ f = { args = {}, doc = '' } }", {Action::SetType, f, u"int"_s},
            "{ f = { args = {}, returns = 'int', doc = '' } }");
        row("after a comment", "{\r\n\tf = {} -- c\r\n}", {Action::Add, {Kind::Function, u"end"_s}},
            "{\r\n\tf = {}, -- c\r\n\t[\"end\"] = { args = {} }\r\n}");
        row("laid out like the last", "{\n\tf = {},\n\n\tg = {\n\t\tdoc = '',\n\t},\n}",
            {Action::Add, {Kind::Function, u"h"_s}},
            "{\n\tf = {},\n\n\tg = {\n\t\tdoc = '',\n\t},\n\n\th = {\n\t\targs = {},\n\t},\n}");
        row("the file's quotes", "{ f = { args = {} } }", {Action::Add, a, u"int"_s},
            "{ f = { args = { a = 'int' } } }");
        row("a type's docs and uses follow it",
            "{ f = { returns = 'table<A, t.A[]>, AB' } }, types = { A = { x = 'int' } }, typeDocs = { ['A.x'] = 'd' }",
            {Action::Rename, {Kind::Record, u"A"_s}, u"B"_s},
            "{ f = { returns = 'table<B, t.B[]>, AB' } }, types = { B = { x = 'int' } }, typeDocs = { [\"B.x\"] = 'd' "
            "}");
        row("whole line goes", "{\n  f = {},\n  g = {},\n}", {Action::Remove, f}, "{\n  g = {},\n}");
        row("its comment stays", "{\n  f = {}, -- c\n}", {Action::Remove, f}, "{\n  -- c\n}");
        row("last in a line", "{ g = {}, f = {} }", {Action::Remove, f}, "{ g = {} }");
        row("comments move along", "{\n  f = {}, -- 1\n  g = {} -- 2\n}", {Action::MoveDown, f},
            "{\n  g = {}, -- 2\n  f = {} -- 1\n}");
        row("docs follow a name", "{ f = { args = { a = 'int' }, argDocs = { ['a'] = 'd' } } }",
            {Action::Rename, a, u"b"_s}, "{ f = { args = { b = 'int' }, argDocs = { [\"b\"] = 'd' } } }");
        QTest::newRow("a local used once")
            << inContract("{ f = { doc = D } }", "local D = 'x' ") << ContractEdit{Action::SetDoc, f, u"y"_s}
            << inContract("{ f = { doc = D } }", "local D = 'y' ");
        QTest::newRow("a shared local") << inContract("{ f = { args = A }, g = { args = A } }",
                                                      "local A = { a = 'int' } ")
                                        << ContractEdit{Action::SetType, a, u"bool"_s}
                                        << inContract("{ f = { args = { a = 'bool' } }, g = { args = A } }",
                                                      "local A = { a = 'int' } ");
    }

    void changesOnlyItsOwnBytes()
    {
        QFETCH(QByteArray, before);
        QFETCH(ContractEdit, edit);
        QFETCH(QByteArray, after);
        const Result<QByteArray> text = editContract({u"t.ulservice"_s, before}, edit);
        QCOMPARE(text ? *text : text.error().toUtf8(), after);
    }

    void refusesWhatWouldBreakTheContract_data()
    {
        QTest::addColumn<ContractEdit>("edit");
        QTest::addColumn<QString>("reason");
        QTest::newRow("taken") << ContractEdit{Action::Rename, {Kind::Function, u"f"_s}, u"g"_s} << u"taken"_s;
        QTest::newRow("empty") << ContractEdit{Action::Rename, {Kind::Function, u"f"_s}} << u"empty"_s;
        QTest::newRow("absent") << ContractEdit{Action::SetDoc, {Kind::Function, u"h"_s}, u"x"_s} << u"no 'h'"_s;
        QTest::newRow("reserved id") << ContractEdit{Action::Rename, {}, u"has"_s} << u"Services.has"_s;
        QTest::newRow("built-in type") << ContractEdit{Action::Add, {Kind::Record, u"int"_s}} << u"another type"_s;
        QTest::newRow("version") << ContractEdit{Action::SetVersion, {}, u"1, x = 2"_s} << u"number"_s;
    }

    void refusesWhatWouldBreakTheContract()
    {
        QFETCH(ContractEdit, edit);
        QFETCH(QString, reason);
        const Result<QByteArray> text = editContract({u"t.ulservice"_s, inContract("{ f = {}, g = {} }")}, edit);
        QVERIFY(!text);
        VERIFY_CONTAINS(text.error(), reason);
    }

    void anyDocRoundTrips()
    {
        for (const QString& doc : test::awkwardTexts()) {
            for (const char* old : {"\"\"", "'x'", "[[x]]", "[==[\r\nx]==]", "'a' .. 'b'"}) {
                const SourceText source(u"t.ulservice"_s, "return { id = 't', doc = "_ba + old + " }\r\n");
                const Result<QByteArray> text = editContract(source, {Action::SetDoc, {}, doc});
                QVERIFY2(text, qPrintable(doc));
                QCOMPARE(test::readContract(*text).doc, doc);
            }
        }
    }

    void writtenContractsReadBack()
    {
        for (uint32_t seed = 0; seed < 20; ++seed) {
            test::ContractModel model(test::readContract(test::awkwardContracts().first()), seed);
            for (int step = 0; step < 30; ++step)
                model.editAtRandom();
            QCOMPARE(test::summary(test::readContract(contractText(model.contract()).toUtf8())),
                     test::summary(model.contract()));
        }
    }

    void anySequenceOfEditsReparsesToTheModel()
    {
        for (const QByteArray& start : test::awkwardContracts()) {
            for (uint32_t seed = 0; seed < 40; ++seed) {
                SourceText source(u"t.ulservice"_s, start);
                test::ContractModel model(test::readContract(start), seed);
                for (int step = 0; step < 40; ++step) {
                    const Result<QByteArray> text = editContract(source, model.editAtRandom());
                    QVERIFY2(text,
                             qPrintable(u"seed %1: %2\n%3"_s.arg(QString::number(seed), text ? QString() : text.error(),
                                                                 toQString(source.text()))));
                    source = SourceText(source.path(), source.encode(toView(*text)));
                    QCOMPARE(test::summary(test::readContract(*text)), test::summary(model.contract()));
                    QCOMPARE(text->count("KEPT"), toQString(SourceText({}, start).text()).count(u"KEPT"));
                    QVERIFY(!start.contains("\r\n") || text->count('\n') == text->count("\r\n"));
                }
            }
        }
    }
};

MORTISE_TEST(ContractEditTest)
#include "ContractEditTest.moc"
