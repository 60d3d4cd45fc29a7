#include "change/History.h"

#include "change/Staging.h"
#include "faults/EveryFault.h"
#include "platform/Disk.h"
#include "support/Paths.h"
#include "support/Program.h"
#include "support/Test.h"

#include <thread>

using namespace mortise;
using namespace mortise::test;

namespace {

Change writing(const QString& path, const QByteArray& bytes, const Files& files = *diskFiles())
{
    Change change(QString::fromUtf8(bytes));
    std::ignore = change.write(files, path, bytes);
    return change;
}

Result<> undoNewest(const History& history, const Files& files = *diskFiles())
{
    return history.undo(history.entries()->at(0).number, files);
}

/// Fills both folders, and gives a change with every kind of step, near and far.
Change everyKindOfStep(const TwoDisks& disks)
{
    const Folder& folder = disks.workspace;
    for (const char* name : {"edited", "linked", "gone/f", "swapped/f", "source/g"})
        folder.write(QString::fromUtf8(name), name);
    std::filesystem::create_hard_link(disk::native(folder.path(u"linked"_s)), disk::native(folder.path(u"twin"_s)));
    std::ignore = disk::copy(folder.path(u"swapped"_s), disks.far.filePath(u"swapped"_s));
    std::ignore = disk::copy(folder.path(u"edited"_s), disks.far.filePath(u"edited"_s));

    Change change(u"Everything"_s);
    for (const QString& file :
         {folder.path(u"edited"_s), folder.path(u"linked"_s), folder.path(u"new/f"_s), disks.far.filePath(u"edited"_s)})
        std::ignore = change.write(*diskFiles(), file, "written");
    for (const QString& place : {folder.path(u"swapped"_s), disks.far.filePath(u"swapped"_s)})
        std::ignore = change.place(place, folder.path(u"source"_s));
    std::ignore = change.remove(folder.path(u"gone"_s));
    return change;
}

} // namespace

class HistoryTest : public QObject {
    Q_OBJECT

private slots:
    void everyKindOfStepIsAppliedAndUndone()
    {
        const TwoDisks disks;
        QVERIFY(!disk::onOneMount(disks.workspace.path(), disks.far.path()));
        const Change change = everyKindOfStep(disks);
        const QString before = disks.state();
        const History history(disks.workspace.path());
        QVERIFY(history.apply(change));
        QCOMPARE(disks.workspace.read(u"twin"_s), "written");
        QCOMPARE(disks.workspace.read(u"new/f"_s), "written");
        QCOMPARE(snapshot(disks.far.filePath(u"swapped"_s)), snapshot(disks.workspace.path(u"source"_s)));
        QCOMPARE(QDir(disks.far.path()).entryList(QDir::AllEntries | QDir::Hidden | QDir::NoDotAndDotDot).size(), 2);
        QVERIFY(!QFile::exists(disks.workspace.path(u"gone"_s)));
        const QString after = disks.state();
        for (int round = 0; round < 2; ++round) {
            QVERIFY(undoNewest(history));
            QCOMPARE(disks.state(), before);
            QVERIFY(history.redo(history.undone()->at(0).number));
            QCOMPARE(disks.state(), after);
        }
        QCOMPARE(history.entries()->at(0).title, u"Everything"_s);
        QVERIFY(history.undone()->empty());
    }

    void redoSurvivesEveryFault()
    {
        QCOMPARE(tryEveryFault([](const TwoDisks& disks) {
                     const History history(disks.workspace.path());
                     std::ignore = history.apply(everyKindOfStep(disks));
                     std::ignore = undoNewest(history);
                     return QStringList{u"redo"_s, u"--in"_s, disks.workspace.path()};
                 }),
                 QString());
    }

    void droppedEntriesKeepTheUsersFiles()
    {
        const Folder folder{{u"mod/f"_s, "only copy"}};
        QString told;
        const History history(folder.path(), [&](const QString& sentence) { told = sentence; });
        const auto readKept = [&](const QString& name) {
            const auto bytes = diskFiles()->read(told.section(u" now in "_s, 1).chopped(1) + name);
            return bytes ? *bytes : bytes.error().toUtf8();
        };
        Change removal(u"Remove a/b"_s);
        QVERIFY(removal.remove(folder.path(u"mod"_s)));
        QVERIFY(history.apply(removal));
        QVERIFY(history.forget(1));
        QCOMPARE(readKept(u"/0-mod/f"_s), "only copy");
        VERIFY_CONTAINS(told, u"Trash");

        QVERIFY(history.apply(writing(folder.path(u"f"_s), "undone")));
        QVERIFY(undoNewest(history));
        folder.write(u"f"_s, "mine");
        VERIFY_CONTAINS(history.redo(-1).error(), u"Nothing was redone");
        QVERIFY(history.apply(writing(folder.path(u"f"_s), "0")));
        QVERIFY(history.undone()->empty());
        QCOMPARE(readKept(u"/0-f"_s), "undone");

        for (int i = 1; i <= 200; ++i)
            QVERIFY(history.apply(writing(folder.path(u"f"_s), QByteArray::number(i))));
        QCOMPARE(history.entries()->back().title, u"1"_s);
        QCOMPARE(readKept(u"/0-f"_s), "mine");
    }

    void undoSurvivesEveryFault()
    {
        QCOMPARE(tryEveryFault([](const TwoDisks& disks) {
                     std::ignore = History(disks.workspace.path()).apply(everyKindOfStep(disks));
                     return QStringList{u"undo"_s, u"--in"_s, disks.workspace.path()};
                 }),
                 QString());
    }

    void anotherProgramUndoesManySteps()
    {
        const Folder folder{{u"f"_s, "0"}};
        for (const char* text : {"1", "2", "3"})
            QVERIFY(History(folder.path()).apply(writing(folder.path(u"f"_s), text)));
        VERIFY_CONTAINS(runMortise({u"undo"_s, u"--in"_s, folder.path(), u"--dry-run"_s}).out, u"-3\n");
        QCOMPARE(folder.read(u"f"_s), "3");
        QCOMPARE(runMortise({u"undo"_s, u"--in"_s, folder.path(), u"--steps=3"_s}).out,
                 u"Undid: 3\nUndid: 2\nUndid: 1\n"_s);
        QCOMPARE(folder.read(u"f"_s), "0");
        QCOMPARE(runMortise({u"undo"_s, u"--in"_s, folder.path()}).exit, 1);
        QCOMPARE(runMortise({u"redo"_s, u"--in"_s, folder.path(), u"--steps=2"_s}).out, u"Redid: 1\nRedid: 2\n"_s);
        QCOMPARE(folder.read(u"f"_s), "2");
    }

    void changedBytesAreRefusedByName()
    {
        const Folder folder{{u"a"_s, "a"}, {u"b"_s, "b"}};
        Change change = writing(folder.path(u"a"_s), "A");
        QVERIFY(change.write(*diskFiles(), folder.path(u"b"_s), "B"));
        folder.write(u"b"_s, "c");
        VERIFY_CONTAINS(History(folder.path()).apply(change).error(), folder.path(u"b"_s));
        QCOMPARE(folder.read(u"a"_s), "a");
    }

    void editsFromAnOlderTextAreRefused()
    {
        const Folder folder{{u"f"_s, "newer"}};
        Change change;
        QVERIFY(change.edit({folder.path(u"f"_s), "older"}, std::vector<TextEdit>{{{}, {0, 1}, "b"}}));
        QVERIFY(!History(folder.path()).apply(change));
    }

    void undoNeverOverwritesALaterEdit()
    {
        const Folder folder{{u"source/f"_s, "f"}};
        const History history(folder.path());
        Change change;
        QVERIFY(change.place(folder.path(u"mod"_s), folder.path(u"source"_s)));
        QVERIFY(history.apply(change));
        folder.write(u"mod/f"_s, "mine");
        VERIFY_CONTAINS(undoNewest(history).error(), folder.path(u"mod/f"_s));
        QVERIFY(history.forget(1));
        QCOMPARE(folder.read(u"mod/f"_s), "mine");
        QVERIFY(history.entries()->empty());
    }

    void unsavedBuffersAreSeen()
    {
        const Folder folder{{u"f"_s, "saved"}};
        const QString path = folder.path(u"f"_s);
        const History history(folder.path());
        const auto typed = [&](const QByteArray& text) { return withBuffers(diskFiles(), {{path, text}}); };
        Change change;
        QVERIFY(change.edit(*typed("typed"), std::vector<TextEdit>{{path, {0, 1}, "h"}}));
        QVERIFY(!history.apply(change, *typed("typed more")));
        QVERIFY(history.apply(change, *typed("typed")));
        QCOMPARE(folder.read(u"f"_s), "hyped");
        QVERIFY(!undoNewest(history, *typed("hyped more")));
        QVERIFY(undoNewest(history));
        QCOMPARE(folder.read(u"f"_s), "typed");
    }

    void permissionsAndLinksSurvive()
    {
        const Folder folder{{u"real/f"_s, "old"}};
        QVERIFY(
            QFile::setPermissions(folder.path(u"real/f"_s), QFile::ReadOwner | QFile::WriteOwner | QFile::ExeOwner));
        QVERIFY(QFile::link(u"real/f"_s, folder.path(u"link"_s)));
        const QString before = snapshot(folder.path());
        const History history(folder.path());
        QVERIFY(history.apply(writing(folder.path(u"link"_s), "new")));
        QCOMPARE(snapshot(folder.path()), QString(before).replace(u"old"_s, u"new"_s));
        QVERIFY(undoNewest(history));
        QCOMPARE(snapshot(folder.path()), before);

        Change twice = writing(folder.path(u"link"_s), "one");
        QVERIFY(twice.write(*diskFiles(), folder.path(u"real/f"_s), "two"));
        VERIFY_CONTAINS(history.apply(twice).error(), u"twice");
    }

    void writersTakeTurns()
    {
        const Folder folder{{u"count"_s, "0"}};
        const auto addTen = [&] {
            for (int added = 0; added < 10;) {
                const QByteArray seen = folder.read(u"count"_s);
                Change change;
                std::ignore = change.write(folder.path(u"count"_s), seen, QByteArray::number(seen.toInt() + 1));
                added += History(folder.path()).apply(change) ? 1 : 0;
            }
        };
        {
            const std::jthread other(addTen);
            addTen();
        }
        QCOMPARE(folder.read(u"count"_s), "20");
        QCOMPARE(History(folder.path()).entries()->size(), 20U);
        VERIFY_CONTAINS(History(folder.path()).undo(19).error(), u"Another program");
    }

    void whatWasStagedOrSkippedLeavesNoTrace()
    {
        const Folder folder;
        {
            const auto staging = Staging::create(folder.path());
            QVERIFY(disk::createFile((*staging)->path() + u"/f"_s, "staged"));
            QVERIFY(History(folder.path()).recover());
            Change change;
            QVERIFY(change.place(folder.path(u"f"_s), (*staging)->path() + u"/f"_s, *staging));
            QVERIFY(History(folder.path()).apply(change, *diskFiles(), History::Undo::Skip));
        }
        QCOMPARE(folder.read(u"f"_s), "staged");
        QVERIFY(!QFile::exists(stateFolder(folder.path())));
    }

    void anEditMadeAfterAKillIsRescued()
    {
        const Folder folder{
            {u"f"_s, "edited since"},
            {u".mortise/history/pending/0.old"_s, "old"},
            {u".mortise/history/pending/swapping.json"_s,
             R"({"format": 1, "title": "Fix", "steps": [{"method": "replace", "path": "f", "target": "f",
                                 "incoming": ".mortise/history/pending/0.new", "outgoing": ".mortise/history/pending/0.old"}]})"}};
        VERIFY_CONTAINS(*History(folder.path()).recover(), u"rescued/1-f");
        QCOMPARE(folder.read(u"f"_s), "old");
        QCOMPARE(folder.read(u".mortise/rescued/1-f"_s), "edited since");
    }

    void aCopiedHistoryStaysInsideItsWorkspace()
    {
        const Folder folder{{u"outside"_s, "old"}};
        QVERIFY(History(folder.path(u"first"_s)).apply(writing(folder.path(u"outside"_s), "new")));
        QTest::qSleep(20); // File times are coarser than the clock.
        QVERIFY(disk::copy(folder.path(u"first"_s), folder.path(u"copy"_s)));
        VERIFY_CONTAINS(undoNewest(History(folder.path(u"copy"_s))).error(), u"another copy");
        QVERIFY(disk::move(folder.path(u"first"_s), folder.path(u"moved"_s)));
        QVERIFY(undoNewest(History(folder.path(u"moved"_s))));
    }

    void linksInADownloadedStateFolderLeadNowhere()
    {
        const Folder folder{
            {u"outside/f"_s, "mine"},
            {u"w/.mortise/history/pending/0"_s, "theirs"},
            {u"w/.mortise/history/pending/swapping.json"_s,
             "{\"format\": 1, \"steps\": ["
             "{\"method\": \"move\", \"path\": \"x/f\", \"target\": \"x/f\", \"outgoing\": "
             "\".mortise/history/pending/0\"},"
             "{\"method\": \"move\", \"path\": \"x\", \"target\": \"x\", \"outgoing\": \".mortise/link\"}]}"}};
        QVERIFY(QFile::link(folder.path(u"outside"_s), folder.path(u"w/.mortise/link"_s)));
        const History history(folder.path(u"w"_s));
        VERIFY_CONTAINS(history.recover().error(), u"another copy");
        VERIFY_CONTAINS(history.apply(writing(folder.path(u"w/.mortise/link/f"_s), "theirs")).error(), u"is a link");
        QCOMPARE(folder.read(u"outside/f"_s), "mine");
    }

    void theFirstFormatStillOpensAndANewerOneIsLeftAlone()
    {
        const Folder folder{{u"a/main.lua"_s, "print('new')\n"}};
        QVERIFY(disk::makeFolders(folder.path(u".mortise/history"_s)));
        QVERIFY(disk::copy(sourcePath(u"tests/change/format-1"_s), folder.path(u".mortise/history/000001"_s)));
        const History history(folder.path());
        QVERIFY(undoNewest(history));
        QCOMPARE(folder.read(u"a/main.lua"_s), "print('old')\n");

        folder.write(u".mortise/history/000007/change.json"_s, R"({"format": 2})");
        VERIFY_CONTAINS(history.undo(7).error(), u"newer version");
        VERIFY_CONTAINS(history.forget(7).error(), u"newer version");
    }
};

MORTISE_TEST(HistoryTest)
#include "HistoryTest.moc"
