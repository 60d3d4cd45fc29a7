#include "EditorDriver.h"
#include "GraphStage.h"
#include "log/LogPanel.h"
#include "log/LogView.h"
#include "support/Paths.h"
#include "support/Program.h"

#include <QLineEdit>
#include <QListWidget>
#include <QProgressBar>
#include <QTreeWidget>

using namespace mortise;
using namespace mortise::test;
using namespace mortise::studio;

namespace {

/// A port rings its bell every frame, and a ship that hears it asks the sea for the tide.
Folder coast()
{
    return {
        {u"sea/sea.ulmod"_s, "MODULE_PROVIDES: tides\n"},
        {u"sea/Services/tides.ulservice"_s, "return { id = 'tides', impl = 'Sea', functions = {\n"
                                            "  level = { args = { hour = 'int' }, returns = 'int' } } }\n"},
        {u"sea/main.lua"_s, "Sea = {}\nfunction Sea.level(hour)\n  local height = hour * 10\n  return height\nend\n"},
        {u"port/port.ulmod"_s, ""},
        {u"port/main.lua"_s, "local rings = 0\n"
                             "function frame()\n"
                             "  rings = rings + 1\n"
                             "  publish('port.bell', { count = rings })\n"
                             "end\n"},
        {u"ship/ship.ulmod"_s, "MODULE_SERVICES: tides\n"},
        {u"ship/main.lua"_s, "function on_bell(bell)\n"
                             "  local level = Services.tides.level(bell.count)\n"
                             "  print('level ' .. level .. '.')\n"
                             "end\n"
                             "function init() subscribe('port.bell', 'on_bell') print({ crew = 'Ann' }) end\n"},
        {u"ship/Tests/depth.lua"_s, "test('floats', function() end)\n"
                                    "test('sounds the depth', function()\n"
                                    "  local depth = Services.tides.level(2)\n"
                                    "  Test.equal(depth, 21)\n"
                                    "end)\n"}};
}

class DebugDriver : public EditorDriver {
public:
    using EditorDriver::EditorDriver;

    RunController& run() { return studio().run; }
    LogView* log() { return find<LogView>(u"Records"_s); }
    QTreeWidget* values() { return find<QTreeWidget>(u"Values"_s); }

    void clickGutter(const QString& file, int line)
    {
        open(file, line);
        QTest::mouseClick(code().findChild<QWidget*>(u"gutter"_s), Qt::LeftButton, {},
                          {28, code().cursorRect().center().y()});
    }

    /// The lines of the current file that have this icon, or that have a note with this text.
    QList<int> marked(const QString& what)
    {
        QList<int> lines;
        for (const CodeEditor::LineMark& mark : code().lineMarks()) {
            if (mark.icon == what || mark.note.contains(what))
                lines += mark.line;
        }
        return lines;
    }

    /// `where` is the end of a `place`.
    [[nodiscard]] bool pausesAt(const QString& where)
    {
        return eventually([&] {
            return run().debugger().stop() && place().endsWith(where) &&
                   marked(u"here"_s).contains(where.section(u':', -1).toInt());
        });
    }

    [[nodiscard]] bool showsValue(const QString& name, const QString& value)
    {
        return eventually([&] {
            const auto rows = values()->findItems(name, Qt::MatchExactly | Qt::MatchRecursive);
            return values()->isVisible() && !rows.isEmpty() && rows.first()->text(1) == value;
        });
    }

    [[nodiscard]] bool shows(const QString& text)
    {
        return eventually([&] { return visibleText().contains(text); });
    }

    [[nodiscard]] static bool getsRow(const QAbstractItemView* view, const QString& text)
    {
        return eventually([&] { return findRow(view, text).isValid(); });
    }

    void chooseRecord(const QString& text)
    {
        QVERIFY(getsRow(log(), text));
        log()->setFollowing(false);
        clickRow(log(), findRow(log(), text));
        QCoreApplication::processEvents(); // lays out the button for its moment
    }

    void setValue(const QString& name, const QString& code)
    {
        const auto rows = values()->findItems(name, Qt::MatchExactly | Qt::MatchRecursive);
        doubleClickRow(values(), values()->indexFromItem(rows.value(0), 1));
        write(code + u'\n');
    }

    graph::RunMark graphMark(const QString& node)
    {
        return find(u"graph"_s)->findChild<GraphStage*>()->look().runMarks.value(node);
    }
};

} // namespace

class DebuggingTest : public QObject {
    Q_OBJECT

private slots:
    void stopsStepsIntoAProviderAndChangesALocal()
    {
        const Folder folder = coast();
        DebugDriver app(folder.path());
        app.clickGutter(u"ship/main.lua"_s, 2);
        app.press(Qt::Key_F5);
        QVERIFY(app.pausesAt(u"ship/main.lua:2"_s));
        QVERIFY(app.shows(u"Paused at a breakpoint"_s));
        app.press(Qt::Key_F9);
        app.press(Qt::Key_F11);
        QVERIFY(app.pausesAt(u"sea/main.lua:3"_s));
        app.press(Qt::Key_F10);
        QVERIFY(app.pausesAt(u"sea/main.lua:4"_s));
        QVERIFY(app.showsValue(u"height"_s, u"10"_s));
        QVERIFY(app.showsValue(u"count"_s, u"1"_s)); // of the event that caused it
        QCOMPARE(app.graphMark(u"mod:sea"_s).state, graph::RunMark::State::Paused);

        app.click(u"New watch"_s);
        app.write(u"height + 1\n"_s);
        QVERIFY(app.showsValue(u"height + 1"_s, u"11"_s));
        app.setValue(u"height"_s, u"hour + 76"_s);
        QVERIFY(app.showsValue(u"height + 1"_s, u"78"_s));

        auto* stack = app.find<QListWidget>(u"Stack"_s);
        StudioDriver::clickRow(stack, StudioDriver::findRow(stack, u"on_bell"_s));
        QVERIFY(app.pausesAt(u"ship/main.lua:2"_s));
        const QPoint point = app.code().cursorRect(app.code().document()->find(u"bell.co"_s)).center();
        QHelpEvent rest(QEvent::ToolTip, point, app.code().viewport()->mapToGlobal(point));
        QApplication::sendEvent(app.code().viewport(), &rest);
        QVERIFY(app.shows(u"bell.count</b> = 1"_s));
        app.press(Qt::ALT | Qt::Key_8);
        app.write(u"bell.count * 500\n"_s);
        QVERIFY(app.shows(u"→ 500"_s));

        app.press(Qt::Key_F5);
        QVERIFY(app.getsRow(app.log(), u"level 77."_s));
        QVERIFY(app.getsRow(app.log(), u"level 20."_s));
        QVERIFY(app.marked(u"here"_s).isEmpty());
    }

    void anyRecordLeadsToItsMoment()
    {
        const Folder folder = coast();
        DebugDriver app(folder.path());
        app.press(Qt::Key_F5);
        QVERIFY(app.getsRow(app.log(), u"level 90."_s));
        app.click(u"log.clear"_s);
        const qint64 rings = app.run().frame() + 10;
        QVERIFY(app.getsRow(app.log(), u"level %1."_s.arg(10 * (rings + 5))));
        app.chooseRecord(u"level %1."_s.arg(10 * rings));
        app.click(u"log.moment"_s);
        QVERIFY(app.pausesAt(u"ship/main.lua:3"_s));
        QVERIFY(app.showsValue(u"level"_s, QString::number(10 * rings)));
        QVERIFY(app.shows(u"in the past"_s));

        app.press(Qt::CTRL | Qt::Key_F11);
        QVERIFY(eventually([&] { return app.run().debugger().stop() && app.marked(u"here"_s) != QList{3}; }));
        auto* stack = app.find<QListWidget>(u"Stack"_s);
        StudioDriver::doubleClickRow(stack, stack->model()->index(stack->count() - 1, 0));
        QVERIFY(app.pausesAt(u"port/main.lua:4"_s));
        QVERIFY(app.showsValue(u"rings"_s, QString::number(rings)));
        app.clickGutter(u"port/main.lua"_s, 3);
        app.press(Qt::CTRL | Qt::SHIFT | Qt::Key_F11);
        QVERIFY(app.pausesAt(u"port/main.lua:3"_s));
        QVERIFY(app.showsValue(u"rings"_s, QString::number(rings - 1)));

        // A change makes another future.
        app.press(Qt::Key_F9);
        app.setValue(u"rings"_s, u"-50"_s);
        QVERIFY(app.showsValue(u"rings"_s, u"-50"_s));
        QVERIFY(!StudioDriver::findRow(app.log(), u"level %1."_s.arg(10 * (rings + 5))).isValid());
        app.press(Qt::Key_F5);
        QVERIFY(app.getsRow(app.log(), u"level -400."_s));
        app.chooseRecord(u"level -470."_s);
        app.press(Qt::CTRL | Qt::Key_M);
        QVERIFY(app.showsValue(u"level"_s, u"-470"_s));
    }

    void aSavedLogReplaysWithoutItsMods()
    {
        const Folder elsewhere{{u"a/a.ulmod"_s, ""}};
        const QString saved = elsewhere.path(u"saved.jsonl"_s);
        {
            const Folder folder = coast();
            DebugDriver app(folder.path());
            app.press(Qt::Key_F5);
            QVERIFY(app.getsRow(app.log(), u"level 60."_s));
            app.press(Qt::SHIFT | Qt::Key_F5);
            app.chooseRecord(u"level 20."_s);
            app.press(Qt::CTRL | Qt::Key_M);
            QVERIFY(app.showsValue(u"level"_s, u"20"_s));
            QVERIFY(static_cast<LogModel*>(app.log()->model())->store()->save(saved));
        }
        DebugDriver app(elsewhere.path());
        app.drop(sourcePath(u"tests/studio/samples/log-v1.jsonl"_s));
        app.chooseRecord(u"port is open"_s);
        QVERIFY(!app.window().command(u"log.moment"_s)->isEnabled());

        app.drop(saved);
        app.chooseRecord(u"level 40."_s);
        QCOMPARE(app.run().processId(), 0);
        app.click(u"log.moment"_s);
        QVERIFY(app.pausesAt(u"ship/main.lua:3"_s));
        QVERIFY(app.showsValue(u"level"_s, u"40"_s));
        QVERIFY(app.document().isReadOnly() && app.document().bytes().startsWith("function on_bell"));
        app.press(Qt::Key_F5);
        QVERIFY(app.shows(u"the end of its log"_s));
    }

    void aLongReplayShowsProgressAndCanBeCancelled()
    {
        const Folder folder{{u"a/a.ulmod"_s, ""},
                            {u"a/main.lua"_s, "n = 0\nfunction frame()\n  n = n + 1\n  for _ = 1, 1 do end\n"
                                              "  if n == 3000 then print('late') end\nend\n"}};
        const QString saved = folder.path(u"long.jsonl"_s);
        QCOMPARE(runMortise({"run", folder.path(), "--frames=3000", "--record", saved}).exit, 0);
        // The same records, which now take minutes to make.
        folder.write(u"long.jsonl"_s, folder.read(u"long.jsonl"_s).replace("_ = 1, 1 do", "_ = 1, 3000000 do"));
        DebugDriver app(folder.path());
        app.drop(saved);
        app.chooseRecord(u"late"_s);
        app.press(Qt::CTRL | Qt::Key_M);
        QVERIFY(app.shows(u"of 3,000"_s));
        QVERIFY(app.find<QProgressBar>(u"Progress of the replay"_s)->isVisible());
        app.click(u"Cancel the replay"_s);
        QVERIFY(app.shows(u"Paused on request"_s));
        QVERIFY(app.run().frame() < 3000);
    }

    void breakpointsHaveTermsFollowEditsAndAreKept()
    {
        const Folder folder = coast();
        {
            DebugDriver app(folder.path());
            app.open(u"sea/main.lua"_s, 4);
            app.press(Qt::SHIFT | Qt::Key_F9);
            QVERIFY(app.awaitDialog());
            app.write(u"hour == 3\n"_s);
            QVERIFY(app.awaitDialog(false));
            app.open(u"sea/main.lua"_s, 3);
            app.press(Qt::SHIFT | Qt::Key_F9);
            QVERIFY(app.awaitDialog());
            app.write(u"\t\tat hour {hour}\n"_s);
            QVERIFY(app.awaitDialog(false));

            app.open(u"sea/main.lua"_s, 2);
            app.write(u"-- one\n-- two\n"_s);
            QCOMPARE(app.marked(u"breakpoint-if"_s), QList{6});
            QCOMPARE(app.run().debugger().breakpoints().lines.last().line, 4);
            app.press(Qt::CTRL | Qt::Key_S);
            QCOMPARE(app.run().debugger().breakpoints().lines.last().line, 6);
        }
        DebugDriver app(folder.path(), StudioDriver::Settings::Kept);
        app.press(Qt::Key_F5);
        QVERIFY(app.pausesAt(u"sea/main.lua:6"_s));
        QVERIFY(app.showsValue(u"height"_s, u"30"_s));
        QVERIFY(app.getsRow(app.log(), u"at hour 2"_s));
        // Log points take no record's number.
        app.chooseRecord(u"level 20."_s);
        app.press(Qt::CTRL | Qt::Key_M);
        QVERIFY(app.showsValue(u"level"_s, u"20"_s));
    }

    void aNodeOfTheGraphTakesABreakpoint()
    {
        const Folder folder = coast();
        DebugDriver app(folder.path());
        app.window().showSubjectMenu(Subject::topic(u"port.bell"_s), {});
        app.choose(u"Pause When It Is Published"_s);
        QVERIFY(app.graphMark(u"topic:port.bell"_s).hasBreakpoint);
        app.press(Qt::Key_F5);
        QVERIFY(app.pausesAt(u"port/main.lua:4"_s));

        app.click(u"debug.removeAll"_s);
        app.window().showSubjectMenu(Subject::service(u"tides"_s), {});
        app.choose(u"Pause When It Is Called"_s);
        app.press(Qt::Key_F5);
        QVERIFY(app.getsRow(app.find<QListWidget>(u"Stack"_s), u"on_bell"_s));
    }

    void aStoppedModIsMarkedAndItsErrorCanBeRevisited()
    {
        const Folder folder = coast();
        folder.write(u"port/main.lua"_s, "function frame()\n  local rope = 3\n  error('it parts')\nend\n");
        DebugDriver app(folder.path());
        app.open(u"port/main.lua"_s);
        app.press(Qt::Key_F5);
        QVERIFY(eventually([&] { return app.marked(u"port has stopped: it parts"_s) == QList{3}; }));
        QCOMPARE(app.graphMark(u"mod:port"_s).state, graph::RunMark::State::Stopped);
        app.chooseRecord(u"it parts"_s);
        app.press(Qt::CTRL | Qt::Key_M);
        QVERIFY(app.pausesAt(u"port/main.lua:3"_s));
        QVERIFY(app.showsValue(u"rope"_s, u"3"_s));

        auto* breakpoints = app.find<QListWidget>(u"Breakpoints"_s);
        StudioDriver::clickRow(breakpoints, breakpoints->model()->index(0, 0));
        app.press(Qt::Key_Space);
        app.press(Qt::CTRL | Qt::SHIFT | Qt::Key_F5);
        QVERIFY(app.shows(u"Paused on an error"_s));
    }

    void aRecordShowsPrintedTablesAndItsCausesValues()
    {
        const Folder folder = coast();
        DebugDriver app(folder.path());
        app.press(Qt::Key_F5);
        const auto* details = app.find<QTreeWidget>(u"Record details"_s);
        app.chooseRecord(u"table"_s);
        QCOMPARE(StudioDriver::findRow(details, u"crew"_s).siblingAtColumn(1).data(), u"\"Ann\""_s);
        app.chooseRecord(u"level 30."_s);
        QCOMPARE(StudioDriver::findRow(details, u"count"_s).siblingAtColumn(1).data(), u"3"_s);
    }

    void aFailingTestShowsItsLogAndIsRerunOrDebuggedAlone()
    {
        const Folder folder = coast();
        DebugDriver app(folder.path());
        app.press(Qt::CTRL | Qt::Key_T);
        QVERIFY(app.shows(u"Passed: 1. Failed: 1."_s));
        QVERIFY(app.getsRow(app.find<LogView>(u"Records of the test"_s), u"tides.level"_s));
        app.click(u"tests.debug"_s);
        QVERIFY(app.pausesAt(u"ship/Tests/depth.lua:4"_s));
        QVERIFY(app.showsValue(u"depth"_s, u"20"_s));
        app.press(Qt::Key_F5);
        QVERIFY(app.shows(u"The test has failed"_s));

        // Only the selected test runs, or the first would now fail.
        folder.write(u"ship/Tests/depth.lua"_s, "test('floats', error)\ntest('sounds the depth', function() end)\n");
        app.click(u"tests.rerun"_s);
        QVERIFY(app.shows(u"Passed: 2. Failed: 0."_s));
    }

    void aGamesModsHaveNoDebugger()
    {
        const Folder folder{{u"sea/mod.conf"_s, "name = sea\n"}, {u"sea/init.lua"_s, "sea = {}\n"}};
        DebugDriver app(folder.path());
        app.clickGutter(u"sea/init.lua"_s, 1);
        app.press(Qt::Key_F9);
        QVERIFY(app.run().debugger().breakpoints().lines.isEmpty());
        QVERIFY(!app.window().command(u"debug.stepIn"_s)->isEnabled());
    }
};

MORTISE_TEST(DebuggingTest)
#include "DebuggingTest.moc"
