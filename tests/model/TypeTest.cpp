#include "base/Text.h"
#include "bus/Interface.h"
#include "edit/ContractText.h"
#include "support/ContractModel.h"
#include "support/Folder.h"
#include "support/Program.h"
#include "support/Test.h"
#include "types/Fit.h"

#include <QRandomGenerator>

using namespace mortise;
using namespace mortise::test;

namespace {

using Kind = Type::Kind;

const QString definitions = uR"(types = {
  Money = "int", Kind = "'a'|'b'", Maybe = "Money?", Loop = "Loop|bool", Item = { a = "Money", b = "Kind?" },
  Chain = { a = "int", b = "Chain?" }, Tree = "Leaf|Fork", Leaf = { a = "'a'" }, Fork = { a = "'b'", b = "Tree[]" },
})"_s;

/// A contract whose function `fN` takes and returns the Nth type.
QByteArray contractWith(const QStringList& types)
{
    QString functions;
    for (qsizetype at = 0; at < types.size(); ++at)
        functions += u"f%1 = { args = { x = [==[%2]==] }, returns = [==[%2]==] },\n"_s.arg(at).arg(types[at]);
    return u"return { id = 's', impl = 'S', %1, functions = { %2 } }"_s.arg(definitions, functions).toUtf8();
}

/// Makes types, and values of them as JSON, from few names so that many overlap.
class Dice {
public:
    explicit Dice(quint32 seed) : m_random(seed) {}

    QString type(int depth = 2)
    {
        const auto inner = [&] { return type(depth - 1); };
        switch (depth == 0 ? 0 : m_random.bounded(8)) {
        case 1:
            return u"(%1)?"_s.arg(inner());
        case 2:
            return u"(%1)[]"_s.arg(inner());
        case 3:
            return u"table<%1, "_s.arg(pick(u"string int Kind"_s)) + inner() + u'>';
        case 4: {
            const QString first = inner();
            return first + u'|' + inner();
        }
        case 5:
            return u"{ %1: "_s.arg(pick(u"a b id"_s)) + inner() + u" }"_s;
        default:
            return pick(u"any int number bool string table true 1 'a' person Money Kind Maybe Loop Item Chain Tree"_s);
        }
    }

    QString value(const Type& type, const TypeScope& scope, int depth = 0)
    {
        const auto all = type.alternatives(scope);
        const Type& one = *all[m_random.bounded(int(all.size()))];
        if (one.isLiteral)
            return one.kind == Kind::String ? u"\"%1\""_s.arg(one.name) : one.name;
        QStringList inside;
        for (const TypedName& field : one.fields)
            inside += u"\"%1\":"_s.arg(field.name) + value(field.type, scope, depth + 1);
        for (int count = one.parts.empty() || depth > 3 ? 0 : m_random.bounded(3); count > 0; --count)
            inside += value(one.parts.back(), scope, depth + 1);
        if (one.kind == Kind::List || (one.kind == Kind::Map && one.parts[0].kind == Kind::Int))
            return u'[' + inside.join(u',') + u']';
        for (qsizetype at = 0; one.kind == Kind::Map && at < inside.size(); ++at)
            inside[at].prepend(at == 0 ? u"\"a\":"_s : u"\"b\":"_s);
        if (one.kind == Kind::Map || one.kind == Kind::Record)
            return u'{' + inside.join(u',') + u'}';
        const QStringList plain{uR"(null 1 0.5 "a" true [1] {"a":1})"_s,
                                u"null"_s,
                                u"true false"_s,
                                u"1 2 1.0"_s,
                                u"1 0.5"_s,
                                uR"("a" "b" "c")"_s,
                                uR"({} [1] {"a":1} {"id":"a"})"_s};
        return pick(plain[qsizetype(one.kind)]);
    }

private:
    QString pick(const QString& words)
    {
        const QStringList all = words.split(u' ');
        return all[m_random.bounded(int(all.size()))];
    }

    QRandomGenerator m_random;
};

bool passes(const Interface& interface, qsizetype function, const QString& json)
{
    const Signature& signature = *interface.function('f' + std::to_string(function));
    return bool(checkShape(*signature.arguments[0].shape, *Value::fromJson(json.toStdString()), "x"));
}

} // namespace

class TypeTest : public QObject {
    Q_OBJECT

private slots:
    void readsAndWritesText_data()
    {
        QTest::addColumn<QString>("text");
        QTest::newRow("integer [] ??") << "int[]?";
        QTest::newRow("nil|\"a\"|'b|c'|(-1|true)|\"a\"") << "'a'|'b|c'|-1|true|nil";
        QTest::newRow("int|string[]") << "int|string[]";
        QTest::newRow("(int|string)[]") << "(int|string)[]";
        QTest::newRow("table<string,fun(a?:float,...):boolean>") << "table<string, (fun(a: number?, ...: any): bool)>";
        QTest::newRow("fun(): int, string") << "fun(): int, string";
        QTest::newRow("(fun(): int)?, {a:bank.Receipt}") << "(fun(): int)?, { a: bank.Receipt }";
        QTest::newRow("int|") << "A type is missing.";
        QTest::newRow("table<int>") << "A ',' is missing.";
        QTest::newRow("\"cash") << "A '\"' is missing.";
        QTest::newRow("int)") << "')' does not belong here.";
    }

    void readsAndWritesText()
    {
        QString fault;
        const Type type = Type::parse(QString::fromUtf8(QTest::currentDataTag()), {}, &fault);
        QTEST(fault.isEmpty() ? type.text() : fault, "text");
        QCOMPARE(Type::parse(type.text()).text(), type.text());
    }

    void takesATypeFromAnAnnotation()
    {
        QStringView rest = u"table<string, Ship> | nil the ships";
        QCOMPARE(Type::take(rest).text(), "table<string, Ship>?");
        QCOMPARE(rest.toString(), " the ships");
    }

    void refusesDeepNesting()
    {
        for (const QString& deep : {u"int"_s + u"[]"_s.repeated(100'000), u"table<int, "_s.repeated(100'000),
                                    u"("_s.repeated(100'000), u"fun(): "_s.repeated(100'000)}) {
            QString fault;
            QVERIFY(Type::parse(deep, {}, &fault).kind == Kind::Named);
            VERIFY_CONTAINS(fault, "deeper than 32");
        }
    }

    void saysHowMuchFits_data()
    {
        QTest::addColumn<int>("fit");
        const auto row = [](const char* pair, Fit fit) { QTest::newRow(pair) << int(fit); };
        row("Kind > string", Fit::Always);
        row("string > Kind", Fit::Maybe);
        row("'c' > Kind", Fit::Never);
        row("bool > true|false", Fit::Always);
        row("Maybe > int", Fit::Maybe);
        row("Fork > Tree", Fit::Always);
        row("Chain > Item", Fit::Maybe);
        row("Leaf > Item", Fit::Never);
        row("Item > Item[]", Fit::Never);
        row("Item[] > Item", Fit::Never);
        row("int[] > table<int, number>", Fit::Always);
        row("{ id: Money } > person", Fit::Always);
        row("fun(a: number): int > fun(b: int): number", Fit::Always);
        row("fun(a: int) > fun(a: number)", Fit::Maybe);
    }

    void saysHowMuchFits()
    {
        const Contract contract = readContract(contractWith(QString(QTest::currentDataTag()).split(" > ")));
        QTEST(int(fit(contract.functions[0].args[0].type, contract.functions[1].args[0].type, contract.scope())),
              "fit");
    }

    void fitAgreesWithTheRun()
    {
        std::map<Fit, int> seen;
        for (quint32 seed = 0; seed < 10; ++seed) {
            Dice dice(seed);
            QStringList texts(40);
            std::ranges::generate(texts, [&] { return dice.type(); });
            const Contract contract = readContract(contractWith(texts));
            const TypeScope scope = contract.scope();
            const Interface interface(contract, scope);
            for (qsizetype from = 0; from < texts.size(); ++from) {
                const Type& given = *contract.functions[size_t(from)].returns;
                QVERIFY2(fit(given, given, scope) == Fit::Always, qPrintable(texts[from]));
                for (qsizetype to = 0; to < texts.size(); ++to) {
                    const Fit found = fit(given, *contract.functions[size_t(to)].returns, scope);
                    ++seen[found];
                    for (int tries = 0; found != Fit::Maybe && tries < 4; ++tries) {
                        const QString json = dice.value(given, scope);
                        QVERIFY2(passes(interface, to, json) == (found == Fit::Always),
                                 qPrintable(u"%1 of %2 as %3"_s.arg(json, texts[from], texts[to])));
                    }
                }
            }
        }
        QVERIFY(seen[Fit::Never] > 1000 && seen[Fit::Always] > 1000);
    }

    void luaValuesAreCheckedLikeJsonAndEveryExamplePasses()
    {
        Dice dice(7);
        QStringList texts(40);
        std::ranges::generate(texts, [&] { return dice.type(3); });
        const Contract contract = readContract(contractWith(texts));
        const Interface interface(contract, contract.scope());
        QString code = u"S = {}\nfor n = 0, 39 do S['f' .. n] = function(x) return x end end\nfunction loaded()\n"_s;
        for (qsizetype to = 0; to < texts.size(); ++to) {
            const QString example = sampleValue(contract.scope(), *contract.functions[size_t(to)].returns);
            code += u"Services.s.f%1(%2)\n"_s.arg(to).arg(example);
            for (const ContractFunction& from : contract.functions) {
                const QString json = dice.value(*from.returns, contract.scope());
                code += u"assert(pcall(Services.s.f%1, Json.decode('%2')) == %3, 'f%1 %2')\n"_s.arg(
                    QString::number(to), json, passes(interface, to, json) ? u"true" : u"false");
            }
        }
        const Folder folder{{"m/m.ulmod", "MODULE_PROVIDES: s"},
                            {"m/Services/s.ulservice", contractWith(texts)},
                            {"m/main.lua", code.toUtf8() + "print('all agree') end"}};
        VERIFY_CONTAINS(runMortise({"run", folder.path(), "--frames=1", "--quiet"}).out, "all agree");
    }
};

MORTISE_TEST(TypeTest)
#include "TypeTest.moc"
