#include "base/Installation.h"
#include "support/Paths.h"
#include "support/Program.h"
#include "support/Test.h"

#include <QDirIterator>

using namespace mortise;
using namespace mortise::test;

/// Drives the command line with each `.case` file here. `run` describes their format.
class AcceptanceTest : public QObject {
    Q_OBJECT

private slots:
    void cases_data()
    {
        QTest::addColumn<QString>("file");
        const QDir folder(sourcePath("tests/acceptance"));
        QStringList files;
        for (QDirIterator found(folder.path(), {"*.case"}, QDir::Files, QDirIterator::Subdirectories); found.hasNext();)
            files.append(found.next());
        files.sort();
        QVERIFY(!files.isEmpty());
        for (const QString& file : files)
            QTest::newRow(qPrintable(folder.relativeFilePath(file))) << file;
    }

    void cases()
    {
        QFETCH(const QString, file);
        const Outcome outcome =
            runProgram(sourcePath("tests/acceptance/run"), {installation::commandLineProgram(), file});
        QVERIFY2(outcome.exit == 0, qPrintable(outcome.out + outcome.err));
    }
};

MORTISE_TEST(AcceptanceTest)
#include "AcceptanceTest.moc"
