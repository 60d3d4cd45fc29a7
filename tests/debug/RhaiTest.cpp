#include "Client.h"
#include "support/Folder.h"
#include "support/Paths.h"
#include "support/Test.h"

using namespace mortise;

class RhaiTest : public QObject {
    Q_OBJECT

    const test::Folder m_folder{{"mill/mod.toml", "[oxidizer]\nscript = 'main.rhai'"},
                                {"mill/main.rhai", R"(fn init() { this.sacks = []; }
fn grind(grain) {
    let flour = grain * 2;
    flour
}
fn frame(t, dt) {
    // A sack a frame.
    let sack = #{ flour: grind(this.sacks.len()) };
    this.sacks.push(sack);
    print(sack.flour);
}
fn wait() {
    let on = true;
    while on { }
}
)"}};

private slots:
    void initTestCase()
    {
        if (!test::hasRust())
            QSKIP("The build has no Rhai engine.");
    }

    void breakpointsStepsAndVariables()
    {
        test::Client client({"--debug", m_folder.path()});
        client.breakAt("mill/main.rhai", 7, {{"condition", "this.sacks.len() == 2"}});
        const int step = client.send("step", {{"frames", 4}});
        QCOMPARE(client.run("continue"), "breakpoint mill/main.rhai:8");
        QCOMPARE(client.run("stepIn"), "step mill/main.rhai:3");
        QCOMPARE(client.stack(), QStringList({"grind mill/main.rhai:3", "frame mill/main.rhai:8"}));
        QCOMPARE(client.run("stepOver"), "step mill/main.rhai:4");
        QCOMPARE(client.variables(client.scope("locals")), QStringList({"flour=4", "grain=2"}));
        QCOMPARE(client.run("stepOut"), "step mill/main.rhai:9");
        QCOMPARE(client.run("stepBack"), "step mill/main.rhai:8");
        QCOMPARE(client.run("stepOver"), "step mill/main.rhai:9");
        QCOMPARE(client.look("this.sacks.pop().flour + this.sacks.len()"), "3");
        QCOMPARE(client.look("this.sacks.len()"), "2");
        const int sack = client.ask("look", {{"code", "sack"}})["ref"].toInt();
        QCOMPARE(client.ask("set", {{"ref", sack}, {"name", "flour"}, {"code", "grind(50)"}})["value"], "100");
        client.send("continue");
        QVERIFY(client.waitForReply(step));
        QCOMPARE(client.printed(), QStringList({"0", "2", "100", "6"}));
        QCOMPARE(client.ask("look", {{"mod", "mill"}, {"code", "this.sacks.len()"}})["value"], "4");

        QCOMPARE(client.run("goto", {{"record", client.records.size() - 1}}), "goto mill/main.rhai:10");
        QCOMPARE(client.look("sack.flour"), "100");
    }

    void anEndlessLoopCanBePaused()
    {
        test::Client client({"--debug", "--time-limit=600", m_folder.path()});
        client.breakAt("mill/main.rhai", 14);
        client.send("eval", {{"mod", "mill"}, {"code", "wait()"}});
        client.run("continue");
        client.ask("breakpoints");
        client.ask("continue");
        QCOMPARE(client.run("break"), "pause mill/main.rhai:14");
    }
};

MORTISE_TEST(RhaiTest)
#include "RhaiTest.moc"
