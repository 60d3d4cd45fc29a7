#include "base/Installation.h"
#include "support/Folder.h"
#include "support/Program.h"
#include "support/Test.h"

using namespace mortise;
using namespace mortise::test;

class UsageTest : public QObject {
    Q_OBJECT

private slots:
    void loadsNoLibraryFromTheCurrentFolder()
    {
        const QByteArray damaged(4096, 'x');
        const Folder folder{{"a/a.ulmod", ""}, {"libstdc++.so.6", damaged}, {"libtomlplusplus.so.3", damaged}};
        const Outcome outcome = runProgram("env", {"-C", folder.path(), installation::commandLineProgram(), "resolve"});
        QCOMPARE(outcome.err, QString());
        QCOMPARE(outcome.exit, 0);
    }

    void answers_data()
    {
        QTest::addColumn<QString>("arguments");
        QTest::addColumn<int>("exit");
        QTest::addColumn<QString>("out");
        QTest::addColumn<QString>("err");
        const auto row = [](const char* arguments, int exit, const char* out, const char* err) {
            QTest::newRow(arguments) << arguments << exit << out << err;
        };
        row("--version", 0, "mortise 0.", "");
        row("--help", 0, "resolve", "");
        row("resolve --help", 0, "--prefer SERVICE=MOD", "");
        row("reslove", 2, "", "Did you mean 'resolve'?");
        row("resolve --fromat json", 2, "", "Did you mean '--format'?");
        row("resolve @ --format xml", 2, "", "text, json");
        row("resolve @ @", 2, "", "Usage");
        row("list @", 2, "", "takes the workspace as --in PATH");
        row("list --in @/empty", 0, "Profile", "There are no mods");
        row("test @ --mod fien", 2, "", "Did you mean 'fine'?");
        row("list surplus", 2, "", "Usage: mortise list [OPTIONS]");
        row("resolve @/nowhere", 2, "", "No such file");
        row("resolve @ --with @/nowhere", 2, "", "nowhere");
        row("resolve @/empty", 0, "Loading: 0", "There are no mods");
        row("resolve @ --disable fien", 2, "", "Did you mean 'fine'?");
        row("resolve @ --prefer tides=fine", 2, "", "does not provide");
        row("resolve @", 1, "1  fine", "");
        row("resolve @ --why behind", 1, "broken: Its manifest is unusable. 'a␛[2Jb' is not an id", "");
        row("resolve @/behind --with @/broken", 1, "'broken', which is refused", "");
    }

    void answers()
    {
        QFETCH(const QString, arguments);
        const Folder folder{{"empty/notes.txt", ""},
                            {"fine/fine.ulmod", ""},
                            {"broken/b.ulmod", "MODULE_UNIQUEID: a\x1B[2Jb"},
                            {"behind/behind.ulmod", "MODULE_REQUIREMENTS: broken"}};
        const Outcome outcome = runMortise(arguments.split(u' ').replaceInStrings(u"@", folder.path()));
        QTEST(outcome.exit, "exit");
        QFETCH(const QString, out);
        QFETCH(const QString, err);
        VERIFY_CONTAINS(outcome.out, out);
        VERIFY_CONTAINS(outcome.err, err);
        QCOMPARE(outcome.out.isEmpty(), out.isEmpty());
        QCOMPARE(outcome.err.isEmpty(), err.isEmpty());
    }

    void aTableLinesUpAndEndsInNoSpaces()
    {
        const Folder folder{{"a/a.ulmod", "MODULE_NAME: First"}, {"longer/b.ulmod", "MODULE_VERSION: 1.5"}};
        const QStringList lines = runMortise({"list", "--in", folder.path()}).out.split(u'\n');
        QVERIFY2(lines[1].endsWith("  a            First"), qPrintable(lines[1]));
        QCOMPARE(lines[2].indexOf("longer  1.5"), lines[1].indexOf("a            First"));
        QVERIFY(!lines[2].endsWith(u' '));
    }

    void aBadOptionBeginsNoSearch()
    {
        const Folder folder{{"a/a.ulmod", ""}, {"b/b.ulmod", ""}};
        QCOMPARE(runMortise({"bisect", "--run", "--frames=few", "--in", folder.path()}).exit, 2);
        VERIFY_CONTAINS(runMortise({"bisect", "cancel", "--in", folder.path()}).err, "No search");
    }
};

MORTISE_TEST(UsageTest)
#include "UsageTest.moc"
