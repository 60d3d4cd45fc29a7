#include "Checked.h"
#include "support/Program.h"
#include "support/Test.h"

using namespace mortise;
using namespace mortise::test;

class FixTest : public QObject {
    Q_OBJECT

    static int fix(const Folder& folder) { return runMortise({"check", folder.path(), "--fix"}).exit; }

private slots:
    void mendsCodeAndChangesNothingElse()
    {
        const QByteArray before = "\xEF\xBB\xBF-- caf\xE9\r\nE = { { service = 'news', call = 'post', } }\r\n";
        const QByteArray after = QByteArray(before).replace("'post',", "'post', optional = true,");
        const Folder folder{{"market/m.ulmod", "MODULE_USES: news\n"}, {"market/main.lua", before}};
        addNewsProvider(folder);
        QCOMPARE(fix(folder), 0);
        QCOMPARE(folder.read("market/main.lua"), after);
        QCOMPARE(runMortise({"undo", "--in", folder.path()}).exit, 0);
        QCOMPARE(folder.read("market/main.lua"), before);
    }

    void aGuessIsOnlySuggested_data()
    {
        QTest::addColumn<QString>("path");
        QTest::addColumn<QByteArray>("text");
        QTest::addColumn<QByteArray>("mended");
        const auto row = [](const char* name, const QString& path, QByteArray text, const char* from, const char* to) {
            const QByteArray before = text;
            QTest::newRow(name) << path << before << text.replace(from, to);
        };
        row("function", "market/main.lua", "pcall(Services.news.repost)", "repost", "post");
        row("service", "market/main.lua", "pcall(Services.nwes.post)", "nwes", "news");
        row("topic", "market/main.lua", "function f() end subscribe('news.postd', 'f')", "postd", "posted");
        row("handler", "market/main.lua", "function lock() end subscribe('x.y', 'unlock')", "unlock", "lock");
        row("owner", "market/main.lua", "publish('marker.open', 1)", "marker", "market");
        row("effect", "market/main.lua", "E = { service = 'news', call = 'post', optional = false }", "false", "true");
        row("provider", "market/m.ulmod", "MODULE_SERVICES: newz", "newz", "news");
        row("key", "market/m.ulmod", "MODULE_VERSON: 1", "VERSON", "VERSION");
        row("type", "h/Services/news.ulservice", "return { id = 'news', types = { A = { b = 'pint' } } }", "pint",
            "int");
        row("mod", "frames/mod.conf", "depends = mcl_maps", "maps", "mobs");
    }

    void aGuessIsOnlySuggested()
    {
        QFETCH(const QString, path);
        QFETCH(const QByteArray, text);
        QFETCH(const QByteArray, mended);
        const Folder folder{
            {"market/m.ulmod", "MODULE_USES: news\n"}, {"mcl_mobs/init.lua", ""}, {"frames/init.lua", ""}};
        addNewsProvider(folder);
        folder.write(path, text);
        const Outcome outcome = runMortise({"check", folder.path(), "--fix"});
        QCOMPARE(folder.read(path), text);
        VERIFY_CONTAINS(outcome.out, "= suggestion: ");
        QVERIFY(!outcome.out.contains("--fix can mend"));

        const check::AnalysisPtr analysis = checked(folder);
        const auto hasFix = [](const Diagnostic& finding) { return finding.fix.has_value(); };
        const TextEdit edit = std::ranges::find_if(analysis->diagnostics, hasFix)->fix->edits.front();
        QCOMPARE(QByteArray(text).replace(edit.span.begin, edit.span.size(), edit.replacement), mended);
    }

    void aModThatOnlyAFunctionUsesIsNotMadeRequired()
    {
        const Folder folder{{"a/init.lua", "A = {}"}, {"b/init.lua", "function f() A.f() end"}, {"b/mod.conf", ""}};
        const QJsonObject report = runMortise({"check", folder.path(), "--fix", "--format", "json"}).json();
        QCOMPARE(report["diagnostics"][0]["suggestion"], "Declare 'a' as required");
        QCOMPARE(folder.read("b/mod.conf"), "");
    }

    void declaresAServiceAsItIsUsed()
    {
        const Folder folder{{"needs/m.ulmod", "MODULE_NAME: Needs\n"},
                            {"needs/main.lua", "Services.news.post()\nServices.news.post()"},
                            {"uses/m.ulmod", ""},
                            {"uses/main.lua", "if Services.has('news') then Services.news.post() end"}};
        addNewsProvider(folder);
        QCOMPARE(fix(folder), 0);
        QCOMPARE(folder.read("needs/m.ulmod"), "MODULE_NAME: Needs\nMODULE_SERVICES: news\n");
        QCOMPARE(folder.read("uses/m.ulmod"), "MODULE_USES: news\n");
    }

    void aDryRunShowsTheDiffAndWritesNothing()
    {
        const Folder folder{{"m/m.ulmod", ""}, {"m/main.lua", "Services.news.post()"}};
        addNewsProvider(folder);
        const Outcome outcome = runMortise({"check", folder.path(), "--fix", "--dry-run"});
        QCOMPARE(outcome.exit, 1);
        VERIFY_CONTAINS(outcome.out, "+MODULE_SERVICES: news");
        QCOMPARE(folder.read("m/m.ulmod"), "");
    }

    void leavesANameThatComesThroughALocal()
    {
        const QByteArray code = "function handler() end\nlocal handlr_name = 'handlr'\nsubscribe('x.y', handlr_name)";
        const Folder folder{{"m/m.ulmod", ""}, {"m/main.lua", code}};
        const check::AnalysisPtr analysis = checked(folder);
        QCOMPARE(analysis->diagnostics.size(), 1U);
        QVERIFY(!analysis->diagnostics[0].fix);
    }

    void severalDependenciesShareOneKey()
    {
        const Folder folder{{"a/init.lua", "A = {}"},
                            {"b/init.lua", "B = {}"},
                            {"c/init.lua", "C = {}"},
                            {"user/init.lua", "A.f() B.f() if C then C.f() end"}};
        QCOMPARE(fix(folder), 0);
        QCOMPARE(folder.read("user/mod.conf"), "depends = a, b\noptional_depends = c\n");
    }

    void neverMakesACycle()
    {
        const Folder folder{{"a/init.lua", "A = { f = print } if B then B.f() end"},
                            {"b/init.lua", "B = { f = print } if A then A.f() end"}};
        QCOMPARE(fix(folder), 0);
        QCOMPARE(folder.resolve()->order.size(), 2U);
        const check::AnalysisPtr analysis = checked(folder);
        QCOMPARE(findingsOf(*analysis), QStringList{"warning undeclared-dependency b/init.lua:1"});
        VERIFY_CONTAINS(analysis->diagnostics[0].message, "cycle");
    }

    void neverGetsAModRefused()
    {
        const Folder folder{{"a/init.lua", "A = {}"},
                            {"a/mod.conf", "depends = gone"},
                            {"b/init.lua", "A.f()"},
                            {"b/mod.conf", "name = b\n"}};
        QCOMPARE(fix(folder), 1);
        QCOMPARE(folder.read("b/mod.conf"), "name = b\n");
        QVERIFY(!runMortise({"check", folder.path(), "--fix"}).out.contains("--fix can mend"));
    }
};

MORTISE_TEST(FixTest)
#include "FixTest.moc"
