#include "manage/profiles/Profiles.h"
#include "Fixtures.h"
#include "support/Paths.h"

using namespace mortise;
using namespace mortise::test;

class ProfilesTest : public QObject {
    Q_OBJECT

    static void writeThree(const Folder& folder)
    {
        for (const QString& id : {u"a"_s, u"b"_s, u"c"_s})
            writeMod(folder, id);
    }

    const QString m_file = u".mortise/profiles/default.json"_s;

private slots:
    void createCopyRenameSwitchCompareAndDelete()
    {
        const Folder folder;
        writeThree(folder);
        for (const char* command : {"profile copy default lean", "disable b --profile lean", "profile create none",
                                    "profile switch lean", "profile rename lean slim"})
            QCOMPARE(manage(folder, QString::fromUtf8(command)).err, QString());
        QCOMPARE(manage(folder, u"profile"_s).out, u"  default\n  none\n* slim\n"_s);
        QCOMPARE(loading(folder.path()), u"a c"_s);
        QCOMPARE(runMortise({u"resolve"_s, folder.path(), u"--profile=none"_s, u"--format=json"_s})
                     .json()[u"order"]
                     .toArray(),
                 QJsonArray());
        QCOMPARE(manage(folder, u"profile compare default"_s).out,
                 u"     slim      default\n  b  disabled  enabled\n"_s);
        for (const char* refused :
             {"profile delete slim", "profile create None", "profile create ../x", "profile switch slin"})
            QCOMPARE(manage(folder, QString::fromUtf8(refused)).exit, 1);
        QCOMPARE(manage(folder, u"profile delete none"_s).exit, 0);
        QCOMPARE(manage(folder, u"undo --steps 6"_s).exit, 0);
        QVERIFY(!QFile::exists(folder.path(u".mortise/profiles"_s)));
    }

    void theFirstProfileComesFromTheGamesList()
    {
        const Folder folder{{u"a/init.lua"_s, ""},
                            {u"b/init.lua"_s, ""},
                            {u"c/init.lua"_s, ""},
                            {u"world.mt"_s, "load_mod_a = true\nload_mod_b = false\n"}};
        manage(folder, u"enable c"_s);
        QCOMPARE(loading(folder.path()), u"a c"_s);
    }

    void anImportListsAndKeepsWhatIsMissing()
    {
        const Folder folder;
        writeMod(folder, u"boat"_s, "MODULE_SERVICES: tides");
        writeMod(folder, u"pond"_s, {}, {u"tides:1"_s});
        writeMod(folder, u"sea"_s, {}, {u"tides:1"_s});
        writeMod(folder, u"extra"_s);
        const Outcome outcome =
            runMortise({u"profile"_s, u"import"_s, sourcePath(u"tests/manage/format-1/profile.json"_s), u"friend"_s,
                        u"--in"_s, folder.path()});
        VERIFY_CONTAINS(outcome.out, u"It is not installed");
        QCOMPARE(loading(folder.path()), u"boat sea"_s);
        manage(folder, u"enable extra"_s);
        manage(folder, u"profile export friend "_s + folder.path(u"out.json"_s));
        VERIFY_CONTAINS(folder.read(u"out.json"_s), u"\"absent\": \"enabled\"");
        VERIFY_CONTAINS(folder.read(u"out.json"_s), u"\"sea\": \"dependency\"");
    }

    void aDamagedProfileIsKeptReportedAndRestored()
    {
        const Folder folder;
        writeThree(folder);
        manage(folder, u"disable a"_s);
        folder.write(m_file, "{ \"format\": 1, \"mo");
        VERIFY_CONTAINS(runMortise({u"resolve"_s, folder.path()}).err, u"not valid JSON at line 1");
        QCOMPARE(loading(folder.path()), u"b c"_s);
        VERIFY_CONTAINS(manage(folder, u"disable b"_s).err, u"default.json.damaged-1");
        QCOMPARE(folder.read(m_file + u".damaged-1"_s), "{ \"format\": 1, \"mo");
        QCOMPARE(loading(folder.path()), u"c"_s);
        QCOMPARE(manage(folder, u"undo --steps 2"_s).exit, 0);
    }

    void aNewerProfileIsNeverOverwritten()
    {
        const Folder folder{{m_file, "{ \"format\": 2 }"}};
        writeThree(folder);
        const QString before = snapshot(folder.path());
        for (const char* command : {"disable a", "remove a", "fix", "profile rename default other"})
            VERIFY_CONTAINS(manage(folder, QString::fromUtf8(command)).err, u"newer version");
        QCOMPARE(snapshot(folder.path()), before);
        manage(folder, u"profile create fresh"_s);
        QCOMPARE(manage(folder, u"profile switch fresh"_s).exit, 0);
    }

    void aNewerLastGoodCopyIsNeverOverwritten()
    {
        const QString copy = u".mortise/last-good/default.json"_s;
        const Folder folder{{m_file, "{"}, {copy, "{ \"format\": 2 }"}};
        writeThree(folder);
        VERIFY_CONTAINS(manage(folder, u"disable a"_s).err, u"newer version");
        QCOMPARE(folder.read(copy), "{ \"format\": 2 }");
    }

    void aSaveIsRefusedOverAnotherProgramsSave()
    {
        const Folder folder;
        writeThree(folder);
        const WorkspacePtr workspace = folder.open();
        const auto mine = Profiles(*workspace).load();
        manage(folder, u"disable a"_s);
        Change change;
        QVERIFY(Profiles(*workspace).save(*mine, change));
        VERIFY_CONTAINS(History(folder.path()).apply(change).error(), u"default.json");
    }
};

MORTISE_TEST(ProfilesTest)
#include "ProfilesTest.moc"
