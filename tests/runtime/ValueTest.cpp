#include "Run.h"
#include "support/Test.h"

#include <QRandomGenerator>

using namespace mortise;

namespace {

QString reprint(const QByteArray& json, ValueLimits limits = {})
{
    const Result<Value> value = Value::fromJson(toView(json), limits);
    return value ? toQString(value->view().toJson()) : "error: " + value.error();
}

void addRandom(ValueBuilder& out, QRandomGenerator& random, int depth)
{
    const QString words[] = {"", "a", "ab", "kind", "né", "sixteen bytes ..", "seventeen bytes..", "q\"\\\n\x01", "🌊"};
    const auto word = [&] {
        return words[random.bounded(9)] + QString::number(random.bounded(3)).left(random.bounded(2));
    };
    const int choice = random.bounded(depth < 4 ? 8 : 5);
    if (choice == 0)
        out.addNull();
    else if (choice == 1)
        out.addBool(random.bounded(2));
    else if (choice == 2)
        out.addInt(int64_t(random.generate64()) >> random.bounded(64));
    else if (choice == 3)
        out.addFloat(std::ldexp(random.bounded(2) ? random.generateDouble() : -1.0, random.bounded(-1060, 1000)));
    else if (choice == 4)
        out.addText(word());
    if (choice <= 4)
        return;
    const size_t opened = out.open(choice == 5 ? ValueView::Kind::Array : ValueView::Kind::Object);
    for (int count = random.bounded(depth == 0 ? 30 : 5); count > 0; --count)
        addRandom(choice == 5 ? out : out.key(word().toStdString()), random, depth + 1);
    out.close(opened);
}

} // namespace

class ValueTest : public QObject {
    Q_OBJECT

private slots:
    void readsAndWritesJson_data()
    {
        QTest::addColumn<QByteArray>("json");
        QTest::addColumn<QString>("expected");
        const auto row = [](const char* json, const QString& expected) {
            QTest::newRow(json) << QByteArray(json) << expected;
        };
        row("[2, 2.0, 1e2, -0.0, 0.1]", "[2,2.0,100.0,-0.0,0.1]");
        row("[9223372036854775807, -9223372036854775808]", "[9223372036854775807,-9223372036854775808]");
        row("[18446744073709551615, 9223372036854775809]", "[18446744073709551615,9223372036854775809]");
        row("18446744073709551616", "18446744073709551616.0");
        row("{\"b\":1,\"a\":[],\"b\":{}}", "{\"a\":[],\"b\":{}}");
        row("\"\\ud83c\\udf0a\\u0000\\n\"", "\"🌊\\u0000\\n\"");
        row("\"\\udc00\"", "error: *");
        row("\"\xC0\x80\"", "error: *UTF-8*");
        row("1e999", "error: *");
        row("[1,", "error: *byte 4*");
        row("1 2", "error: *");
        row("", "error: *");
    }
    void readsAndWritesJson()
    {
        QFETCH(QByteArray, json);
        QFETCH(QString, expected);
        QCOMPARE(test::matched({reprint(json)}, {expected})[0], expected);
    }

    void refusesValuesPastTheLimits()
    {
        QCOMPARE(reprint("[[1]]", {.depth = 2}), "[[1]]");
        VERIFY_CONTAINS(reprint("[[[1]]]", {.depth = 2}), "deeper");
        VERIFY_CONTAINS(reprint(QByteArray(1'000'000, '[')), "deeper");
        VERIFY_CONTAINS(reprint('"' + QByteArray(100, 'x') + '"', {.bytes = 100}), "larger");
    }

    void refusesEveryBufferThatIsCutShort()
    {
        const Value value = *Value::fromJson("{\"a\":[1,\"two\",{\"b\":null}],\"c\":2.5}");
        const std::string_view bytes = value.view().bytes();
        QVERIFY(ValueView::checked(bytes));
        for (size_t size = 0; size < bytes.size(); ++size)
            QVERIFY(!ValueView::checked(std::string(bytes.substr(0, size))));
    }

    void randomValuesSurviveEveryWay_data()
    {
        QTest::addColumn<bool>("quiet");
        QTest::newRow("copied from table to table") << true;
        QTest::newRow("through the buffer") << false;
    }
    void randomValuesSurviveEveryWay()
    {
        QFETCH(bool, quiet);
        const test::Folder folder{{"a/a.ulmod", ""},
                                  {"a/main.lua", "function echo(v) return v end provide('a.echo', 'echo')"},
                                  {"b/b.ulmod", ""},
                                  {"b/main.lua",
                                   "function relay(v) return call_service('a.echo', Json.decode(Json.encode(v))) end "
                                   "provide('b.relay', 'relay')"}};
        test::Run run(folder, {.quiet = quiet});
        QRandomGenerator random(7);
        for (int round = 0; round < 500; ++round) {
            ValueBuilder value;
            addRandom(value, random, 0);
            const Result<Value> answer = run->call("b.relay", value.view());
            QVERIFY2(answer, answer ? "" : qPrintable(answer.error()));
            QCOMPARE(toQString(answer->view().toJson()), toQString(value.view().toJson()));
        }
    }

    void luaValuesAreJsonExactly_data() { randomValuesSurviveEveryWay_data(); }
    void luaValuesAreJsonExactly()
    {
        QFETCH(bool, quiet);
        const test::Folder folder{
            {"a/a.ulmod", ""},
            {"a/main.lua",
             "function spoil(v) v.inner.n = 2 return Kept end Kept = { n = 1 } provide('a.spoil', 'spoil')\n"
             "function echo(v) return v end provide('a.echo', 'echo')\n"
             "function bad() return { list = { print } } end provide('a.bad', 'bad')"},
            {"b/b.ulmod", ""},
            {"b/main.lua", "function echo(v) return call_service('a.echo', v) end\n"
                           "function nest(n) local t = {} for _ = 2, n do t = { t } end return t end"}};
        test::Run run(folder, {.quiet = quiet});
        QCOMPARE(run.evaluate("b", "local v = { inner = { n = 1 } } call_service('a.spoil', v).n = 3 return v"),
                 "{\"inner\":{\"n\":1}}");
        QCOMPARE(run.evaluate("a", "Kept.n"), "1");
        QCOMPARE(run.evaluate("b", "echo({ [3] = 'c', [2] = 'b', [1] = 'a' })"), "[\"a\",\"b\",\"c\"]");
        QCOMPARE(run.evaluate("b", "local t = echo({ 1 }) t[1] = nil return echo({ t, {}, Json.array() })"),
                 "[[],{},[]]");
        QCOMPARE(run.evaluate("b", "echo(Json.null) == nil"), "true");
        QCOMPARE(run.evaluate("b", "#echo(nest(128))"), "1");
        VERIFY_CONTAINS(run.evaluate("b", "echo(nest(129))"), "deeper than 128");
        VERIFY_CONTAINS(run.evaluate("b", "echo({ 1, nil, 3 })"), "JSON cannot hold 'value'");
        VERIFY_CONTAINS(run.evaluate("b", "echo({ a = { [0] = 1 } })"), "'value.a'");
        VERIFY_CONTAINS(run.evaluate("b", "echo({ a = { 1, math.huge } })"), "'value.a[2]'");
        VERIFY_CONTAINS(run.evaluate("b", "echo({ a = '\\255' })"), "UTF-8");
        VERIFY_CONTAINS(run.evaluate("b", "local t = { a = {} } t.a.b = t echo(t)"),
                        "'value.a.b', which is part of a cycle");
        VERIFY_CONTAINS(run.evaluate("b", "echo(('x'):rep(17 << 20))"), "larger");
        VERIFY_CONTAINS(run.evaluate("b", "local t = {} for _ = 1, 60 do t = { t, t } end echo(t)"), "larger");
        VERIFY_CONTAINS(run.evaluate("b", "call_service('a.bad')"), "'result.list[1]'");
    }
};

MORTISE_TEST(ValueTest)
#include "ValueTest.moc"
