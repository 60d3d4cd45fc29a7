#include "syntax/Parser.h"
#include "support/Test.h"
#include "syntax/Literals.h"

using namespace mortise;
using namespace mortise::syntax;

namespace {

/// Leaves as written, and every other node as its children in brackets.
std::string outline(const SourceText& source, const Node& node)
{
    if (!node.first)
        return node.kind == Kind::Error ? "?" : std::string(source.text(node.span));
    std::string text;
    for (const Node& child : node)
        text += (text.empty() ? "[" : " ") + outline(source, child);
    return text + ']';
}

void collectGlobals(const Node& node, QStringList& names)
{
    if (node.isGlobal())
        names.append(toQString(node.text));
    for (const Node& child : node)
        collectGlobals(child, names);
}

bool accepts(const QByteArray& code, Dialect dialect)
{
    const SourceText source({}, code);
    return !parse(source, dialect).error;
}

} // namespace

class ParserTest : public QObject {
    Q_OBJECT

private slots:
    void precedence()
    {
        const SourceText source({}, "return a or b and -c ^ d .. e .. f < g + h * i");
        QCOMPARE(outline(source, *parse(source).root->first->first), "[a [b [[[[c d]] [e f]] [g [h i]]]]]");
    }

    void bindsLocals()
    {
        const SourceText source({}, "local a = a; for i = i, 2 do b(i, a) end\n"
                                    "repeat local r until r; function T:m(p) return self, p, r, { k = k } end\n"
                                    "local function f() return f end a = 1");
        const Tree tree = parse(source);
        QStringList globals;
        collectGlobals(*tree.root, globals);
        QCOMPARE(globals.join(u' '), "a i b T r k");
        QVERIFY(tree.root->first->first->first->local->reassigned);
    }

    void decodesStrings()
    {
        const SourceText source({}, "return 'a\\65\\x42\\u{E9}\\u{1F600}\\z  \n c\\n', [==[\r\nx]]\r\ny]==] -- end");
        const Tree tree = parse(source);
        QCOMPARE(tree.root->first->child(0)->text, "aABé😀c\n");
        QCOMPARE(tree.root->first->child(1)->text, "x]]\ny");
        QCOMPARE(source.text(tree.comments.at(0)), "-- end");
        QCOMPARE(numberValue("0x1.8p1"), 3.0);
    }

    void recoversAtTheNextStatement()
    {
        const SourceText source({}, "function f()\n  local x = = 1\n  g(x)\nend\nend\nfunction h()\n  k()");
        const Tree tree = parse(source);
        QCOMPARE(source.position(tree.error->span.begin), (Position{2, 13}));
        QStringList globals;
        collectGlobals(*tree.root, globals);
        QCOMPARE(globals.join(u' '), "f g h k");
    }

    void namesTheCause_data()
    {
        QTest::addColumn<QByteArray>("code");
        QTest::addColumn<QString>("message");
        QTest::newRow("no end") << QByteArray("\nif a then") << "'end' to close the 'if' on line 2";
        QTest::newRow("not equal") << QByteArray("return a != b") << "'~='";
        QTest::newRow("curly quote") << QByteArray("return “a”") << "U+201C";
        QTest::newRow("windows path") << QByteArray(R"(return "C:\mods")") << "backslash";
        QTest::newRow("binary") << QByteArray("\x1BLua\0\1", 6) << "0x1b";
        QTest::newRow("nesting") << "return " + QByteArray(10'000, '(') << "200 levels";
        QTest::newRow("chain") << "return a" + QByteArray(".b").repeated(100'000) << "2000 operations";
    }

    void namesTheCause()
    {
        QFETCH(const QByteArray, code);
        QFETCH(const QString, message);
        const SourceText source({}, code);
        const Tree tree = parse(source);
        QVERIFY(tree.error);
        VERIFY_CONTAINS(tree.error->message, message);
    }

    void dialects()
    {
        for (const char* code : {"local goto = 1 goto = goto", "return 1LL, 0xffULL, 2i", R"(return "\.")"})
            QVERIFY2(accepts(code, Dialect::LuaJit) && !accepts(code, Dialect::Lua52) && !accepts(code, Dialect::Lua54),
                     code);
        for (const char* code : {"return 1 // 2", "return 1 << 2", "return ~1", "local a <const> = 1"})
            QVERIFY2(accepts(code, Dialect::Lua54) && !accepts(code, Dialect::Lua52) && !accepts(code, Dialect::LuaJit),
                     code);
        QVERIFY(accepts("::a:: do goto a ::a:: end", Dialect::LuaJit));
        QVERIFY(accepts("::a:: do goto a ::a:: end", Dialect::Lua52));
    }
};

MORTISE_TEST(ParserTest)
#include "ParserTest.moc"
