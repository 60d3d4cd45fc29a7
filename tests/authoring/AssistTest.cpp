#include "Harbour.h"
#include "ide/Completion.h"
#include "ide/Hover.h"
#include "ide/Navigation.h"
#include "semantics/CodeHost.h"
#include "support/Test.h"

using namespace mortise;
using namespace mortise::ide;

class AssistTest : public QObject {
    Q_OBJECT

    test::Harbour m_folder;
    check::AnalysisPtr m_analysis = m_folder.analyse();
    const semantics::Index& m_index = m_analysis->index;

    /// The text of a file, and where the `|` in it stood.
    std::pair<SourceText, uint32_t> marked(const QString& file, const QString& text) const
    {
        QByteArray bytes = text.toUtf8();
        const qsizetype at = bytes.indexOf('|');
        return {SourceText(m_folder.path(file), bytes.remove(at, 1)), uint32_t(at)};
    }

    QString list(const std::vector<Place>& places) const
    {
        QStringList lines;
        for (const Place& place : places)
            lines += u"%1:%2"_s.arg(m_index.workspace().relativePath(place.location.file))
                         .arg(place.location.range.start.line);
        return lines.join(u' ');
    }

private slots:
    void completes_data()
    {
        QTest::addColumn<QString>("file");
        QTest::addColumn<QString>("text");
        QTest::addColumn<QString>("best");
        const auto row = [](const char* text, const char* best, const char* file = "boat/main.lua") {
            QTest::newRow(text) << QString::fromUtf8(file) << QString::fromUtf8(text) << QString::fromUtf8(best);
        };
        row("Services.|", "tides has(|) provider(|)");
        row("if Services.tides.| then", "[\"is-low\"](|) level(|)");
        row("local t = Services['tides']\nfunction f()\n  t.le|\nend", "level(|)");
        row("Services.tides.le|('x')", "level");
        row("Services.has(\"ti|", "tides time");
        row("subscribe('tid|')", "tides.flood");
        row("subscribe('x', 'B|')", "Boat.on_flood");
        row("publish('|')", "tides.flood sea.", "sea/main.lua");
        row("call_service('sea|')", "sea.sound");
        row("return { { call = 'l|', service = 'tides' } }", "level is-low");
        row("require 'l|'", "lib.ropes");
        row("Game:isModEnabled('po|')", "pond");
        row("useThr|", "useThrottle(|)");
        row("useDel|", "useDeltaTime()");
        row("loop:|", "scheduleSystem(|)");
        row("Boat.|", "crew on_flood");
        row("function f(anchor)\n  do local and_gone end\n  for _, angle in g() do\n    an|\n  end\nend",
            "anchor angle and");
        row("function Sea.le|", "level(port, hour)", "sea/main.lua");
        row("function fr|", "frame(t, dt)");
        row("-- Services.|", "");
        row("local use|", "");
        row("print('Serv|')", "");
        row("MODULE_US|", "MODULE_USES: ", "boat/boat.ulmod");
        row("MODULE_USES: a, tid|", "tides", "boat/boat.ulmod");
        row("MODULE_CONFLICTS: po|", "pond", "boat/boat.ulmod");
        row("return { functions = { f = { args = { a = 'M|' } } } }", "Mark", "sea/Services/tides.ulservice");
        row("return { functions = { f = { ret| } } }", "returns = ", "sea/Services/tides.ulservice");
        row("return { functions = { f = { doc = 'in|' } } }", "", "sea/Services/tides.ulservice");
    }

    void completes()
    {
        QFETCH(QString, file);
        QFETCH(QString, text);
        QFETCH(QString, best);
        const auto [source, offset] = marked(file, text);
        QStringList inserted;
        for (const Suggestion& one : complete(m_index, source, offset).suggestions)
            inserted += one.before + (one.after.isEmpty() ? one.after : u'|' + one.after);
        QCOMPARE(best.isEmpty() ? inserted.join(u' ') : inserted.join(u' ').left(best.size()), best);
    }

    void answersAtEveryPlaceOfAHalfTypedFile()
    {
        for (const QString& file :
             {u"sea/main.lua"_s, u"boat/main.lua"_s, u"sea/Services/tides.ulservice"_s, u"sea/sea.ulmod"_s}) {
            const QByteArray whole = m_folder.read(file);
            for (uint32_t offset = 0; offset <= uint32_t(whole.size()); ++offset) {
                for (const QByteArray& bytes : {whole, whole.first(offset)}) {
                    const SourceText source(m_folder.path(file), bytes);
                    QVERIFY(whole.first(offset).endsWith(complete(m_index, source, offset).typed.toUtf8()));
                    QVERIFY(!signatureHtml(m_index, source, offset).markup().contains(u"<b></b>"));
                    const Symbol symbol = symbolAt(m_index, source, offset);
                    QVERIFY(symbol || hoverHtml(m_index, source, symbol).isEmpty());
                }
            }
        }
    }

    void explains_data()
    {
        QTest::addColumn<QString>("text");
        QTest::addColumn<QString>("part");
        QTest::newRow("function") << u"Services.tides.le|vel()"_s << u"tides.level(port: string, hour: int?) → Mark"_s;
        QTest::newRow("service") << u"Services.has('ti|des')"_s << u"<strong>sea</strong>"_s;
        QTest::newRow("topic") << u"useEvent('tides.fl|ood')"_s << u"Heard by boat."_s;
        QTest::newRow("hook") << u"useThro|ttle(1)"_s
                              << u"useThrottle(seconds: number, discriminator?: any) → boolean"_s;
    }

    void explains()
    {
        QFETCH(QString, text);
        QFETCH(QString, part);
        const auto [source, offset] = marked(u"boat/main.lua"_s, text);
        VERIFY_CONTAINS(hoverHtml(m_index, source, symbolAt(m_index, source, offset)).markup(), part);
    }

    void marksTheArgumentBeingTyped()
    {
        const auto [source, offset] = marked(u"boat/main.lua"_s, u"Services.tides.level(f(1, 2), |"_s);
        QCOMPARE(signatureHtml(m_index, source, offset).markup(), u"level(port: string, <b>hour: int?</b>) → Mark"_s);
    }

    void followsNames_data()
    {
        for (const char* column : {"text", "declarations", "implementations", "uses"})
            QTest::addColumn<QString>(column);
        QTest::newRow("function") << u"Services.tides.level|()"_s
                                  << u"sea/Services/tides.ulservice:2 pond/Services/tides.ulservice:1"_s
                                  << u"sea/main.lua:3 pond/main.lua:2"_s << u"boat/draft.lua:1 boat/main.lua:3"_s;
        QTest::newRow("topic") << u"subscribe('tides.|flood')"_s << u"sea/Services/tides.ulservice:5"_s
                               << u"sea/main.lua:3"_s << u"boat/draft.lua:1 boat/main.lua:2"_s;
        QTest::newRow("handler") << u"subscribe('x', 'Boat.on_|flood')"_s << u"boat/lib/ropes.lua:2"_s
                                 << u"boat/lib/ropes.lua:2"_s
                                 << u"boat/draft.lua:1 boat/lib/ropes.lua:2 boat/main.lua:2"_s;
        QTest::newRow("local") << u"local a\ndo local a end\nprint(|a, t.a)"_s << u"boat/draft.lua:1"_s
                               << u"boat/draft.lua:1"_s << u"boat/draft.lua:1 boat/draft.lua:3"_s;
    }

    void followsNames()
    {
        QFETCH(QString, text);
        const auto [source, offset] = marked(u"boat/draft.lua"_s, text);
        const Symbol symbol = symbolAt(m_index, source, offset);
        QTEST(list(declarationsOf(m_index, source, symbol)), "declarations");
        QTEST(list(implementationsOf(m_index, source, symbol)), "implementations");
        QTEST(list(usesOf(m_index, source, symbol)), "uses");
    }

    void findsTextInEveryMod()
    {
        QCOMPARE(list(findText(m_index.workspace(), u"ON_FLOOD"_s, 10)), u"boat/lib/ropes.lua:2 boat/main.lua:2"_s);
        QCOMPARE(findText(m_index.workspace(), u"e"_s, 3).size(), 3U);
    }

    void readsTheAnnotations()
    {
        const semantics::ApiEntry* entry = semantics::runtimeEnvironment().find(u"useHookState"_s);
        QVERIFY(entry);
        QCOMPARE(entry->parameters.at(1).type, u"fun(storage: table): boolean?"_s);
        QVERIFY(entry->parameters.at(1).doc.startsWith(u"Runs after"));
    }
};

MORTISE_TEST(AssistTest)
#include "AssistTest.moc"
