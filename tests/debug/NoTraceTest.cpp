#include "Client.h"
#include "support/Folder.h"
#include "support/Program.h"
#include "support/Test.h"

#include <QRandomGenerator>

using namespace mortise;

namespace {

/// Each frame prints addresses, the order of object keys, the size of the heap and what was collected, so that a single
/// allocation of the debugger's would show.
const QByteArray sensitiveCode = R"(local version = VERSION
Seen = Seen or setmetatable({}, { __mode = "k" })
local function nest(depth, ...)
  if depth == 0 then
    return tostring({ ... })
  end
  return (nest(depth - 1, depth, ...))
end
local function order()
  local keys, text = {}, ""
  for i = 1, 6 do
    keys[{}] = i
  end
  for _, i in pairs(keys) do
    text = text .. i
  end
  return text
end
local walker = coroutine.wrap(function()
  while true do
    local inner = coroutine.wrap(nest)
    coroutine.yield(inner(math.random(4)))
  end
end)
local function tick()
  local turns, setTurns = useState(0)
  setTurns(turns + 1)
  for _, event in useEvent("a.made") do
    print(turns, event)
  end
end
Connection = RunService.Heartbeat:Connect((loop:scheduleSystem(tick)))
function frame(t)
  for i = 1, 12 do
    Seen[setmetatable({ ("x"):rep(9000) }, i == 1 and { __gc = function() print("gone", t) end } or nil)] = i
  end
  local ok, sum = pcall(Services.sums.add, math.random(9), version)
  print(order(), walker(), nest(20), ok, sum, collectgarbage("count"), (select(2, next(Seen))))
  publish("a.made", { t = t, echo = call_service("b.echo", { order() }) })
end
)";

const QByteArray providerCode = R"(Sums = {}
function Sums.add(a, b)
  if a == 1 then
    error("one")
  end
  return a + b
end
function echo(value)
  return { value, tostring(value) }
end
function on_made(event)
  print(event, function() end)
end
provide("b.echo", "echo")
subscribe("a.made", "on_made")
)";

/// Does random things with the debugger, none of which is meant to change the run.
class Meddler {
public:
    Meddler(test::Client& client, quint32 seed) : m_client(client), m_random(seed) {}

    /// Until the command has its reply.
    void accompany(int command)
    {
        for (int stops = 0; !m_client.waitForReply(command); ++stops) {
            ++stopsByReason[m_client.stop["reason"].toString()];
            lookAround();
            if (stops > 8) {
                m_client.ask("breakpoints");
                m_client.send("continue");
            } else {
                moveOn();
            }
        }
    }

    void setBreakpoints()
    {
        QJsonArray lines;
        for (int count = pick(4); count > 0; --count) {
            const bool isInA = pick(3) > 0;
            QJsonObject line{{"file", isInA ? "a/main.lua" : "b/main.lua"}, {"line", 1 + pick(isInA ? 40 : 13)}};
            const QJsonObject extras[] = {
                {}, {}, {{"hits", 3}}, {{"condition", "(i or 2) % 2 == 0"}}, {{"log", "{keys} {Seen} {'new' .. 1}"}}};
            const QJsonObject& extra = extras[pick(5)];
            for (auto field = extra.begin(); field != extra.end(); ++field)
                line.insert(field.key(), field.value());
            lines += line;
        }
        const QJsonArray bus = pick(3) ? QJsonArray() : QJsonArray{QJsonObject{{"mod", "b"}}};
        m_client.ask("breakpoints", {{"lines", lines}, {"bus", bus}, {"errors", true}});
    }

    QMap<QString, int> stopsByReason;

private:
    int pick(int count) { return m_random.bounded(count); }

    void lookAround()
    {
        const QJsonArray frames = m_client.ask("stack")["frames"].toArray();
        const int frame = pick(int(frames.size()) + 1);
        const QJsonArray scopes = frames.at(frame)["scopes"].toArray();
        for (int reference = scopes.at(pick(4))["ref"].toInt(), depth = 0; reference && depth < 3; ++depth) {
            const QJsonArray children = m_client.ask("variables", {{"ref", reference}}).toArray();
            reference = children.at(pick(int(children.size()) + 1))["ref"].toInt();
        }
        const char* expressions[] = {"Seen", "unheardOf.key", "tostring(keys) .. ('y'):rep(99)", "nest(1)", "{ t }"};
        m_client.look(expressions[pick(5)], frame);
        m_client.ask("inspect");
    }

    void moveOn()
    {
        if (pick(3) == 0)
            setBreakpoints();
        const char* verbs[] = {"continue", "continue", "stepIn",   "stepIn",          "stepOver",
                               "stepOut",  "stepBack", "stepBack", "reverseContinue", "goto"};
        m_client.send(verbs[pick(10)], {{"record", 1 + pick(std::max(1, int(m_client.records.size())))}});
    }

    test::Client& m_client;
    QRandomGenerator m_random;
};

} // namespace

class NoTraceTest : public QObject {
    Q_OBJECT

    /// Frames, commands and hot reloads, picked by the seed. `await` lets each of them end.
    static void play(const test::Folder& folder, test::Client& client, quint32 seed, const auto& await)
    {
        QRandomGenerator random(seed);
        for (int turn = 1; turn <= 8; ++turn) {
            await(client.send("step", {{"frames", random.bounded(1, 4)}}));
            if (turn % 3 == 0) {
                writeVersion(folder, turn);
                await(client.send("reload", {{"mod", "a"}, {"cold", random.bounded(4) == 0}}));
            } else if (random.bounded(3) == 0) {
                await(client.send("eval", {{"mod", "b"}, {"code", "on_made({})"}}));
            }
        }
    }

    static void writeVersion(const test::Folder& folder, int version)
    {
        folder.write("a/main.lua", QByteArray(sensitiveCode).replace("VERSION", QByteArray::number(version)));
    }

private slots:
    void theDebuggerLeavesNoTrace_data()
    {
        QTest::addColumn<quint32>("seed");
        const int seeds = std::max(4, qEnvironmentVariableIntValue("MORTISE_SEEDS"));
        for (int seed = 1; seed <= seeds; ++seed)
            QTest::addRow("seed %d", seed) << quint32(seed);
    }
    void theDebuggerLeavesNoTrace()
    {
        QFETCH(quint32, seed);
        const test::Folder folder{{"a/a.ulmod", "MODULE_SERVICES: sums"},
                                  {"b/b.ulmod", "MODULE_PROVIDES: sums"},
                                  {"b/Services/sums.ulservice", R"(return { id = "sums", impl = "Sums", functions = {
                                       add = { args = { a = "int", b = "int" }, returns = "int" } } })"},
                                  {"b/main.lua", providerCode}};
        const QStringList options{folder.path(), u"--seed=%1"_s.arg(seed), "--time-limit=60"};
        writeVersion(folder, 0);
        test::Client plain(options);
        play(folder, plain, seed, [&](int command) { plain.waitForReply(command); });
        QCOMPARE(plain.finish(), 0);
        VERIFY_CONTAINS(plain.printed().join(' '), "gone");

        writeVersion(folder, 0);
        const QTemporaryDir scratch;
        const QString log = scratch.filePath("run.jsonl");
        test::Client debugged(options + QStringList{"--debug", "--record", log});
        Meddler meddler(debugged, seed);
        debugged.send("stepIn");
        play(folder, debugged, seed, [&](int command) {
            meddler.accompany(command);
            meddler.setBreakpoints();
            debugged.send("stepIn");
        });
        // The last step is still waiting for a line.
        debugged.ask("continue");
        const int exit = debugged.finish();
        for (const QJsonObject& stop : debugged.noticesOf("stopped"))
            QVERIFY2(stop["reason"] != "departed", qPrintable(stop["message"].toString()));
        QVERIFY(meddler.stopsByReason["step"] > 5);
        QCOMPARE(debugged.records, plain.records);
        QCOMPARE(exit, 0);

        QVERIFY(QDir(folder.path()).removeRecursively());
        const test::Outcome replayed = test::runMortise({"run", "--replay", log, "--format=json", "--time-limit=60"});
        QCOMPARE(replayed.err, "");
        QCOMPARE(replayed.out, plain.records.join());
    }
};

MORTISE_TEST(NoTraceTest)
#include "NoTraceTest.moc"
