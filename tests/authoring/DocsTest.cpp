#include "Harbour.h"
#include "docs/Search.h"
#include "docs/Site.h"
#include "markup/Markdown.h"
#include "support/Paths.h"
#include "support/Program.h"
#include "support/Test.h"

using namespace mortise;
using namespace mortise::docs;

namespace {

test::Outcome writeDocs(const test::Folder& workspace, const test::Folder& site, const QStringList& more = {})
{
    return test::runMortise(QStringList{u"docs"_s, workspace.path(), u"--out"_s, site.path()} + more);
}

} // namespace

class DocsTest : public QObject {
    Q_OBJECT

private slots:
    void markdownLoadsNothing_data()
    {
        QTest::addColumn<QString>("markdown");
        QTest::addColumn<QString>("html");
        QTest::newRow("emphasis") << u"*a* `b<`"_s << u"<em>a</em> <code>b&lt;</code>"_s;
        QTest::newRow("raw HTML") << u"<img src=x onerror=\"f()\">"_s << u"&lt;img src=x onerror=&quot;f()&quot;&gt;"_s;
        QTest::newRow("image") << u"![map](https://example.org/m.png)"_s
                               << u"<a href=\"https://example.org/m.png\">map</a>"_s;
        QTest::newRow("script link") << u"[a](javascript:f()) [b](&#106;avascript:f()) [c](file:///x) [d](//x/y)"_s
                                     << u"a b c d"_s;
        QTest::newRow("quote in a link") << u"[a](<http://x/\"y>)"_s << u"<a href=\"http://x/&quot;y\">a</a>"_s;
        QTest::newRow("indented with its table") << u"    one\n    two"_s << u"one\ntwo"_s;
        QTest::newRow("heading") << u"# a"_s << u"<h4>a</h4>"_s;
    }

    void markdownLoadsNothing()
    {
        QFETCH(QString, markdown);
        QTEST(inlineMarkdownToHtml(markdown).markup(), "html");
    }

    void eachNameInATypeLinksToItsDocs()
    {
        const test::Folder site;
        const test::Folder folder{
            {u"m/m.ulmod"_s, "MODULE_PROVIDES: bank, shop"},
            {u"m/Services/b.ulservice"_s, "return { id = 'bank', types = { Money = 'int', Bill = { sum = 'Money' } }, "
                                          "typeDocs = { Money = 'In *cents*.', ['Bill.sum'] = 'With tax.' } }"},
            {u"m/Services/s.ulservice"_s,
             "return { id = 'shop', functions = { f = { returns = [[table<'<b>', bank.Bill>, bank.None]] } } }"}};
        QCOMPARE(writeDocs(folder, site).exit, 0);
        VERIFY_CONTAINS(site.read(u"service-bank.html"_s), u"In <em>cents</em>."_s);
        VERIFY_CONTAINS(site.read(u"service-bank.html"_s), u"With tax."_s);
        VERIFY_CONTAINS(site.read(u"service-shop.html"_s),
                        u"<a href=\"service-bank.html#type-Bill\">bank.Bill</a>&gt;"_s);
        QVERIFY(!site.read(u"service-shop.html"_s).contains("'<b>'"));
    }

    void anotherGameHasNoStandIns()
    {
        const test::Folder luanti{{u"ores/init.lua"_s, ""}};
        QVERIFY(DocIndex(check::analyse(luanti.resolve(), {})).services().isEmpty());
        QVERIFY(DocIndex(test::Harbour().analyse()).services().contains(u"ledger"_s));
    }

    void aTestIsNoCaller()
    {
        const test::Harbour harbour;
        harbour.write(u"boat/Tests/depth.lua"_s, "Services.tides.level('y')");
        const QByteArray page = renderSite(DocIndex(harbour.analyse())).at(u"service-tides.html"_s);
        QVERIFY(page.contains("boat/main.lua:3") && !page.contains("depth.lua"));
    }

    void aServicePageHasEverything()
    {
        const SiteFiles site = renderSite(DocIndex(test::Harbour().analyse()));
        const QString page = QString::fromUtf8(site.at(u"service-tides.html"_s));
        for (const QString& part :
             {u"id=\"function-level\""_s, u"id=\"event-flood\""_s, u"id=\"type-Mark\""_s, u"<svg"_s,
              u"<code><a href=\"service-tides.html#function-level\">level</a></code>"_s,
              u"local result = Services.tides.level(port, hour)"_s,
              u"call = &quot;is-low&quot;, who = &quot;target&quot;"_s,
              u"Called at <span class=\"place\">boat/main.lua:3"_s,
              u"Subscribed to at <span class=\"place\">boat/main.lua:2"_s, u"Requires tides"_s,
              u"class=\"differs\"><code>level()</code>"_s, u"class=\"differs\"><i>absent</i>"_s})
            QVERIFY2(page.contains(part), qPrintable(part));
        QVERIFY(site.at(u"service-sea.sound.html"_s).contains("call_service(&quot;sea.sound&quot;"));
        QVERIFY(site.at(u"undocumented.html"_s).contains("is-low"));
        QCOMPARE(brokenLinks(site), QStringList());
    }

    void remoteInterfacesAreDocumented()
    {
        const test::Folder folder{
            {u"a/info.json"_s, "{\"name\":\"a\",\"version\":\"1.0.0\", \"title\": \"T\", \"author\": \"A\"}"},
            {u"a/control.lua"_s, "remote.add_interface('my/rails', { lay = function(from, to) end })"},
            {u"b/info.json"_s,
             "{\"name\":\"b\",\"version\":\"1.0.0\", \"title\": \"T\", \"author\": \"A\",\"dependencies\":[\"a\"]}"},
            {u"b/control.lua"_s, "\nremote.call('my/rails', 'lay', 1, 2)"}};
        const QByteArray page =
            renderSite(DocIndex(check::analyse(folder.resolve(), {}))).at(u"service-my~2Frails.html"_s);
        VERIFY_CONTAINS(QString::fromUtf8(page), u"remote.call(&quot;my/rails&quot;, &quot;lay&quot;, from, to)"_s);
        VERIFY_CONTAINS(QString::fromUtf8(page), u"b/control.lua:2"_s);
    }

    void textFromModsStaysText()
    {
        const QByteArray text = "[[<x y=\"z\" href=\"gone\">%1]]";
        const test::Folder folder{
            {u"<x>/a.ulmod"_s, "MODULE_PROVIDES: s\nMODULE_VERSION: <x href=\"gone\">"},
            {u"<x>/Services/<x>.ulservice"_s, "local T = " + text +
                                                  " return { id = 's', version = T, doc = T, impl = T, types = { [T] = "
                                                  "{ [T] = T } }, events = { [T] = { payload = T, doc = T } },"
                                                  "functions = { [T] = { args = { [T] = T }, returns = T, doc = T, "
                                                  "argDocs = { [T] = T }, deprecated = T } } }"},
            {u"b/b.ulmod"_s, "MODULE_PROVIDES: s\nMODULE_REQUIREMENTS: <x>"},
            {u"b/Services/s.ulservice"_s, "return { id = 's', functions = { ['<x>'] = {} } }"}};
        const SiteFiles site = renderSite(DocIndex(check::analyse(folder.resolve(), {})));
        QVERIFY(site.at(u"service-s.html"_s).count("&lt;x y=") > 10);
        for (const auto& [name, bytes] : site)
            QVERIFY2(!name.endsWith(u".html") || !bytes.contains("<x"), qPrintable(name));
        QCOMPARE(brokenLinks(site), QStringList());
    }

    void brokenLinksAreFound()
    {
        const SiteFiles site{
            {u"a.html"_s, "<p id=\"here\"><a href=\"a.html#here\"><a href=\"a.html#gone\"><a href=\"b.html\">"}};
        QCOMPARE(brokenLinks(site).size(), 2);
        QVERIFY(!siteChange(site, test::Folder().path()));
    }

    void searchPutsTitlesFirst()
    {
        const SearchIndex index{DocIndex(test::Harbour().analyse())};
        const auto best = [&](const QString& query) {
            const auto found = index.find(query, 1);
            return found.empty() ? QString() : found.front()->title;
        };
        QCOMPARE(best(u"TIDES"_s), u"tides"_s);
        QCOMPARE(best(u"level"_s), u"tides.level"_s);
        QCOMPARE(best(u"water much"_s), u"tides.flood"_s);
        QCOMPARE(best(u"usethrot"_s), u"useThrottle"_s);
        QCOMPARE(best(u"water lava"_s), QString());
    }

    void removesOnlyWhatItWrote()
    {
        const test::Harbour workspace;
        const test::Folder site{{u"service-mine.html"_s, "mine"}};
        QCOMPARE(writeDocs(workspace, site, {u"--dry-run"_s}).exit, 0);
        QVERIFY(!QFile::exists(site.path(u"index.html"_s)));
        QCOMPARE(writeDocs(workspace, site).exit, 0);
        QCOMPARE(writeDocs(workspace, site, {u"--dry-run"_s}).out, QString());

        site.write(u"service-tides.html"_s, "edited");
        VERIFY_CONTAINS(writeDocs(workspace, site).err, u"service-tides.html"_s);
        QVERIFY(QDir(workspace.path(u"sea"_s)).removeRecursively() &&
                QDir(workspace.path(u"pond"_s)).removeRecursively());
        QCOMPARE(writeDocs(workspace, site).exit, 0);
        QVERIFY(!QFile::exists(site.path(u"service-sea.sound.html"_s)));
        QCOMPARE(site.read(u"service-tides.html"_s), "edited");
        QCOMPARE(site.read(u"service-mine.html"_s), "mine");
    }

    void aStoredListOpensAndANewerOneStays()
    {
        const QByteArray list = *diskFiles()->read(test::sourcePath(u"tests/authoring/samples/mortise-docs-1.json"_s));
        const test::Harbour workspace;
        const test::Folder site{{u"mortise-docs.json"_s, QByteArray(list).replace("\"version\": 1", "\"version\": 2")},
                                {u"service-old.html"_s, "old"}};
        VERIFY_CONTAINS(writeDocs(workspace, site).err, u"newer version"_s);
        site.write(u"mortise-docs.json"_s, list);
        QCOMPARE(writeDocs(workspace, site).exit, 0);
        QVERIFY(!QFile::exists(site.path(u"service-old.html"_s)));
    }
};

MORTISE_TEST(DocsTest)
#include "DocsTest.moc"
