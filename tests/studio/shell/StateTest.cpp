#include "Fixtures.h"

#include <QSignalSpy>
#include <QThread>

using namespace mortise;
using namespace mortise::test;
using namespace mortise::studio;

class StateTest : public QObject {
    Q_OBJECT

private slots:
    void longWorkShowsAndCanBeCancelled()
    {
        StudioDriver driver;
        Job job(driver.studio().jobs);
        const QSignalSpy abandoned(&job, &Job::abandoned);
        job.start(
            u"Dredging"_s,
            [](const Progress& progress) {
                while (!progress.cancellation.requested())
                    QThread::msleep(1);
                return 0;
            },
            [](int) { QFAIL("a cancelled job delivered its result"); });
        QVERIFY(shows(driver, u"Dredging"_s));
        driver.click(u"Cancel the work"_s);
        QVERIFY(eventually([&] { return abandoned.size() == 1; }));
        QVERIFY(!driver.visibleText().contains(u"Dredging"_s));
    }
};

MORTISE_TEST(StateTest)
#include "StateTest.moc"
