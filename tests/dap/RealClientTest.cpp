#include "base/Installation.h"
#include "support/Folder.h"
#include "support/Paths.h"
#include "support/Program.h"
#include "support/Test.h"

using namespace mortise;
using namespace mortise::test;

/// Microsoft's client of the protocol plays each scenario of scenarios.js.
class RealClientTest : public QObject {
    Q_OBJECT

    static Outcome runScript(const QStringList& arguments)
    {
        qputenv("NODE_PATH", MORTISE_DEBUG_CLIENT "/node_modules");
        return runProgram("node", QStringList{sourcePath("tests/dap/scenarios.js")} + arguments);
    }

private slots:
    void plays_data()
    {
        QTest::addColumn<QString>("scenario");
        const Outcome listed = runScript({});
        QVERIFY2(listed.exit == 0 && !listed.out.isEmpty(), qPrintable(listed.err));
        for (const QString& scenario : listed.out.split(u'\n', Qt::SkipEmptyParts))
            QTest::newRow(qPrintable(scenario)) << scenario;
    }

    void plays()
    {
        QFETCH(QString, scenario);
        const Folder folder;
        const Outcome outcome = runScript({scenario, installation::commandLineProgram(), folder.path()});
        QVERIFY2(outcome.exit == 0 && outcome.out == "played\n", qPrintable(outcome.err));
    }
};

MORTISE_TEST(RealClientTest)
#include "RealClientTest.moc"
