#include "Fixtures.h"
#include "change/History.h"
#include "platform/Disk.h"
#include "runtime/RecordLog.h"
#include "support/Paths.h"

using namespace mortise;
using namespace mortise::test;

/// `release-0.1.0` is a workspace as that release stored it. Never update it.
class OldWorkspaceTest : public QObject {
    Q_OBJECT

    static void fill(const Folder& folder)
    {
        QVERIFY(disk::remove(folder.path()));
        QVERIFY(disk::copy(sourcePath(u"tests/manage/release-0.1.0"_s), folder.path()));
    }

private slots:
    void profilesBaselineAndLogAreRead()
    {
        const Folder folder;
        fill(folder);
        QCOMPARE(manage(folder, u"profile list"_s).out.simplified(), u"* calm default"_s);
        QCOMPARE(loading(folder.path()), u"boat gull pond raft sea"_s);
        QCOMPARE(manage(folder, u"profile compare default"_s).out.count(u"dock"), 1);

        QCOMPARE(runMortise({u"check"_s, folder.path()}).out.count(u"[undeclared-service]"), 0);
        QCOMPARE(runMortise({u"check"_s, folder.path(), u"--no-baseline"_s}).out.count(u"[undeclared-service]"), 1);

        const auto log = RecordLog::open(folder.path(u"saved.jsonl"_s));
        QVERIFY(log);
        QCOMPARE(log->size(), 7U);
        QVERIFY(log->at(1).mod == "gull");
    }

    void everyStepIsUndoneAndRedone()
    {
        const Folder folder;
        fill(folder);
        const QString stored = snapshot(folder.path());
        const Outcome undone = manage(folder, u"undo --steps 9"_s);
        QCOMPARE(undone.err, QString());
        QCOMPARE(loading(folder.path()), u"boat gull pond raft sea wreck"_s);
        QCOMPARE(folder.read(u"boat/boat.ulmod"_s), "\n");
        QCOMPARE(manage(folder, u"undo"_s).exit, 1);
        QCOMPARE(manage(folder, u"redo --steps 9"_s).err, QString());
        QCOMPARE(snapshot(folder.path()), stored);
    }

    void anOldReceiptTellsAddedFilesFromInstalledOnes()
    {
        const Folder folder;
        fill(folder);
        const Folder source{{u"dock/dock.ulmod"_s, "MODULE_VERSION: 3"}};
        folder.write(u"dock/mine"_s, "mine");
        VERIFY_CONTAINS(manage(folder, u"install "_s + source.path(u"dock"_s)).out,
                        u"will go: dock.ulmod and main.lua.");
        QCOMPARE(QDir(folder.path(u"dock"_s)).entryList(QDir::Files), (QStringList{u"dock.ulmod"_s, u"mine"_s}));
        QVERIFY(disk::isPrivate(folder.path(u".mortise/history/000001"_s)));
    }

    void storedCopiesOfAWorldsListAreCleanedAndStillUndo()
    {
        const Folder folder{{u"a/init.lua"_s, ""}};
        const QString record = folder.path(u".mortise/applied/0.json"_s);
        for (const char* text : {"password=s3cret 1", "password=s3cret 2"}) {
            Change change(u"Apply"_s);
            QVERIFY(change.write(*diskFiles(), record, "{\"format\": 1, \"text\": \"" + QByteArray(text) + "\"}"));
            QVERIFY(History(folder.path()).apply(change));
        }
        QCOMPARE(manage(folder, u"list"_s).exit, 0);
        QCOMPARE(runProgram(u"grep"_s, {u"-rl"_s, u"s3cret"_s, folder.path()}).exit, 1);
        QCOMPARE(manage(folder, u"undo --steps 2"_s).err, QString());
        QVERIFY(!QFile::exists(record));
    }
};

MORTISE_TEST(OldWorkspaceTest)
#include "OldWorkspaceTest.moc"
