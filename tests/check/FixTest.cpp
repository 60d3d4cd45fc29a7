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
        const QByteArray before =
            "\xEF\xBB\xBF-- caf\xE9\r\nfunction on_post() end\r\n"
            "subscribe('news.postd',  \"on_pots\")\r\npublish('marker.open', 1)\r\n"
            "pcall(function() Services.nwes.pots() end)\r\n"
            "E = { { service = 'news', call = 'post', }, { service = 'news', call = 'post', optional = false } }";
        const QByteArray after = "\xEF\xBB\xBF-- caf\xE9\r\nfunction on_post() end\r\n"
                                 "subscribe('news.posted',  \"on_post\")\r\npublish('market.open', 1)\r\n"
                                 "pcall(function() Services.news.post() end)\r\n"
                                 "E = { { service = 'news', call = 'post', optional = true, }, { service = 'news', "
                                 "call = 'post', optional = true } }";
        const Folder folder{{"market/m.ulmod", "MODULE_USES: news\n"}, {"market/main.lua", before}};
        addNewsProvider(folder);
        QCOMPARE(fix(folder), 0);
        QCOMPARE(folder.read("market/main.lua"), after);
        QCOMPARE(runMortise({"undo", "--in", folder.path()}).exit, 0);
        QCOMPARE(folder.read("market/main.lua"), before);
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
        const Folder folder{{"m/m.ulmod", "MODULE_SERVICES: newz\n"}};
        addNewsProvider(folder);
        const Outcome outcome = runMortise({"check", folder.path(), "--fix", "--dry-run"});
        QCOMPARE(outcome.exit, 1);
        VERIFY_CONTAINS(outcome.out, "+MODULE_SERVICES: news");
        QCOMPARE(folder.read("m/m.ulmod"), "MODULE_SERVICES: newz\n");
    }

    void leavesANameThatComesThroughALocal()
    {
        const QByteArray code = "function handler() end\nlocal handlr_name = 'handlr'\nsubscribe('x.y', handlr_name)";
        const Folder folder{{"m/m.ulmod", ""}, {"m/main.lua", code}};
        QCOMPARE(fix(folder), 1);
        QCOMPARE(folder.read("m/main.lua"), code);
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
        const Folder folder{{"a/init.lua", "A = {} function A.f() B.f() end"},
                            {"b/init.lua", "B = {} function B.f() A.f() end"}};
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
    }
};

MORTISE_TEST(FixTest)
#include "FixTest.moc"
