#include "Fixtures.h"
#include "change/History.h"
#include "history/Writing.h"
#include "problems/Fixing.h"

#include <QAbstractItemModelTester>
#include <QTreeView>

using namespace mortise;
using namespace mortise::test;

class ProblemsTest : public QObject {
    Q_OBJECT

    const QByteArray misspelt = "function init()\n  Services.tides.levle('Hull')\nend\n";

private slots:
    void itFollowsTheDiskAndJumpsToTheLine()
    {
        const Folder folder = harbour();
        StudioDriver driver(folder.path());
        driver.showPanel(u"problems"_s);
        QVERIFY(shows(driver, u"No errors or warnings"_s));
        auto* list = driver.find<QTreeView>(u"Problem list"_s);
        const QAbstractItemModelTester tester(list->model());

        folder.write(u"ship/main.lua"_s, misspelt);
        QVERIFY(getsRow(list, u"ship/main.lua:2"_s));
        StudioDriver::clickRow(list, StudioDriver::findRow(list, u"unknown-function"_s));
        QVERIFY(showsLine(driver, u"levle"_s));

        folder.write(u"ship/main.lua"_s, "Services.tides.level('Hull')\n");
        QVERIFY(shows(driver, u"No errors or warnings"_s));
    }

    void aFixCanBeUndone()
    {
        const Folder folder = harbour();
        folder.write(u"ship/main.lua"_s, misspelt);
        StudioDriver driver(folder.path());
        driver.showPanel(u"problems"_s);
        auto* list = driver.find<QTreeView>(u"Problem list"_s);
        StudioDriver::clickRow(list, StudioDriver::findRow(list, u"unknown-function"_s));
        driver.click(u"problems.fix"_s);
        QVERIFY(shows(driver, u"No errors or warnings"_s) && driver.settle());
        QCOMPARE(folder.read(u"ship/main.lua"_s), QByteArray(misspelt).replace("levle", "level"));

        driver.click(u"Undo"_s);
        QVERIFY(getsRow(list, u"unknown-function"_s));
        QCOMPARE(folder.read(u"ship/main.lua"_s), misspelt);
    }

    void undoNeverOverwritesALaterEdit()
    {
        const Folder folder = harbour();
        StudioDriver driver(folder.path());
        Change change(u"Rename"_s);
        QVERIFY(change.write(*diskFiles(), folder.path(u"port/main.lua"_s), "-- first\n"));
        QVERIFY(driver.studio().session.apply(change));
        folder.write(u"port/main.lua"_s, "-- second\n");
        driver.find<QAction>(u"edit.undo"_s)->trigger();
        QVERIFY(shows(driver, u"main.lua"_s, u"notices"_s));
        driver.click(u"Forget This Step"_s);
        QVERIFY(shows(driver, u"“Rename” stays as it is."_s, u"notes"_s));
        driver.find<QAction>(u"edit.undo"_s)->trigger();
        QVERIFY(shows(driver, u"no change to undo"_s));
        QCOMPARE(folder.read(u"port/main.lua"_s), "-- second\n");
    }

    void theOfferToUndoMovesNothingAndEndsWithANewerChange()
    {
        const Folder folder = harbour();
        StudioDriver driver(folder.path());
        const auto writing = [&](const QString& name) {
            Change change(name);
            return change.write(folder.path(name), std::nullopt, "text") ? change : Change();
        };
        const QPoint before = driver.find(u"graph"_s)->mapToGlobal(QPoint());
        studio::applyInBackground(driver.window(), writing(u"first.txt"_s));
        QVERIFY(shows(driver, u"Done: first.txt"_s));
        QVERIFY(eventually([&] { return driver.find(u"notes"_s)->height() > 0; }));
        QCOMPARE(driver.find(u"graph"_s)->mapToGlobal(QPoint()), before);
        QVERIFY(History(folder.path()).apply(writing(u"second.txt"_s)));
        QVERIFY(QTest::qWaitFor([&] { return !driver.visibleText().contains(u"Done:"); }, 8000));
    }

    void allSafeFixesAreOneChange()
    {
        const Folder folder = harbour();
        folder.write(u"ship/main.lua"_s, misspelt);
        folder.write(u"port/main.lua"_s, "Services.tides.level('Hull')\n");
        folder.write(u"quay/quay.ulmod"_s, "");
        folder.write(u"quay/main.lua"_s, "Services.tides.level('Hull')\n");
        StudioDriver driver(folder.path());
        driver.showPanel(u"problems"_s);
        driver.click(u"problems.fixAll"_s);
        QVERIFY(shows(driver, u"+MODULE_SERVICES: tides"_s));
        QCOMPARE(folder.read(u"quay/quay.ulmod"_s), "");
        driver.click(u"confirm"_s);
        QVERIFY(shows(driver, u"Done: Apply safe fixes"_s) && driver.settle());
        QCOMPARE(folder.read(u"quay/quay.ulmod"_s), "MODULE_SERVICES: tides\n");
        QCOMPARE(folder.read(u"ship/main.lua"_s), misspelt);

        driver.find<QAction>(u"edit.undo"_s)->trigger();
        QVERIFY(shows(driver, u"Undone"_s));
        QCOMPARE(folder.read(u"quay/quay.ulmod"_s), "");
        QCOMPARE(folder.read(u"port/port.ulmod"_s), "MODULE_VERSION: 2\n");
    }

    void aFixIsRefusedOnceItsTextHasMoved()
    {
        const Folder folder = harbour();
        folder.write(u"ship/main.lua"_s, misspelt);
        const check::AnalysisPtr seen = check::analyse(folder.resolve(), {});
        const Diagnostic finding = *std::ranges::find(seen->diagnostics, u"unknown-function"_s, &Diagnostic::rule);
        QVERIFY(studio::planFixes(*seen, finding, diskFiles(), {}));
        folder.write(u"ship/main.lua"_s, "-- a new first line\n" + misspelt);
        QVERIFY(!studio::planFixes(*seen, finding, diskFiles(), {}));
    }
};

MORTISE_TEST(ProblemsTest)
#include "ProblemsTest.moc"
