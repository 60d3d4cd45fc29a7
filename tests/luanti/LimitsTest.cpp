#include "Records.h"
#include "runner/RunProcess.h"

using namespace mortise;
using test::Folder;
using test::Records;

namespace {

constexpr int patience = 60'000;

/// A run as the studio drives it.
struct DrivenRun {
    explicit DrivenRun(const QString& path)
    {
        QObject::connect(&process, &RunProcess::received, [this](const std::vector<Record>& records) {
            for (const Record& record : records)
                heard << (toQString(recordKindId(record.kind)) + ' ' + toQString(record.text)).trimmed();
        });
        process.start({path, "--stuck-limit=30"});
    }

    QJsonValue ask(const QJsonObject& command)
    {
        std::optional<QJsonValue> value;
        process.send(command, [&](const Record& reply) { value = reply.value.toQJson(); });
        return QTest::qWaitFor([&] { return value.has_value(); }, patience) ? *value : QJsonValue();
    }

    RunProcess process;
    QStringList heard;
};

/// The processes whose command line names something in `folder`.
int processesIn(const QString& folder)
{
    int count = 0;
    for (const QString& id : QDir("/proc").entryList({"[0-9]*"})) {
        QFile line("/proc/" + id + "/cmdline");
        count += line.open(QIODevice::ReadOnly) && line.readAll().contains(QFile::encodeName(folder + '/'));
    }
    return count;
}

} // namespace

class LimitsTest : public QObject {
    Q_OBJECT

    test::OwnHome m_home;

private slots:
    void endsAModThatNeverReturns_data()
    {
        QTest::addColumn<QByteArray>("code");
        QTest::addColumn<QString>("option");
        QTest::addColumn<QString>("stop");
        QTest::newRow("loading") << QByteArray("while true do end") << "--stuck-limit=1.5"
                                 << "bad bad/init.lua null Mod 'bad' is stuck, so the run ends after 1.5 s.";
        QTest::newRow("flood") << QByteArray("\nminetest.register_globalstep(function() while true do "
                                             "print('x') for _ = 1, 1e5 do os.time() end end end)")
                               << "--stuck-limit=1.5"
                               << "bad bad/init.lua 2 Mod 'bad' is stuck, so the run ends after 1.5 s.";
        QTest::newRow("memory")
            << QByteArray("local t = {} for n = 1, 800 do t[n] = ('x'):rep(2 ^ 20) .. n end "
                          "while t do end")
            << "--memory-limit=1"
            << "bad bad/init.lua null The mods took more than 1 MiB while 'bad' ran, so the run ends.";
    }

    void endsAModThatNeverReturns()
    {
        QFETCH(QByteArray, code);
        QFETCH(QString, option);
        const Folder mods{{"bad/init.lua", code}};
        const Records run(mods.path(), {option});
        QTEST(run.fields("stop", {"mod", "file", "line", "message"}).join('\n'), "stop");
        QCOMPARE(run.outcome.exit, 1);
    }

    void aModMayTakeLongerToFinishTheStart()
    {
        const Folder mods{{"index/init.lua", "local function burn(seconds)\n"
                                             "  local stop = minetest.get_us_time() + seconds * 1e6\n"
                                             "  while minetest.get_us_time() < stop do end\n"
                                             "end\n"
                                             "minetest.after(0, function() burn(1.5) print('indexed') end)\n"
                                             "minetest.register_globalstep(function() burn(0.2) end)"}};
        const Records run(mods.path(), {"--stuck-limit=1", "--frames=1"});
        QVERIFY(run.fields("print", {"text"}).contains("indexed"));
        QCOMPARE(run.outcome.exit, 0);
    }

    void savingRestartsAlsoAfterACrash()
    {
        const Folder mods{{"a/init.lua", "error('first')"}, {"notes.txt", ""}};
        DrivenRun run(mods.path());
        QCOMPARE(run.ask({{"do", "step"}})["ended"], true);
        QCOMPARE(run.heard.filter("stop"), QStringList("stop a/init.lua:1: first"));

        mods.write("a/init.lua", "print('second')");
        run.ask({{"do", "refresh"}, {"paths", QJsonArray{mods.path("a/init.lua")}}});
        QVERIFY(run.heard.contains("print second"));
        QCOMPARE(run.ask({{"do", "step"}})["frame"], 1);

        run.ask({{"do", "refresh"}, {"paths", QJsonArray{mods.path("notes.txt")}}});
        QCOMPARE(run.heard.count("reload"), 1);
    }

    void aNewAddOnWaitsUntilTheWorldEnablesIt()
    {
        const test::World world({{"games/g/mods/a/init.lua", ""}});
        DrivenRun run(world.path());
        run.ask({{"do", "step"}});
        world.write("mods/b/init.lua", "");
        run.ask({{"do", "refresh"}, {"paths", QJsonArray{world.home.path(".minetest/mods/b")}}});
        QCOMPARE(run.ask({{"do", "inspect"}})["mods"].toArray().size(), 1);
        QVERIFY(!run.heard.contains("reload"));
    }

    void aKilledRunLeavesNoServer()
    {
        const Folder mods{{"a/init.lua", "minetest.register_globalstep(function() print('in') while true do end end)"}};
        const Folder temporary;
        const QByteArray before = qgetenv("TMPDIR");
        qputenv("TMPDIR", QFile::encodeName(temporary.path()));
        auto run = std::make_unique<DrivenRun>(mods.path());
        before.isEmpty() ? qunsetenv("TMPDIR") : qputenv("TMPDIR", before);
        run->process.send({{"do", "step"}});
        QTRY_VERIFY_WITH_TIMEOUT(run->heard.contains("print in"), patience);
        QCOMPARE(processesIn(temporary.path()), 1);
        run.reset();
        QTRY_COMPARE_WITH_TIMEOUT(processesIn(temporary.path()), 0, patience);
    }
};

MORTISE_TEST(LimitsTest)
#include "LimitsTest.moc"
