#include "Peers.h"
#include "support/Program.h"

using namespace mortise;
using namespace mortise::test;

namespace {

void addScript(const Folder& folder, const QString& id, const QByteArray& code)
{
    folder.write(id + "/mod.toml", "[oxidizer]\nscript = 'main.rhai'");
    folder.write(id + "/main.rhai", code);
}

} // namespace

class OxidizerRunTest : public QObject {
    Q_OBJECT

private slots:
    void initTestCase() { NEED_RUST(); }
    void cleanup() { qunsetenv("PEER_API_VERSION"); }

    void cases()
    {
        const Outcome outcome = runProgram(sourcePath("tests/acceptance/run"),
                                           {builtPath("bin/mortise"), sourcePath("tests/oxidizer/cases")});
        QVERIFY2(outcome.exit == 0, qPrintable(outcome.out + outcome.err));
    }

    void runsTheExamples()
    {
        Session run(builtPath("examples/oxidizer"));
        run.step(60);
        VERIFY_LINES(run, "inn: the bakery's sign says Open", "inn: a sack gives 2.5 kg",
                     "bakery: the sails are turning at 12", "bakery: the sails are turning at 12",
                     "inn: the mill has ground 1", "mill: the inn's first order is for 6 loaves",
                     "bakery: 7.5 kg of flour, for 2 guests", "inn: the mill has ground 3",
                     "mill: 6 loaves baked, 6 on the shelf for Ada and Bram", "inn: the bakery has 6 loaves",
                     "bakery: no flour: *20 sacks will not fit*");
    }

    void errorsNameTheirLine()
    {
        const Folder folder;
        addScript(folder, "a", "fn inner() {\n  1 / 0\n}\nfn frame(t, dt) {\n  inner();\n}");
        addScript(folder, "b", "\nfn frame() {}");
        addScript(folder, "c", "fn init() {\n\n  let = 1;\n}");
        addScript(folder, "d", "\nlet x = nothing();");
        Session run(folder.path());
        run.step();
        VERIFY_LINES(run, "! stop c c/main.rhai:3: *", "! stop d d/main.rhai:2: *nothing*",
                     "! stop a a/main.rhai:2: *zero*", "! stop b b/main.rhai:2: *wrong number of parameters*");
    }

    void theConsoleSpeaksRhai()
    {
        const Folder folder;
        addScript(folder, "a", "fn init() { this.n = 20; } fn twice(x) { 2 * x }");
        Session run(folder.path());
        QCOMPARE(run.evaluate("a", "let kept = twice(this.n); this.n += 1;"), "null");
        QCOMPARE(run.evaluate("a", "#{ kept: kept, n: this.n } // done"), "{\"kept\":40,\"n\":21}");
        QCOMPARE(run.evaluate("a", "Fn(\"twice\")"), "\"Fn(twice)\"");
        VERIFY_CONTAINS(run.evaluate("a", "throw \"oops\""), "error: oops");
        VERIFY_CONTAINS(run.evaluate("a", "1 +"), "error: ");
        QCOMPARE(run.evaluate("a", "kept"), "40");
        VERIFY_LINES(run);
    }

    void aRunRepeats()
    {
        const Folder folder;
        addScript(
            folder, "a",
            "fn init() { this.start = timestamp(); print(|x| x); } fn frame(t, dt) { print(this.start.elapsed); }");
        const auto run = [&] {
            return runMortise({"run", folder.path(), "--frames=2", "--dt=0.5", "--format=json"}).out;
        };
        VERIFY_CONTAINS(run(), "\"0.5\"");
        QCOMPARE(run(), run());
    }

    void blocksNestAsDeepAsInTheGame()
    {
        const Folder folder;
        addScript(folder, "a", "fn frame(t, dt) {" + "if t > 0.0 {"_ba.repeated(30) + "print(1)" + "}"_ba.repeated(31));
        QCOMPARE(runMortise({"check", folder.path()}).exit, 0);
        Session run(folder.path());
        run.step();
        VERIFY_LINES(run, "a: 1");
    }

    void aLoopCannotCatchTheTimeLimit()
    {
        const Folder folder;
        addScript(folder, "a", "\nfn frame(t, dt) { loop { try { loop {} } catch {} } }");
        addScript(folder, "b", "fn frame(t, dt) { print(\"alive\"); }");
        Session run(folder.path(), {"--time-limit", "0.5"});
        run.step();
        VERIFY_LINES(run, "! stop a a/main.rhai:2: *", "b: alive");
    }

    void memoryIsLimited_data()
    {
        QTest::addColumn<QByteArray>("code");
        QTest::newRow("doubling") << "let s = \"x\"; loop { s += s; }"_ba;
        QTest::newRow("pushing") << "let a = []; loop { try { a.push(blob(1000)); } catch {} }"_ba;
        QTest::newRow("one blob") << "blob(1 << 40);"_ba;
        QTest::newRow("padded text") << "let s = \"\"; s.pad(1 << 40, 'x');"_ba;
        QTest::newRow("padded copies") << "let a = []; a.pad(100000, blob(1000000));"_ba;
        QTest::newRow("replacing") << "let s = \"\"; s.pad(20000, 'x'); let t = s; s.replace(\"x\", t);"_ba;
    }

    void memoryIsLimited()
    {
        QFETCH(const QByteArray, code);
        const Folder folder;
        addScript(folder, "a", "fn frame(t, dt) { " + code + " }");
        addScript(folder, "b", "fn frame(t, dt) { this.kept = blob(10 << 20); print(this.kept.len()); }");
        Session run(folder.path(), {"--memory-limit", "16", "--time-limit", "60", "--stuck-limit", "90"});
        run.step();
        VERIFY_LINES(run, "! stop a a/main.rhai:1: *memory*", "b: 10485760");
    }

    void theHoarderStopsAndNotWhoAsks()
    {
        const Folder folder;
        addScript(folder, "hoarder", "fn init() { this.all = blob(14 << 20); }");
        addScript(folder, "modest", "fn frame(t, dt) { this.some = blob(4 << 20); print(\"got it\"); }");
        Session run(folder.path(), {"--memory-limit", "16"});
        run.step(2);
        VERIFY_LINES(run, "! stop hoarder: *memory*", "modest: got it", "modest: got it");
    }

    void rustNeedsConsentAndAKnownVersion()
    {
        const Folder folder;
        addPeer(folder, "peer", "rust");
        Session unasked(folder.path(), {});
        VERIFY_LINES(unasked, "! refused peer: *--allow-native*");
        for (const QByteArray version : {"0", "9"}) {
            qputenv("PEER_API_VERSION", version);
            Session run(folder.path());
            VERIFY_LINES(run, "! refused peer: *API " + version + ",*");
        }
        qputenv("PEER_API_VERSION", "8");
        QCOMPARE(Session(folder.path()).call("peer.echo", "1"), "1");

        folder.write("peer/libpeer.so", builtFile("tests/native/libfirst.so"));
        Session other(folder.path());
        VERIFY_LINES(other, "! refused peer: *oxidizer_init*");
    }

    void oneModHasBothKindsOfCode()
    {
        const Folder folder;
        addScript(folder, "a", "fn frame(t, dt) { print(\"rhai frame\"); }");
        addPeer(folder, "both", "rust");
        folder.write("both/mod.toml", "[oxidizer]\ndll = 'peer'\nscript = 'main.rhai'");
        folder.write("both/main.rhai", "fn init() { save_set(\"chatty\", true); }\n"
                                       "fn reload() { print(call_service(\"both.echo\", save_get(\"starts\", 0))); }");
        Session run(folder.path(), {"--allow-native", "--dt", "0.5"});
        run.step();
        run.reload("both");
        VERIFY_LINES(run, "both: rust frame 0.5 0.5", "a: rhai frame", "both: rust unload", "both: 2");
    }

    void rustGetsNothingFromTheGame()
    {
        const Folder folder;
        addPeer(folder, "peer", "rust");
        Session run(folder.path());
        QCOMPARE(run.call("peer.reflect"), "0");
        QCOMPARE(run.call("peer.reflect"), "0");
        VERIFY_LINES(run, "! error peer: 'get' needs the game*");

        const Outcome asked =
            runMortise({"run", folder.path(), "--allow-native", "--stdin", "--quiet", "--format", "json"},
                       "{\"do\": \"call\", \"name\": \"peer.documents\"}\n");
        const QByteArray reply = asked.out.trimmed().section(u'\n', -1).toUtf8();
        const QString documents = QJsonDocument::fromJson(reply)["value"].toString();
        QVERIFY2(isWithin(documents, QDir::tempPath()) && !isWithin(documents, folder.path()), reply);
        QVERIFY(!QFile::exists(documents));
    }

    void aRustThreadMayPublishAndUnsubscribe()
    {
        const Folder folder;
        addPeer(folder, "peer", "rust");
        addPeer(folder, "witness", "lua");
        Session run(folder.path());
        run.call("peer.listen", "\"peer.sky\"");
        run.call("witness.listen", "\"peer.sky\"");
        VERIFY_CONTAINS(
            run.call("peer.from_thread", "{\"name\":\"peer.sky\",\"value\":{\"kind\":\"Fog\",\"strength\":1}}"),
            "thread of its own");
        run.step(2);
        VERIFY_LINES(run, "witness: Fog 1");
    }
};

MORTISE_TEST(OxidizerRunTest)
#include "OxidizerRunTest.moc"
