#include "support/Folder.h"
#include "support/Program.h"
#include "support/Test.h"

using namespace mortise;
using namespace mortise::test;

class PackTest : public QObject {
    Q_OBJECT

    /// As another program reads them, once it has checked their bytes.
    static QString namesIn(const QString& zip)
    {
        const char* const script =
            "import sys, zipfile; z = zipfile.ZipFile(sys.argv[1]); assert not z.testzip(); print(*z.namelist())";
        return runProgram("python3", {"-c", script, zip}).out.trimmed();
    }

private slots:
    void aFactorioCheckoutBecomesAZipThatLoads()
    {
        const Folder checkout{
            {"info.json", "{\"name\": \"rails\", \"version\": \"1.2.0\", \"title\": \"R\", \"author\": \"A\"}"},
            {"lib/é.lua", "return 1"},
            {".git/HEAD", ""},
            {"lib/.DS_Store", ""},
            {"data.lua~", ""}};
        const QStringList pack{"pack", checkout.path(), "--out", checkout.path("dist")};
        VERIFY_CONTAINS(runMortise(pack).out, "Left out: .git");
        QCOMPARE(namesIn(checkout.path("dist/rails_1.2.0.zip")), "rails_1.2.0/info.json rails_1.2.0/lib/é.lua");
        const QByteArray first = checkout.read("dist/rails_1.2.0.zip");
        QCOMPARE(runMortise(pack).exit, 0);
        QCOMPARE(checkout.read("dist/rails_1.2.0.zip"), first);
        QCOMPARE(Folder({{"rails_1.2.0.zip", first}}).resolve()->order.size(), 1U);
    }

    void aModpackIsPackedWholeOrByMod()
    {
        const Folder pack{{"modpack.conf", "name = farm"},
                          {".cdb.json", "{}"},
                          {"cows-main/init.lua", ""},
                          {"cows-main/mod.conf", "name = cows"}};
        const Folder out;
        QCOMPARE(runMortise({"pack", "--in", pack.path(), "--out", out.path()}).exit, 0);
        QCOMPARE(namesIn(out.path("farm.zip")),
                 "farm/.cdb.json farm/cows-main/init.lua farm/cows-main/mod.conf farm/modpack.conf");
        QCOMPARE(runMortise({"pack", "cows", "--in", pack.path(), "--out", out.path()}).exit, 0);
        QCOMPARE(namesIn(out.path("cows.zip")), "cows/init.lua cows/mod.conf");
    }

    void anArchiveIsAsPrivateAsItsFiles()
    {
        const Folder folder{{"a/init.lua", ""}, {"a/key.txt", "secret"}};
        QVERIFY(QFile::setPermissions(folder.path("a/key.txt"), QFile::ReadOwner | QFile::WriteOwner));
        QCOMPARE(runMortise({"pack", folder.path("a"), "--out", folder.path("out")}).exit, 0);
        QCOMPARE(namesIn(folder.path("out/a.zip")), "a/init.lua a/key.txt");
        QVERIFY(!(QFile::permissions(folder.path("out/a.zip")) & (QFile::ReadGroup | QFile::ReadOther)));
    }

    void refusesWhatShouldNotBePublished()
    {
        const Folder folder{{"a/init.lua", ""}, {"Bad/init.lua", ""}, {"u/u.ulmod", ""}, {"secret", ""}};
        QVERIFY(QFile::link(folder.path("secret"), folder.path("a/notes")));
        const auto fault = [&](const QString& mod) {
            return runMortise({"pack", folder.path(mod), "--out", folder.path("out")}).err;
        };
        VERIFY_CONTAINS(fault("a"), "leads out");
        VERIFY_CONTAINS(fault("Bad"), "would refuse 'Bad'");
        VERIFY_CONTAINS(fault("u"), "has a catalogue");
        VERIFY_CONTAINS(fault({}), "Name the mod");
        QVERIFY(!QFile::exists(folder.path("out")));
    }
};

MORTISE_TEST(PackTest)
#include "PackTest.moc"
