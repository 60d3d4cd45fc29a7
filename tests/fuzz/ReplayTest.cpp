#include "Readers.h"
#include "support/Paths.h"
#include "support/Test.h"

#include <QDirIterator>
#include <QRandomGenerator>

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

    void everyPromiseHoldsAfterMutations_data()
    {
        QTest::addColumn<QString>("path");
        for (const QString reader : {"catalogues", "settings", "crashes", "messages", "server-log", "loads"}) {
            for (const QFileInfo& file : QDir(sourcePath("tests/fuzz/inputs/" + reader)).entryInfoList(QDir::Files))
                QTest::newRow(qPrintable(reader + '/' + file.fileName())) << file.filePath();
        }
    }

    void everyPromiseHoldsAfterMutations()
    {
        QFETCH(QString, path);
        const QByteArray original = *diskFiles()->read(path);
        const qsizetype start = original.indexOf('\n') + 1;
        for (quint32 seed = 0; seed < 150; ++seed) {
            QRandomGenerator random(seed);
            QByteArray bytes = original;
            for (quint32 edit = 0; edit <= seed % 4; ++edit) {
                const auto at = [&] { return start + random.bounded(int(bytes.size() - start) + 1); };
                const QByteArray other =
                    random.bounded(2) ? bytes.mid(at(), 12) : QByteArray(1, char(random.generate()));
                const qsizetype where = at();
                bytes = bytes.left(where) + other +
                        bytes.mid(where + (random.bounded(2) ? other.size() : random.bounded(20)));
            }
            const QString broken = m_readers.feed(fileName(parentFolder(path)), bytes);
            QVERIFY2(broken.isEmpty(), qPrintable(u"seed %1: %2"_s.arg(seed).arg(broken)));
        }
    }

private:
    Readers m_readers;
};

MORTISE_TEST(ReplayTest)
#include "ReplayTest.moc"
