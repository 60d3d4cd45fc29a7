#include "support/Paths.h"
#include "support/Program.h"
#include "support/Test.h"

using namespace mortise::test;

namespace {

QStringList findings(const QString& folder, const QStringList& options = {})
{
    QStringList rules;
    const Outcome check = runMortise(QStringList{"check", sourcePath(folder), "--format", "json"} + options);
    for (const QJsonValue diagnostic : check.json()["diagnostics"].toArray())
        rules.append(diagnostic["rule"].toString());
    return check.exit == 0 ? rules : QStringList{check.out + check.err};
}

Outcome runSample(int frames, const QStringList& options)
{
    return runMortise(QStringList{"run", sourcePath("lua/sample"), "--quiet", "--format", "json", "--frames",
                                  QString::number(frames)} +
                      options);
}

} // namespace

class SampleTest : public QObject {
    Q_OBJECT

private slots:
    void theOnlyFindingIsTheChoice()
    {
        QCOMPARE(findings("lua/sample"), QStringList{"ambiguous-provider"});
        QCOMPARE(findings("lua/sample", {"--prefer", "injuries=gritty_health"}), QStringList());
        QCOMPARE(findings("lua/bundled"), QStringList());
    }

    void tellsItsStory_data()
    {
        QTest::addColumn<QString>("provider");
        QTest::newRow("basic") << "basic_health";
        QTest::newRow("gritty") << "gritty_health";
    }

    void tellsItsStory()
    {
        QFETCH(const QString, provider);
        const QStringList options{"--prefer", "injuries=" + provider};
        const Outcome day = runSample(600, options);
        for (const char* line :
             {"crates of", "loses an argument", "patches up", "mermaid", "foghorn", "Lightning strikes"})
            VERIFY_CONTAINS(day.out, line);
        QCOMPARE(runSample(600, options).out, day.out);

        const Outcome week = runSample(7 * 24 * 60, options + QStringList{"--seed", "5"});
        QCOMPARE(week.exit, 0);
        QVERIFY2(!week.out.contains("\"error\""), qPrintable(week.out));
    }

    void theFleetSailsWithoutAHealthMod()
    {
        const Outcome run = runSample(600, {"--disable", "basic_health", "--disable", "gritty_health"});
        QCOMPARE(run.out.count("\"refused\""), 2);
        QCOMPARE(run.out.count("\"stop\""), 0);
        VERIFY_CONTAINS(run.out, "turns back");
    }
};

MORTISE_TEST(SampleTest)
#include "SampleTest.moc"
