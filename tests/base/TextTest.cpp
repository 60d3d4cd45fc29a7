#include "base/Components.h"
#include "base/SourceText.h"
#include "support/Test.h"

using namespace mortise;

class TextTest : public QObject {
    Q_OBJECT

private slots:
    void encodingsRoundTrip_data()
    {
        QTest::addColumn<QByteArray>("saved");
        QTest::addColumn<QByteArray>("text");
        QTest::newRow("plain") << QByteArray("é\r\n") << QByteArray("é\r\n");
        QTest::newRow("bom") << QByteArray("\xEF\xBB\xBFé") << QByteArray("é");
        QTest::newRow("utf-16le") << QByteArray("\xFF\xFE\xE9\0", 4) << QByteArray("é");
        QTest::newRow("utf-16be") << QByteArray("\xFE\xFF\0\xE9", 4) << QByteArray("é");
        QTest::newRow("only a mark") << QByteArray("\xFF\xFE") << QByteArray();
        QTest::newRow("latin-1") << QByteArray("caf\xE9") << QByteArray("caf\xE9");
    }

    void encodingsRoundTrip()
    {
        QFETCH(const QByteArray, saved);
        QFETCH(const QByteArray, text);
        const SourceText source({}, saved);
        QCOMPARE(source.text(), toView(text));
        QCOMPARE(source.encode(source.text()), saved);
    }

    void columnsCountCharacters()
    {
        const SourceText source({}, "a\r\né😀x\r\n");
        QCOMPARE(source.position(9), (Position{2, 3}));
        QCOMPARE(source.position(5), (Position{2, 2}));
        QCOMPARE(source.position(0), (Position{1, 1}));
        QCOMPARE(source.offset({2, 3}), 9U);
        QCOMPARE(source.text(source.line(2)), "é😀x");
        QCOMPARE(source.appendLine("z").replacement, "z\r\n");
        QCOMPARE(SourceText({}, "a\rb").lineCount(), 2);
    }

    void nearMatches()
    {
        const QStringList names{"injuries", "Ledger", "time", "tides"};
        QCOMPARE(nearMatch("injuires", names), "injuries");
        QCOMPARE(nearMatch("ledger", names), "Ledger");
        QCOMPARE(nearMatch("tide", names), "tides");
        QCOMPARE(nearMatch("weather", names), QString());
        QCOMPARE(nearMatch("time", {"time"}), QString());
    }

    void wordsForPeople()
    {
        QCOMPARE(listOfNames({"a", "b", "c"}), "a, b and c");
        QCOMPARE(listOfNames({"a", "b", "c", "d"}, 2), "a, b and 2 more");
        QVERIFY(naturalLess(u"mod2", u"Mod10"));
        QVERIFY(!naturalLess(u"mod10", u"mod002"));
    }

    void componentsOfALongRing()
    {
        Adjacency edges(200'001);
        for (int node = 0; node < 200'000; ++node)
            edges[node] = {(node + 1) % 200'000};
        edges.back() = {0};
        const std::vector<int> component = stronglyConnectedComponents(edges);
        QCOMPARE(std::ranges::count(component, 0), 200'000);
        QCOMPARE(component.back(), 1);
    }
};

MORTISE_TEST(TextTest)
#include "TextTest.moc"
