#include "Fixtures.h"
#include "check/Analysis.h"

#include <QSemaphore>
#include <QSignalSpy>
#include <QThread>

using namespace mortise;
using namespace mortise::test;
using namespace mortise::studio;

class StateTest : public QObject {
    Q_OBJECT

private slots:
    void theNewestJobWins()
    {
        QSemaphore slow;
        Jobs jobs;
        Job job(jobs);
        QList<int> results;
        const auto keep = [&](int result) { results += result; };
        job.start({}, [&](Progress&) { return slow.acquire(), 1; }, keep);
        job.start({}, [](Progress&) { return 2; }, keep);
        const bool arrived = eventually([&] { return !results.isEmpty(); });
        slow.release();
        QVERIFY(arrived && eventually([&] { return jobs.idle(); }));
        QCOMPARE(results, QList{2});
    }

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

    void snapshotsFollowBuffersAndTheProfile()
    {
        const Folder folder = harbour();
        Jobs jobs;
        Session session(folder.extensions(), jobs);
        const auto shipLoads = [&] {
            if (!eventually([&] { return session.isSettled(); }))
                qFatal("The session never settled.");
            return session.resolution()->loads(session.resolution()->find(u"ship"_s));
        };
        session.open(folder.path(u"nowhere"_s));
        session.open(folder.path());
        QVERIFY(shipLoads());
        session.setOverrides(Profile{.disabled = {u"sea"_s}});
        QVERIFY(!shipLoads());
        session.setOverrides({});
        session.setBuffer(folder.path(u"ship/ship.ulmod"_s), "MODULE_SERVICES: winds\n");
        QVERIFY(!shipLoads());
        QCOMPARE(session.analysis()->resolution, session.resolution());
        session.dropBuffer(folder.path(u"ship/ship.ulmod"_s));
        QVERIFY(shipLoads());
    }
};

MORTISE_TEST(StateTest)
#include "StateTest.moc"
