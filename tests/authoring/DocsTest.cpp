#include "Harbour.h"
#include "docs/Search.h"
#include "docs/Site.h"
#include "markup/Markdown.h"
#include "semantics/Query.h"
#include "support/Paths.h"
#include "support/Program.h"
#include "support/Test.h"

#include <QStandardPaths>

using namespace mortise;
using namespace mortise::docs;

namespace {

test::Outcome writeDocs(const test::Folder& workspace, const test::Folder& site, const QStringList& more = {})
{
    return test::runMortise(QStringList{u"docs"_s, workspace.path(), u"--out"_s, site.path()} + more);
}

SiteFiles siteOf(const test::Folder& folder)
{
    return renderSite(DocIndex(check::analyse(folder.resolve(), {})));
}

QStringList pagesIn(const SiteFiles& site)
{
    QStringList pages;
    for (const auto& [name, bytes] : site)
        pages += name;
    return pages.filter(u".html"_s);
}

/// Luanti mods, of which one calls the others in several ways.
struct Mine : test::Folder {
    Mine()
        : Folder{{u"ores/init.lua"_s,
                  "ores = {}\nlocal function helper() end\n--- Melts <b>it.\n--- @param ore string: its name\n"
                  "function ores.smelt(ore, heat) helper() end\n"},
                 {u"ores/README.md"_s, "Call `ores.smelt()`. <script>x</script> ![a](https://example.org/a.png)"},
                 {u"secret"_s, "hidden words"},
                 {u"wool/init.lua"_s, "wool = dofile(core.get_modpath('wool') .. '/api.lua')"},
                 {u"wool/api.lua"_s, "local M = {}\nfunction M.smelt() end\nreturn M"},
                 {u"forge/mod.conf"_s, "depends = ores, wool"},
                 {u"forge/init.lua"_s, "local melt = ores.smelt\nmelt('tin')\nforge = { burn = ores.smelt }\n"
                                       "forge.burn()\npcall(ores.smelt)\nwool.smelt()\n"}}
    {
    }
};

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

    void showsOnlyWhatApplies()
    {
        const test::Folder luanti{{u"ores/init.lua"_s, ""}};
        const SiteFiles site = siteOf(luanti);
        QCOMPARE(pagesIn(site), (QStringList{u"index.html"_s, u"mod-ores.html"_s}));
        QVERIFY(!site.at(u"search-index.js"_s).contains("useState"));

        const test::Harbour harbour;
        QVERIFY(!DocIndex(harbour.analyse()).find(u"ledger"_s));
        QVERIFY(DocIndex(harbour.analyse(), DocIndex::StandIns::All).find(u"ledger"_s));
        harbour.write(u"boat/boat.ulmod"_s, "MODULE_SERVICES: tides, ledger");
        QVERIFY(DocIndex(harbour.analyse()).find(u"ledger"_s));
    }

    void anUnreadableContractIsNotDocumented()
    {
        const test::Folder folder{{u"a/a.ulmod"_s, "MODULE_PROVIDES: s"}, {u"a/Services/s.ulservice"_s, "return {"}};
        const SiteFiles site = siteOf(folder);
        QVERIFY(!site.at(u"undocumented.html"_s).contains("is documented"));
        QVERIFY(site.at(u"undocumented.html"_s).contains("cannot be read"));
        QCOMPARE(brokenLinks(site), QStringList());
    }

    void aModPageHasItsInferredApi()
    {
        const Mine mine;
        QVERIFY(QFile::link(mine.path(u"secret"_s), mine.path(u"ores/API.txt"_s)));
        const SiteFiles site = siteOf(mine);
        const QString page = QString::fromUtf8(site.at(u"mod-ores.html"_s));
        for (const QString& part :
             {u"id=\"function-ores.smelt\""_s, u"ore: <span class=\"type\">string</span>, heat"_s,
              u"Melts &lt;b&gt;it"_s, u"inferred from the code"_s, u"<summary>4 use"_s,
              u"<a href=\"mod-forge.html\">forge</a> \u00a0<span class=\"place\">init.lua:2<"_s,
              u"<a href=\"mod-ores.html#function-ores.smelt\">ores.smelt()</a>"_s, u"&lt;script&gt;"_s})
            VERIFY_CONTAINS(page, part);
        QVERIFY(!page.contains(u"<img") && !page.contains(u"hidden words") && !page.contains(u"helper"));
        QVERIFY(site.at(u"mod-forge.html"_s).contains("href=\"mod-ores.html#function-ores.smelt\""));
        QCOMPARE(brokenLinks(site), QStringList());
    }

    void callersAreWhatReferencesFinds()
    {
        const Mine mine;
        const DocIndex docs(check::analyse(mine.resolve(), {}));
        semantics::Query query(docs.index());
        size_t count = 0;
        for (const ModDoc& mod : docs.mods()) {
            for (const FunctionDoc& function : mod.functions) {
                using semantics::Reference;
                std::vector<Reference> uses = query.references(function.symbol);
                std::erase_if(uses, [](const Reference& use) {
                    return use.role == Reference::Role::Defined || use.role == Reference::Role::Read;
                });
                QVERIFY2(std::ranges::equal(uses, function.callers, {}, &Reference::location, &Reference::location),
                         qPrintable(function.entry.path));
                count += uses.size();
            }
        }
        QCOMPARE(count, 6U);
    }

    void namesWithoutAContractShowTheirPayloads()
    {
        const test::Folder folder{{u"a/a.ulmod"_s, ""},
                                  {u"a/main.lua"_s,
                                   "publish('a.rang', { times = 2, by = 'x' })\npublish('a.rang', { times = n })\n"
                                   "local ring = { loud = 1 > 0 } publish('a.rung', ring)\nprovide('a.ring', 'f')"},
                                  {u"b/b.ulmod"_s, ""},
                                  {u"b/main.lua"_s, "subscribe('a.rang', 'f')\ncall_service('a.ring', true)"}};
        const SiteFiles site = siteOf(folder);
        const QString topic = QString::fromUtf8(site.at(u"topic-a.rang.html"_s));
        VERIFY_CONTAINS(topic, u"<code>by</code></td><td><span class=\"type\">string?<"_s);
        VERIFY_CONTAINS(topic, u"<code>times</code></td><td><span class=\"type\">int<"_s);
        VERIFY_CONTAINS(topic, u"mod-b.html"_s);
        QVERIFY(site.at(u"topic-a.rung.html"_s).contains("<code>loud</code></td><td><span class=\"type\">bool<"));
        QVERIFY(site.at(u"service-a.ring.html"_s).contains("<span class=\"type\">bool<"));
        QVERIFY(site.at(u"mod-a.html"_s).contains("topic-a.rang.html"));
    }

    void theSampleSiteWorksInABrowser()
    {
        if (QStandardPaths::findExecutable(u"chromium"_s).isEmpty())
            QSKIP("It needs Chromium.");
        const test::Folder site;
        QCOMPARE(test::runMortise({u"docs"_s, test::sourcePath(u"lua/sample"_s), u"--out"_s, site.path()}).exit, 0);
        const test::Outcome tried = test::runProgram(test::sourcePath(u"tests/tools/check-site"_s),
                                                     {site.path(), u"Services.weather.isSafeToSail(maxWind)"_s,
                                                      u"service-weather.html#function-isSafeToSail"_s});
        QVERIFY2(tried.exit == 0, qPrintable(tried.err));
    }

    void aTestIsNoCaller()
    {
        const test::Harbour harbour;
        harbour.write(u"boat/Tests/depth.lua"_s, "Services.tides.level('y')");
        const QByteArray page = renderSite(DocIndex(harbour.analyse())).at(u"service-tides.html"_s);
        QVERIFY(page.contains("main.lua:3") && !page.contains("depth.lua"));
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
              u"mod-boat.html\">boat</a> \u00a0<span class=\"place\">main.lua:3"_s, u"Subscribers"_s,
              u"service-tides.html#game-type-person"_s, u"Requires tides"_s,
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
        const QByteArray page = siteOf(folder).at(u"service-my~2Frails.html"_s);
        VERIFY_CONTAINS(QString::fromUtf8(page), u"remote.call(&quot;my/rails&quot;, &quot;lay&quot;, from, to)"_s);
        VERIFY_CONTAINS(QString::fromUtf8(page), u">control.lua:2"_s);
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
        const SiteFiles site = siteOf(folder);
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
        for (const QString& printed :
             {u"level()"_s, u"Services.tides.level(port, hour)"_s, u"level(port: string, hour: int?) → Mark"_s})
            QCOMPARE(best(printed), u"tides.level"_s);
        QCOMPARE(best(u"tides.flood: Mark"_s), u"tides.flood"_s);
        QCOMPARE(best(u"boat"_s), u"boat"_s);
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
