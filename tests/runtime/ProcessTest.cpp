#include "Run.h"
#include "runner/ChildProcess.h"
#include "runner/RunProcess.h"
#include "support/Program.h"
#include "support/Test.h"

#include <QSaveFile>
#include <QThread>

using namespace mortise;

namespace {

constexpr int patience = 30'000;

struct Child {
    explicit Child(const QStringList& arguments)
    {
        QObject::connect(&process, &RunProcess::received, [this](const std::vector<Record>& records) {
            for (const Record& record : records) {
                if (!record.text.empty())
                    texts << toQString(record.text);
            }
        });
        QObject::connect(&process, &RunProcess::ended, [this](const QString& message) { ending = message; });
        process.start(arguments);
    }

    /// Whether it succeeded.
    bool step(int frames = 1)
    {
        std::optional<bool> ok;
        process.send({{"do", "step"}, {"frames", frames}}, [&](const Record& reply) { ok = reply.ok; });
        return QTest::qWaitFor([&] { return ok.has_value(); }, patience) && *ok;
    }
    bool stepUntil(const QString& text)
    {
        const QDeadlineTimer deadline(patience);
        while (!texts.contains(text) && !deadline.hasExpired() && step()) {
        }
        return texts.contains(text);
    }
    bool waitForEnd()
    {
        return QTest::qWaitFor([&] { return ending.has_value(); }, patience);
    }

    RunProcess process;
    QStringList texts;
    std::optional<QString> ending;
};

} // namespace

class ProcessTest : public QObject {
    Q_OBJECT

private slots:
    void stepsAndUnloads()
    {
        const test::Folder folder{
            {"a/a.ulmod", ""},
            {"a/main.lua", "function frame() print(('x'):rep(200000)) end function unload() print('bye') end"}};
        Child child({folder.path()});
        QVERIFY(child.step(3));
        QCOMPARE(child.texts, QStringList(3, QString(200'000, 'x')));
        child.process.stop();
        QVERIFY(child.waitForEnd());
        QCOMPARE(*child.ending, "");
        QCOMPARE(child.texts.last(), "bye");
        QVERIFY(!child.step());
    }

    void eachReplyFindsItsCommand()
    {
        const test::Folder folder{{"a/a.ulmod", ""}, {"a/main.lua", ""}};
        Child child({folder.path()});
        QStringList replies;
        for (const QByteArray json : {R"({"do":"step","id":3})", "{}", "", R"({"do":"step"})"})
            child.process.sendJson(json,
                                   [&](const Record& reply) { replies << u"%1 %2"_s.arg(reply.id).arg(reply.ok); });
        QVERIFY(child.step());
        QCOMPARE(replies, QStringList({"1 1", "0 0", "0 0", "4 1"}));
    }

    void aShellCommandTakesWhatItStartedAlong()
    {
        ChildProcess shell;
        shell.startShell("sleep 300 & echo $!; wait");
        QVERIFY(shell.waitForReadyRead(patience));
        const QString program = "/proc/" + QString::fromUtf8(shell.readLine().trimmed()) + "/exe";
        QVERIFY(QFileInfo::exists(program));
        shell.end();
        QVERIFY(QTest::qWaitFor([&] { return !QFileInfo::exists(program); }, patience));
    }

    void stopWorksOnAModThatSpins()
    {
        const test::Folder folder{{"a/a.ulmod", ""}, {"a/main.lua", "while true do end"}};
        Child child({folder.path(), "--time-limit=1000"});
        child.process.stop();
        QVERIFY(child.waitForEnd());
    }

    void saysWhyTheChildEnded()
    {
        Child missing({"/no/such/folder"});
        QVERIFY(!missing.step());
        QVERIFY(missing.waitForEnd());
        VERIFY_CONTAINS(*missing.ending, "/no/such/folder");
    }

    void theChildDiesWithItsParent()
    {
        const test::Folder folder{{"a/a.ulmod", ""}, {"a/main.lua", ""}};
        std::unique_ptr<Child> child;
        bool started = false;
        const std::unique_ptr<QThread> parent(QThread::create([&] {
            child = std::make_unique<Child>(QStringList{folder.path()});
            started = child->step(0);
            child->process.moveToThread(thread());
        }));
        parent->start();
        parent->wait();
        QVERIFY(started);
        QVERIFY(child->waitForEnd());
        VERIFY_CONTAINS(*child->ending, "killed");
    }

    void watchFollowsLinkedFiles()
    {
        const test::Folder folder{{"mods/a/a.ulmod", ""},
                                  {"mods/a/main.lua", "require('lib.word')"},
                                  {"mods/a/lib/readme.txt", ""},
                                  {"elsewhere/word.lua", "print('first')"}};
        QVERIFY(QFile::link(folder.path("elsewhere/word.lua"), folder.path("mods/a/lib/word.lua")));
        Child child({folder.path("mods"), "--watch"});
        QVERIFY(child.stepUntil("first"));
        folder.write("elsewhere/word.lua", "print('second')");
        QVERIFY(child.stepUntil("second"));
    }

    void watchFollowsEveryWayOfSaving()
    {
        const test::Folder folder{{"a/a.ulmod", ""}, {"a/main.lua", "print('first')"}};
        Child child({folder.path(), "--watch"});
        QVERIFY(child.stepUntil("first"));
        for (const QByteArray word : {"renamed", "renamed again"}) {
            QSaveFile renamed(folder.path("a/main.lua"));
            QVERIFY(renamed.open(QIODevice::WriteOnly));
            renamed.write("print('" + word + "')");
            QVERIFY(renamed.commit());
            QVERIFY(child.stepUntil(word));
        }
        folder.write("a/main.lua", "print('truncated')");
        QVERIFY(child.stepUntil("truncated"));

        QFile slow(folder.path("a/main.lua"));
        QVERIFY(slow.open(QIODevice::WriteOnly | QIODevice::Unbuffered));
        slow.write("print('slo");
        QTest::qWait(300);
        QVERIFY(child.step());
        slow.write("wly')");
        slow.close();
        QVERIFY(child.stepUntil("slowly"));

        folder.write("b/main.lua", "print('new mod')");
        folder.write("b/b.ulmod", "");
        QVERIFY(child.stepUntil("new mod"));
        QCOMPARE(child.texts, QStringList({"first", "renamed", "renamed again", "truncated", "slowly", "new mod"}));
    }

    void textIsForPeople()
    {
        const test::Folder folder{
            {"a/a.ulmod", ""},
            {"a/main.lua", "function frame()\n  print('\\27[2J')\n  publish('a.t', 1)\n  error('boom')\nend"}};
        const test::Outcome outcome = test::runMortise({"run", folder.path()});
        QCOMPARE(outcome.exit, 1);
        VERIFY_CONTAINS(outcome.out, "    1  a  publish  a.t 1\n    1  a  stop     a/main.lua:4: boom\n");
        VERIFY_CONTAINS(outcome.out, "stack traceback:");
        QVERIFY(!outcome.out.contains('\x1B'));
        QVERIFY(!test::runMortise({"run", folder.path(), "--quiet"}).out.contains("publish"));
        QCOMPARE(test::runMortise({"run", folder.path(), "--frames=0"}).exit, 0);
    }
};

MORTISE_TEST(ProcessTest)
#include "ProcessTest.moc"
