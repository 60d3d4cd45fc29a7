#include "Fixtures.h"
#include "base/Installation.h"
#include "log/LogView.h"

#include <QAbstractItemModelTester>
#include <QApplication>
#include <QComboBox>
#include <QMessageBox>
#include <QProcess>
#include <QTreeView>

using namespace mortise;
using namespace mortise::test;
using State = studio::RunController::State;

class RunningTest : public QObject {
    Q_OBJECT

    static studio::LogView* logOf(StudioDriver& driver) { return driver.find<studio::LogView>(u"Records"_s); }

    static void pick(StudioDriver& driver, const QString& box, const QString& name)
    {
        auto* picker = driver.find<QComboBox>(box);
        QVERIFY(eventually([&] { return picker->count() > 0; }));
        picker->clearFocus();
        picker->setFocus();
        driver.press(Qt::Key_Home);
        for (int tries = picker->count(); tries > 0 && picker->currentText() != name; --tries)
            driver.press(Qt::Key_Down);
        QCOMPARE(picker->currentText(), name);
    }

    /// Clears the console first, so that only this answer shows.
    [[nodiscard]] static bool evaluates(StudioDriver& driver, const QString& mod, const QString& code,
                                        const QString& answer)
    {
        driver.showPanel(u"console"_s);
        driver.click(u"Clear the console"_s);
        pick(driver, u"Mod to evaluate in"_s, mod);
        driver.click(u"Lua code"_s);
        driver.type(code);
        driver.press(Qt::Key_Return);
        return shows(driver, answer, u"console"_s);
    }

private slots:
    void theSampleRunsAndEventsArrive()
    {
        StudioDriver driver(installation::dataPath(u"sample"_s));
        bool pulsed = false;
        connect(&driver.studio().run, &studio::RunController::traffic, this, [&] { pulsed = true; });
        driver.click(u"run.main"_s);
        QVERIFY(getsRow(logOf(driver), u"deliver"_s));
        QVERIFY(eventually([&] { return pulsed && driver.studio().run.frame() > 3; }));
        QVERIFY(driver.studio().run.faults().isEmpty());
        driver.click(u"run.main"_s);
        QCOMPARE(driver.studio().run.state(), State::Paused);
    }

    void aKilledChildLeavesAMessageAndAWorkingRestart()
    {
        const Folder folder = harbour();
        StudioDriver driver(folder.path());
        driver.press(Qt::Key_F5);
        QVERIFY(getsRow(logOf(driver), u"tides.level"_s));
        const qint64 child = driver.studio().run.processId();
        QVERIFY(child > 1);
        QCOMPARE(QProcess::execute(u"sh"_s, {u"-c"_s, u"kill -KILL %1"_s.arg(child)}), 0);
        QVERIFY(shows(driver, u"killed"_s, u"notices"_s));
        QCOMPARE(driver.studio().run.state(), State::Stopped);
        QVERIFY(hasRow(logOf(driver), u"port is open"_s));

        driver.click(u"Restart"_s);
        QVERIFY(reaches(driver, State::Running));
        QVERIFY(driver.studio().run.processId() != child);
        QVERIFY(getsRow(logOf(driver), u"tides.level"_s));
        QVERIFY(!driver.visibleText().contains(u"killed"_s));
    }

    void stopEndsAModThatNeverReturns()
    {
        const Folder folder{{u"a/a.ulmod"_s, "MODULE_VERSION: 1\n"},
                            {u"a/main.lua"_s, "string.find(('a'):rep(60), ('a*'):rep(60) .. 'b')\n"}};
        StudioDriver driver(folder.path());
        driver.press(Qt::Key_F5);
        QVERIFY(eventually([&] { return driver.studio().run.processId() != 0; }));
        driver.press(Qt::SHIFT | Qt::Key_F5);
        QCOMPARE(driver.studio().run.state(), State::Stopped);
        QVERIFY(eventually([&] { return driver.studio().run.processId() == 0; }));
        QCOMPARE(driver.visibleText(driver.find(u"notices"_s)), QString());
    }

    void theLogFiltersAndFollowsACauseToItsLine()
    {
        const Folder folder = harbour();
        StudioDriver driver(folder.path());
        studio::LogView* log = logOf(driver);
        const QAbstractItemModelTester tester(log->model());
        QVERIFY(stepFrames(driver, 3));
        const auto hasRows = [&](int rows) { return eventually([&] { return log->model()->rowCount() == rows; }); };
        pick(driver, u"Filter by mod"_s, u"ship"_s);
        QVERIFY(hasRows(5)); // its start, and two deliveries with their calls
        pick(driver, u"Filter by topic or call"_s, u"port.bell"_s);
        QVERIFY(hasRows(2));
        driver.find<QAction>(u"log.kind.deliver"_s)->trigger();
        QVERIFY(shows(driver, u"No record matches"_s));
        pick(driver, u"Filter by topic or call"_s, u"All topics"_s);
        driver.click(u"Filter records"_s);
        driver.type(u"hull"_s);
        QVERIFY(hasRows(2));

        StudioDriver::clickRow(log, log->model()->index(1, 0));
        QVERIFY(!log->isFollowing());
        auto* record = driver.find<QTreeView>(u"Record details"_s);
        QVERIFY(hasRow(record, u"\"Hull\""_s));
        QVERIFY(hasRow(record, u"deliver port.bell"_s));
        StudioDriver::clickRow(record, StudioDriver::findRow(record, u"publish port.bell"_s));
        QVERIFY(eventually([&] { return hasRow(record, u"count"_s); }));
        QCOMPARE(StudioDriver::findRow(record, u"count"_s).siblingAtColumn(1).data().toString(), u"2"_s);
        driver.click(u"Show the source"_s);
        QVERIFY(showsLine(driver, u"publish('port.bell'"_s));
    }

    void aDroppedLogShowsBesideTheRun()
    {
        const Folder folder = harbour();
        folder.write(u"old.jsonl"_s, "{\"kind\":\"print\",\"frame\":7,\"mod\":\"port\",\"text\":\"long ago\"}\n");
        StudioDriver driver(folder.path());
        QVERIFY(stepFrames(driver, 1));
        driver.drop(folder.path(u"old.jsonl"_s));
        QVERIFY(getsRow(logOf(driver), u"long ago"_s));
        driver.click(u"Back to the run"_s);
        QVERIFY(getsRow(logOf(driver), u"port is open"_s));
    }

    void anotherFolderStartsWithAnEmptyLog()
    {
        const Folder folder = harbour();
        folder.write(u"sea/main.lua"_s, "Sea = { level = rawlen }\nfunction unload() print('farewell') end\n");
        StudioDriver driver(folder.path());
        QVERIFY(stepFrames(driver, 1));
        driver.window().openFolder(folder.path(u"port"_s));
        QVERIFY(eventually([&] { return driver.studio().run.processId() == 0; }));
        QCOMPARE(qobject_cast<studio::LogModel*>(logOf(driver)->model())->store()->size(), 0);
    }

    void theConsoleCallsAServiceFromItsForm()
    {
        const Folder folder = harbour();
        StudioDriver driver(folder.path());
        QVERIFY(stepFrames(driver, 0));
        driver.showPanel(u"console"_s);
        driver.click(u"console.call"_s);
        pick(driver, u"Function to call"_s, u"tides.level"_s);
        driver.press(Qt::Key_Tab);
        driver.type(u"Dover"_s);
        driver.press(Qt::Key_Tab);
        driver.type(u"noon"_s);
        driver.press(Qt::Key_Return);
        QVERIFY(shows(driver, u"'hour' takes int?"_s, u"console"_s));
        driver.press(QKeySequence::SelectAll);
        driver.type(u"12"_s);
        driver.click(u"console.send"_s);
        QVERIFY(shows(driver, u"→ 17"_s, u"console"_s));
        driver.showPanel(u"log"_s);
        QVERIFY(getsRow(logOf(driver), u"\"Dover\"} → 17"_s));
    }

    void theConsoleOffersLiteralsAsChoices()
    {
        const Folder folder{
            {u"m/m.ulmod"_s, "MODULE_PROVIDES: bank"},
            {u"m/Services/b.ulservice"_s,
             "return { id = 'bank', impl = 'B', types = { Kind = [['cash'|'card']] }, functions = { pay = { returns = "
             "'string, table', args = { account = 'int|string', kind = 'Kind', by = '{ kind: Kind }' } } } }"},
            {u"m/main.lua"_s, "B = { pay = function(account, kind, by) return account .. kind, by end }"}};
        StudioDriver driver(folder.path());
        QVERIFY(stepFrames(driver, 0));
        driver.showPanel(u"console"_s);
        driver.click(u"console.call"_s);
        pick(driver, u"Function to call"_s, u"bank.pay"_s);
        driver.press(Qt::Key_Tab);
        driver.type(u"ann"_s);
        driver.press(Qt::Key_Tab);
        driver.press(Qt::Key_Down);
        driver.click(u"console.send"_s);
        QVERIFY(shows(driver, uR"(["anncard",{"kind":"cash"}])"_s, u"console"_s));
    }

    void theConsoleEvaluatesPublishesAndPlays()
    {
        const Folder folder = harbour();
        StudioDriver driver(folder.path());
        QVERIFY(stepFrames(driver, 2));
        QVERIFY(evaluates(driver, u"port"_s, u"rings * 21"_s, u"→ 42"_s));
        QVERIFY(evaluates(driver, u"port"_s, u"print(('ho'):rep(2))"_s, u"hoho"_s));
        QVERIFY(evaluates(driver, u"port"_s, u"error('a' .. 'ground')"_s, u"aground"_s));

        driver.click(u"console.publish"_s);
        pick(driver, u"Topic to publish"_s, u"port.flag"_s);
        driver.click(u"value"_s);
        driver.type(u"green"_s);
        driver.press(Qt::Key_Return);
        QVERIFY(getsRow(logOf(driver), u"port.flag \"green\""_s));

        driver.click(u"console.scene"_s);
        pick(driver, u"Scene to play"_s, u"sound"_s);
        driver.click(u"console.send"_s);
        QVERIFY(getsRow(logOf(driver), u"Whitby"_s));
    }

    void theBusAndSystemsShowTheRun()
    {
        const Folder folder = harbour();
        StudioDriver driver(folder.path());
        QVERIFY(stepFrames(driver, 2));
        driver.showPanel(u"bus"_s);
        const auto* topics = driver.find<QTreeView>(u"Topics"_s);
        const QAbstractItemModelTester tester(topics->model());
        QVERIFY(getsRow(topics, u"\"red\""_s));
        QCOMPARE(StudioDriver::findRow(topics, u"port.bell"_s).siblingAtColumn(1).data().toString(), u"1"_s);
        QVERIFY(getsRow(driver.find<QTreeView>(u"Services"_s), u"sea"_s));

        driver.showPanel(u"systems"_s);
        auto* systems = driver.find<QTreeView>(u"System list"_s);
        QVERIFY(getsRow(systems, u"row"_s));
        StudioDriver::clickRow(systems, systems->model()->index(0, 0));
        QVERIFY(getsRow(driver.find<QTreeView>(u"Hook state"_s), u"starboard"_s));
        driver.press(Qt::Key_Space);
        QVERIFY(eventually([&] { return systems->model()->index(0, 0).data(Qt::CheckStateRole) == Qt::Unchecked; }));
        QVERIFY(stepFrames(driver, 2));
        QVERIFY(evaluates(driver, u"crew"_s, u"strokes"_s, u"→ 2"_s));
    }

    void theRunFollowsSavesAndReloads()
    {
        const Folder folder = harbour();
        StudioDriver driver(folder.path());
        QVERIFY(stepFrames(driver, 1));
        folder.write(
            u"port/main.lua"_s,
            "function frame() error('on the rocks') end\nfunction reload() rings = rings + 1 print('saved') end\n");
        QVERIFY(getsRow(logOf(driver), u"saved"_s));
        driver.studio().session.wrote({folder.path(u"port/main.lua"_s)}); // the same save again
        QVERIFY(evaluates(driver, u"port"_s, u"rings"_s, u"→ 2"_s));
        QVERIFY(stepFrames(driver, 1));
        driver.showPanel(u"costs"_s);
        auto* costs = driver.find<QTreeView>(u"Mod costs"_s);
        QVERIFY(getsRow(costs, u"on the rocks"_s));
        StudioDriver::clickRow(costs, StudioDriver::findRow(costs, u"port"_s));
        QVERIFY(shows(driver, u"on the rocks"_s, u"details"_s));

        driver.click(u"run.coldReload"_s);
        QVERIFY(
            eventually([&] { return !hasRow(costs, u"on the rocks"_s) && driver.studio().run.faults().isEmpty(); }));
        QVERIFY(evaluates(driver, u"port"_s, u"rings == nil"_s, u"→ true"_s));
    }

    void nativeCodeWaitsForConsent()
    {
        const Folder folder{{u"a/a.ulmod"_s, "MODULE_LIBRARY: liba.so\n"}, {u"a/liba.so"_s, "not a library"}};
        StudioDriver driver(folder.path());
        const studio::RunController& run = driver.studio().run;
        const auto answer = [&](const QString& button) {
            driver.studio().run.restart();
            QVERIFY(shows(driver, u"a/liba.so"_s));
            QCOMPARE(run.isLive(), false);
            driver.click(button);
        };
        answer(u"consent.cancel"_s);
        QCOMPARE(run.state(), State::Stopped);
        answer(u"consent.files"_s);
        QCOMPARE(storedConsent().hashes, QStringList{hashOfFile(folder.path(u"a/liba.so"_s))});
        QVERIFY(reaches(driver, State::Running));
        driver.studio().run.restart();
        QVERIFY(reaches(driver, State::Running));

        driver.studio().run.stop();
        folder.write(u"a/liba.so"_s, "rebuilt");
        answer(u"consent.without"_s);
        QVERIFY(eventually([&] { return run.faults().contains(u"a"_s); }));
        driver.find<QAction>(u"run.forgetConsent"_s)->trigger();
        QVERIFY(storedConsent().hashes.isEmpty());
        answer(u"consent.folder"_s);
        QCOMPARE(storedConsent().folders, QStringList{folder.path()});
        QVERIFY(!QFileInfo::exists(folder.path(u".mortise"_s)));
    }
};

MORTISE_TEST(RunningTest)
#include "RunningTest.moc"
