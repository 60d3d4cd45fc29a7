#include "session/Session.h"

#include "check/Analysis.h"
#include "manage/profiles/Profiles.h"
#include "session/ProfileInForce.h"
#include "support/Folder.h"
#include "support/Test.h"

#include <QSemaphore>
#include <QSignalSpy>

using namespace mortise;
using namespace mortise::test;

namespace {

bool eventually(const std::function<bool()>& condition)
{
    return QTest::qWaitFor(condition, 30'000);
}

Folder shipAndSea()
{
    return {{"mods/sea/sea.ulmod", ""}, {"mods/ship/ship.ulmod", "MODULE_REQUIREMENTS: sea\n"}};
}

/// Waits for a checked snapshot in which the ship loads, or does not.
bool shipLoads(const Session& session, bool loads)
{
    return eventually([&] {
        const ResolutionPtr& resolution = session.resolution();
        return session.isSettled() && resolution && session.analysis()->resolution == resolution &&
               resolution->loads(resolution->find("ship")) == loads;
    });
}

} // namespace

class SessionTest : public QObject {
    Q_OBJECT

private slots:
    void aWorldFollowsItsListAndItsAddOns()
    {
        const Folder data{{"games/g/game.conf", ""},
                          {"mods/ship/init.lua", ""},
                          {"worlds/w/world.mt", "gameid = g\n"},
                          {"worlds/w/.mortise/profiles/default.json", "{\"format\": 1, \"mods\": {}}"}};
        Jobs jobs;
        Session session(data.extensions(), jobs);
        session.open(data.path("worlds/w"));
        QVERIFY(shipLoads(session, false));
        data.write("worlds/w/world.mt", "gameid = g\nload_mod_ship = true\n");
        QVERIFY(shipLoads(session, true));
        data.write("mods/ship/mod.conf", "depends = sea\n");
        QVERIFY(shipLoads(session, false));
    }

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

    void snapshotsFollowBuffersAndOverrides()
    {
        const Folder folder = shipAndSea();
        Jobs jobs;
        Session session(folder.extensions(), jobs);
        session.open(folder.path("nowhere"));
        session.open(folder.path("mods"));
        QVERIFY(shipLoads(session, true));
        session.setOverrides({.disabled = {"sea"}});
        QVERIFY(shipLoads(session, false));
        session.setOverrides({});
        QVERIFY(shipLoads(session, true));
        session.setBuffer(folder.path("mods/ship/ship.ulmod"), "MODULE_SERVICES: winds\n");
        QVERIFY(shipLoads(session, false));
        session.dropBuffer(folder.path("mods/ship/ship.ulmod"));
        QVERIFY(shipLoads(session, true));
    }

    void followsTheProfileThatAnotherProgramStores()
    {
        const Folder folder = shipAndSea();
        Jobs jobs;
        Session session(folder.extensions(), jobs);
        session.open(folder.path("mods"));
        QVERIFY(shipLoads(session, true));
        const QSignalSpy files(&session, &Session::filesChanged);
        const QSignalSpy history(&session, &Session::historyChanged);
        const WorkspacePtr workspace = session.workspace();
        const Profiles profiles(*workspace);
        const History other(session.root());
        QVERIFY(other.apply(*profiles.create("empty")) && other.apply(*profiles.switchTo("empty")));
        QVERIFY(shipLoads(session, false));
        QCOMPARE(session.profile().stored.name, "empty");
        QVERIFY(other.undo(other.entries(1)->front().number));
        QVERIFY(shipLoads(session, true));
        QVERIFY(files.isEmpty() && !history.isEmpty());
    }

    void followsAGamesListAboveTheFolder()
    {
        const Folder folder{{"mods/ship/mod.toml", "[oxidizer]\nscript = \"main.rhai\"\n"},
                            {"mods/ship/main.rhai", ""}};
        Jobs jobs;
        Session session(folder.extensions(), jobs);
        session.open(folder.path("mods"));
        QVERIFY(shipLoads(session, true));
        folder.write("manifest.toml", "[[mods]]\nid = \"ship\"\nenabled = false\n");
        QVERIFY(shipLoads(session, false));
    }

    void outlivesAFolderThatIsAwayForAWhile()
    {
        const Folder folder = shipAndSea();
        Jobs jobs;
        Session session(folder.extensions(), jobs);
        session.open(folder.path("mods"));
        QVERIFY(shipLoads(session, true));
        const QSignalSpy moved(&session, &Session::moved);
        QSignalSpy failed(&session, &Session::failed);
        QVERIFY(QDir().rename(folder.path("mods"), folder.path("away")));
        QVERIFY(failed.wait(30'000));
        QCOMPARE(moved.value(0).value(0).toString(), folder.path("away"));
        folder.write("away/ship/ship.ulmod", "MODULE_SERVICES: winds\n");
        QVERIFY(QDir().rename(folder.path("away"), folder.path("mods")));
        QVERIFY(shipLoads(session, false));
    }
};

MORTISE_TEST(SessionTest)
#include "SessionTest.moc"
