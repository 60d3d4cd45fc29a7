#include "platform/ScratchFolder.h"

#include "support/Folder.h"
#include "support/Test.h"

#include <QDir>
#include <QScopeGuard>

using namespace mortise;

class ScratchFolderTest : public QObject {
    Q_OBJECT

private slots:
    void onlyWhatAKilledProgramLeftIsRemoved()
    {
        const test::Folder temporary{{u"mortise-backup/mine.txt"_s, "mine"}};
        const auto restore = qScopeGuard([before = qgetenv("TMPDIR")] { qputenv("TMPDIR", before); });
        qputenv("TMPDIR", QFile::encodeName(temporary.path()));
        const auto names = [&] { return QDir(temporary.path()).entryList(QDir::Dirs | QDir::NoDotAndDotDot); };
        {
            const auto inUse = ScratchFolder::make();
            QVERIFY(inUse && disk::createFile((*inUse)->filePath(u"run.jsonl"_s), "records"));
            // A copy is what a kill leaves: the files, and no lock.
            QVERIFY(disk::copy((*inUse)->path(), temporary.path(u"mortise-killed"_s)));
            const auto next = ScratchFolder::make();
            QVERIFY(next && disk::exists((*inUse)->filePath(u"run.jsonl"_s)));
            QCOMPARE(names().size(), 3);
            QVERIFY(!names().contains(u"mortise-killed"_s));
        }
        QCOMPARE(names(), QStringList{u"mortise-backup"_s});
        QCOMPARE(temporary.read(u"mortise-backup/mine.txt"_s), "mine");
    }
};

MORTISE_TEST(ScratchFolderTest)
#include "ScratchFolderTest.moc"
