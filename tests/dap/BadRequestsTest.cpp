#include "debug/dap/Adapter.h"
#include "protocol/Framing.h"
#include "support/Folder.h"
#include "support/Program.h"
#include "support/Test.h"

#include <QJsonArray>
#include <QRandomGenerator>

using namespace mortise;
using namespace mortise::test;

namespace {

QJsonObject request(int number, const QString& command, const QJsonObject& arguments = {})
{
    return {{"type", "request"}, {"seq", number}, {"command", command}, {"arguments", arguments}};
}

/// The fields of every request, with values of any type.
QJsonObject anyArguments(QRandomGenerator& random, const QString& file, int depth = 0)
{
    const QJsonArray values{0,     1,   2,  3,   -1,    1 << 30, 2147483647, -2147483647 - 1,
                            1e300, 0.5, "", "n", "n +", file,    true};
    QJsonObject arguments;
    for (const char* key : {"frameId", "variablesReference", "start", "count", "startFrame", "levels", "expression",
                            "context", "name", "value", "path", "line", "condition", "hitCondition", "logMessage"}) {
        if (random.bounded(4) > 0)
            arguments[QLatin1StringView(key)] = values[random.bounded(int(values.size()))];
    }
    if (depth == 0) {
        arguments["source"] = anyArguments(random, file, 1);
        arguments["breakpoints"] = QJsonArray{anyArguments(random, file, 1), 7};
    }
    return arguments;
}

} // namespace

class BadRequestsTest : public QObject {
    Q_OBJECT

private slots:
    void whatIsNoMessageIsPassedOver()
    {
        const Outcome outcome =
            runMortise({"debug"}, "Content-Length: 3\r\n\r\n{{{" + protocol::framed(request(1, "fly")) +
                                      protocol::framed(request(2, "initialize")));
        QCOMPARE(outcome.exit, 0);
        VERIFY_CONTAINS(outcome.out, "does not support the request 'fly'");
        VERIFY_CONTAINS(outcome.out, "\"supportsStepBack\":true");
    }

    void everyRequestGetsOneResponse()
    {
        const Folder folder{{"a/a.ulmod", ""}, {"a/main.lua", "function frame(t)\n  local n = { t }\n  print(n)\nend"}};
        const QString file = folder.path("a/main.lua");
        QList<int> answered;
        int stops = 0;
        dap::Adapter adapter({.send = [&](const QJsonObject& message) {
            if (message["type"] == "response")
                answered += message["request_seq"].toInt();
            stops += message["event"] == "stopped";
        }});
        int sent = 0;
        const auto ask = [&](const QString& command, const QJsonObject& arguments) {
            adapter.receive(request(++sent, command, arguments));
        };
        const QStringList commands{"stackTrace",
                                   "scopes",
                                   "variables",
                                   "setVariable",
                                   "evaluate",
                                   "exceptionInfo",
                                   "setBreakpoints",
                                   "setFunctionBreakpoints",
                                   "setExceptionBreakpoints",
                                   "cancel",
                                   "threads",
                                   "launch"};
        QRandomGenerator random(20);
        const auto askAnything = [&] {
            for (int count = 0; count < 600; ++count)
                ask(commands[random.bounded(int(commands.size()))], anyArguments(random, file));
            return QTest::qWaitFor([&] { return answered.size() >= sent; }, 60'000);
        };

        QVERIFY(askAnything());
        ask("setBreakpoints",
            {{"source", QJsonObject{{"path", file}}}, {"breakpoints", QJsonArray{QJsonObject{{"line", 3}}}}});
        ask("setFunctionBreakpoints", {});
        ask("launch", {{"workspace", folder.path()}});
        ask("configurationDone", {});
        QVERIFY(QTest::qWaitFor([&] { return stops == 1; }, 60'000));
        QVERIFY(askAnything());
        ask("stepBack", {});
        QVERIFY(QTest::qWaitFor([&] { return stops == 2; }, 60'000));

        QList<int> expected(sent);
        std::iota(expected.begin(), expected.end(), 1);
        std::ranges::sort(answered);
        QCOMPARE(answered, expected);
    }
};

MORTISE_TEST(BadRequestsTest)
#include "BadRequestsTest.moc"
