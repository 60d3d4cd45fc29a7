#include "Readers.h"
#include "support/Paths.h"
#include "support/Test.h"

#include <QDirIterator>

using namespace mortise;
using namespace mortise::test;

/// `inputs/` holds the fuzzer's seeds, and each input on which it once found a fault.
class ReplayTest : public QObject {
    Q_OBJECT

private slots:
    void everyPromiseHolds_data()
    {
        QTest::addColumn<QString>("path");
        for (QDirIterator file(sourcePath("tests/fuzz/inputs"), QDir::Files, QDirIterator::Subdirectories);
             file.hasNext();) {
            const QString path = file.next();
            QTest::newRow(qPrintable(path.section(u'/', -2))) << path;
        }
    }

    void everyPromiseHolds()
    {
        QFETCH(QString, path);
        QCOMPARE(m_readers.feed(fileName(parentFolder(path)), *diskFiles()->read(path)), QString());
    }

private:
    Readers m_readers;
};

MORTISE_TEST(ReplayTest)
#include "ReplayTest.moc"
