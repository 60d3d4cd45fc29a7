#include "Peers.h"

using namespace mortise::test;

/// One scenario, for each pair of languages and in both directions: `from` publishes and calls, and `to` answers.
class LanguagePairsTest : public QObject {
    Q_OBJECT

private slots:
    void scenario_data()
    {
        QTest::addColumn<QString>("from");
        QTest::addColumn<QString>("to");
        for (const auto& [one, other] : {std::pair("lua", "rhai"), {"lua", "cpp"}, {"lua", "rust"}, {"rhai", "rust"}}) {
            QTest::addRow("%s to %s", one, other) << one << other;
            QTest::addRow("%s to %s", other, one) << other << one;
        }
    }

    void scenario()
    {
        QFETCH(const QString, from);
        QFETCH(const QString, to);
        if (from != "cpp" && to != "cpp")
            NEED_RUST();
        const Folder folder;
        addPeer(folder, "from", from);
        addPeer(folder, "to", to);
        addPeer(folder, "witness", "lua");
        Session run(folder.path());
        VERIFY_LINES(run);

        callServices(run, isScript(from));
        sendEvents(run);
        breakTheSubscriber(run, isScript(to));
    }

private:
    static bool isScript(const QString& language) { return language == "lua" || language == "rhai"; }

    static QString ask(Session& run, const QByteArray& name, const QByteArray& value)
    {
        return run.call("from.ask", "{\"name\":\"" + name + "\",\"value\":" + value + "}");
    }

    static void send(Session& run, const QByteArray& topic, const QByteArray& value, bool retained = false)
    {
        run.call("from.send",
                 "{\"name\":\"" + topic + "\",\"value\":" + value + (retained ? ",\"retained\":true}" : "}"));
    }

    static QByteArray weather(const QByteArray& kind) { return "{\"kind\":\"" + kind + "\",\"strength\":3}"; }

    static void callServices(Session& run, bool callerIsScript)
    {
        QCOMPARE(ask(run, "to.add", "{\"a\":2.0,\"b\":3.0}"), "5.0");
        const QByteArray everything = "{\"big\":9223372036854775807,\"empty\":[],\"float\":2.0,\"list\":[1,null,{}],"
                                      "\"small\":0.1,\"text\":\"\xc3\xa9\\n\\\"\",\"yes\":true}";
        QCOMPARE(ask(run, "to.echo", everything), QString(everything));
        VERIFY_CONTAINS(ask(run, "to.fail", "1"), "out of order");
        VERIFY_CONTAINS(ask(run, "to.nothing", "1"), "no mod provides");
        VERIFY_CONTAINS(run.call("from.send", "{\"name\":\"to.sky\",\"value\":1}"), "own");

        const QString backAgain = ask(run, "to.ask", "{\"name\":\"from.echo\",\"value\":7}");
        if (callerIsScript)
            VERIFY_CONTAINS(backAgain, "busy");
        else
            QCOMPARE(backAgain, "7");
        VERIFY_LINES(run);
    }

    static void sendEvents(Session& run)
    {
        send(run, "from.sky", weather("Fog"), true);
        run.step();
        run.call("to.listen", "\"from.sky\"");
        send(run, "from.sky", weather("Rain"));
        send(run, "from.sky", weather("Storm"));
        run.step();
        VERIFY_LINES(run, "to: Fog 3", "to: Rain 3", "to: Storm 3");

        send(run, "from.sky", weather("Unheard"));
        run.call("to.drop", "\"from.sky\"");
        run.step();
        VERIFY_LINES(run);
    }

    /// A script stops, and a library is logged and goes on. Either way the next subscriber gets the event.
    static void breakTheSubscriber(Session& run, bool isScript)
    {
        const QString fault = isScript ? "! stop to to/main.*" : "*to: *";
        run.call("to.trap", "\"from.trap\"");
        run.call("witness.listen", "\"from.trap\"");
        send(run, "from.trap", weather("Hail"));
        send(run, "from.trap", weather("Snow"));
        run.step();
        if (isScript) {
            VERIFY_LINES(run, fault + "trapped*", "witness: Hail 3", "witness: Snow 3");
            VERIFY_CONTAINS(ask(run, "to.echo", "1"), "stopped");
        } else {
            VERIFY_LINES(run, fault + "ed", "witness: Hail 3", fault + "ed", "witness: Snow 3");
        }

        run.reload("to");
        run.call("to.listen", "\"from.odd\"");
        send(run, "from.odd", "5");
        send(run, "from.odd", weather("Clear"));
        run.step();
        if (isScript)
            VERIFY_LINES(run, fault);
        else
            VERIFY_LINES(run, fault + "does not fit*", "to: Clear 3");
    }
};

MORTISE_TEST(LanguagePairsTest)
#include "LanguagePairsTest.moc"
