#include "Session.h"
#include "runtime/Consent.h"
#include "support/Folder.h"
#include "support/Program.h"
#include "support/Test.h"

using namespace mortise;
using namespace mortise::test;

namespace {

QByteArray library(const QString& variant)
{
    return builtFile("tests/native/lib" + variant + ".so");
}

/// The mod `plain`, and a Lua mod that rings a bell when asked to.
struct PlainFolder : Folder {
    explicit PlainFolder(const QByteArray& bytes = library("first"))
        : Folder{{"plain/plain.ulmod", "MODULE_LIBRARY: plain"},
                 {"plain/libplain.so", bytes},
                 {"bell/bell.ulmod", ""},
                 {"bell/main.lua", "function ring() publish('bell.rung', 1) end provide('bell.ring', 'ring')"}}
    {
    }
};

struct PeerFolder : Folder {
    PeerFolder() : Folder{{"peer/peer.ulmod", "MODULE_LIBRARY: bin/peer.dll"}, {"peer/bin/libpeer.so", library("peer")}}
    {
    }
};

} // namespace

class NativeModTest : public QObject {
    Q_OBJECT

private slots:
    void cleanup() { QVERIFY(storeConsent({})); }

    void runsTheExamples()
    {
        Session run(builtPath("examples/native"));
        run.step(60);
        VERIFY_LINES(run, "quay: The fare is 11.25", "ferry: Ada comes aboard", "quay: The tide is coming in",
                     "quay: The ferry is at the inner steps with Ada");
        QCOMPARE(run.call("tides.level", "{\"hour\": 0}"), "0.5");
        VERIFY_CONTAINS(run.call("tides.level", "{\"hour\": \"noon\"}"), "hour");
        VERIFY_CONTAINS(run.call("tides.level", "{\"hour\": 1, \"port\": \"Atlantis\"}"), "no page for Atlantis");
    }

    void getsItsCallbacks()
    {
        const PlainFolder folder;
        Session run(folder.path(), {"--allow-native", "--dt", "0.5"});
        run.step(2);
        VERIFY_CONTAINS(run.call("plain.first", "true"), "JSON");
        VERIFY_LINES(run, "plain: first init", "plain: first loaded", "plain: first frame 0.5 0.5",
                     "plain: first frame 1.0 0.5");
        VERIFY_CONTAINS(runMortise({"run", folder.path(), "--allow-native"}).out, "first unload");
    }

    void needsConsent()
    {
        const PlainFolder folder;
        const auto starts = [&] { return Session(folder.path(), {}).takeLines().contains("plain: first init"); };
        Session refused(folder.path(), {});
        VERIFY_LINES(refused, "! refused plain: *plain/libplain.so*--allow-native*");

        const auto asked = unapprovedLibraries(*folder.resolve(), storedConsent());
        QCOMPARE(asked.size(), 1U);
        QVERIFY(storeConsent({.hashes = {asked[0].hash}}));
        QVERIFY(unapprovedLibraries(*folder.resolve(), storedConsent()).empty());
        QVERIFY(starts());

        QVERIFY(storeConsent({.everything = true, .folders = {folder.path("pla"), ""}}));
        QVERIFY(!starts());
        QVERIFY(storeConsent({.folders = {folder.path("plain")}}));
        QVERIFY(starts());

        QVERIFY(QFile::rename(folder.path("plain/libplain.so"), folder.path("outside.so")));
        QVERIFY(QFile::link(folder.path("outside.so"), folder.path("plain/libplain.so")));
        QVERIFY(!starts());
    }

    void consentToOneBuildIsNotConsentToTheNext()
    {
        const PlainFolder folder;
        QVERIFY(storeConsent({.hashes = {hashOfFile(folder.path("plain/libplain.so"))}}));
        Session run(folder.path(), {});
        folder.write("plain/libplain.so", library("second"));
        VERIFY_CONTAINS(run.reload("plain"), "--allow-native");
        QCOMPARE(run.call("plain.first"), "\"first\"");
    }

    void reloads_data()
    {
        QTest::addColumn<bool>("cold");
        QTest::newRow("hot") << false;
        QTest::newRow("cold") << true;
    }

    void reloads()
    {
        QFETCH(const bool, cold);
        const PlainFolder folder;
        Session run(folder.path());
        // Written in place, which would crash a run that had mapped the file itself.
        folder.write("plain/libplain.so", library("second"));
        QCOMPARE(run.call("plain.first"), "\"first\"");
        run.takeLines();
        run.call("bell.ring");
        run.reload("plain", cold);
        run.step();
        VERIFY_LINES(run, "plain: first unload", "plain: second init", "plain: second loaded", "plain: second hears",
                     "plain: second frame *");
        VERIFY_CONTAINS(run.call("plain.first"), "no mod provides");
        QCOMPARE(run.call("plain.second"), "\"second\"");
    }

    void aNewBuildHasStaticVariablesOfItsOwn()
    {
        const PlainFolder folder(library("counting"));
        Session run(folder.path());
        run.takeLines();
        run.reload("plain");
        VERIFY_LINES(run, "plain: 1");
    }

    void aBadLibraryIsRefusedAndReplacesNothing_data()
    {
        QTest::addColumn<QByteArray>("bytes");
        QTest::addColumn<QString>("reason");
        QTest::newRow("empty") << QByteArray() << "not a whole library";
        QTest::newRow("for Windows") << "MZ" + QByteArray(500, '\0') << "not a whole library";
        QTest::newRow("half written") << library("second").first(1500) << "not a whole library";
        QTest::newRow("newer") << library("newer") << "version 2";
        QTest::newRow("unlinked") << library("unlinked") << "nowhere_to_be_found";
        QTest::newRow("no entry") << library("entryless") << "mortise_mod_entry";
    }

    void aBadLibraryIsRefusedAndReplacesNothing()
    {
        QFETCH(const QByteArray, bytes);
        QFETCH(const QString, reason);
        const PlainFolder folder;
        Session run(folder.path());
        run.takeLines();
        folder.write("plain/libplain.so", bytes);
        run.reload("plain");
        VERIFY_LINES(run, "! error plain: *plain/libplain.so*" + reason + "*");
        QCOMPARE(run.call("plain.first"), "\"first\"");

        Session fresh(folder.path());
        VERIFY_LINES(fresh, "! refused plain: *" + reason + "*");
    }

    void aMissingLibraryIsNamed()
    {
        const Folder folder{{"plain/plain.ulmod", "MODULE_LIBRARY: plain"}};
        Session run(folder.path());
        VERIFY_LINES(run, "! refused plain: *plain/libplain.so*missing*");
        folder.write("plain/libplain.so", library("first"));
        run.reload("plain");
        VERIFY_LINES(run, "plain: first init", "plain: first loaded");
    }

    void aFailedInitStopsUntilMended()
    {
        const PlainFolder folder(library("failing"));
        Session run(folder.path());
        run.step();
        VERIFY_CONTAINS(run.call("plain.failing"), "stopped");
        folder.write("plain/libplain.so", library("first"));
        run.reload("plain");
        VERIFY_LINES(run, "plain: failing init", "! stop plain plain.c:7: no luck", "plain: first init",
                     "plain: first loaded");
    }

    void aCrashNamesTheMod()
    {
        const PlainFolder folder(library("crashing"));
        Session run(folder.path());
        run.step();
        VERIFY_CONTAINS(run.takeLines().join(u'\n'), "! stop plain");
    }

    void exceptionsStopAtTheBorder()
    {
        const PeerFolder folder;
        Session run(folder.path());
        VERIFY_CONTAINS(run.call("peer.throw_number"), "not a std::exception");
        VERIFY_CONTAINS(run.call("peer.add", "{\"a\": 1, \"b\": \"2\"}"), "arguments.b must be a number");
        VERIFY_CONTAINS(run.call("peer.send", "{\"name\": \"other.topic\"}"), "own");
        QCOMPARE(run.call("peer.ask", "{\"name\": \"peer.add\", \"value\": {\"a\": 1, \"b\": 2}}"), "3.0");
        VERIFY_LINES(run);
    }

    void callsTheContractsThatItDeclares()
    {
        const PeerFolder folder;
        folder.write("peer/peer.ulmod", "MODULE_LIBRARY: bin/peer\nMODULE_USES: time, absent");
        Session run(folder.path());
        QCOMPARE(run.call("peer.provider", "\"time\""), "\"ul_Base\"");
        QCOMPARE(run.call("peer.provider", "\"absent\""), "null");
        QCOMPARE(run.call("peer.ask", "{\"name\": \"time.now\"}"), "8");
        VERIFY_CONTAINS(run.call("peer.ask", "{\"name\": \"notify.recent\"}"), "not declared");
    }

    void aHandlerMayDropItself()
    {
        const PeerFolder folder;
        Session run(folder.path());
        run.call("peer.listen", "\"peer.sky\"");
        run.call("peer.send",
                 "{\"name\": \"peer.sky\", \"value\": {\"kind\": \"Last\", \"strength\": 1}, \"times\": 2}");
        run.step();
        VERIFY_LINES(run, "peer: Last 1");
    }

    void otherThreadsMayPublishButNotCall()
    {
        const PeerFolder folder;
        Session run(folder.path());
        run.call("peer.listen", "\"peer.sky\"");
        VERIFY_CONTAINS(
            run.call("peer.from_thread", "{\"name\": \"peer.sky\", \"value\": {\"kind\": \"Fog\", \"strength\": 1}}"),
            "on the thread that runs its callbacks");
        run.step(2);
        VERIFY_LINES(run, "peer: from a thread", "peer: Fog 1");
    }

    void aLoopThatAsksIsStoppedInTime()
    {
        const PeerFolder folder;
        folder.write("user/user.ulmod", "MODULE_REQUIREMENTS: peer");
        folder.write("user/main.lua", "function frame() call_service('peer.spin') end");
        Session run(folder.path(), {"--allow-native", "--time-limit", "0.5"});
        run.step();
        VERIFY_LINES(run, "! stop user*");
        QCOMPARE(run.call("peer.echo", "1"), "1");
    }
};

MORTISE_TEST(NativeModTest)
#include "NativeModTest.moc"
