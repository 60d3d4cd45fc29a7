#include "StudioDriver.h"

using namespace mortise::test;

class TestsPanelTest : public QObject {
    Q_OBJECT

private slots:
    void aFailureLeadsToItsLine()
    {
        const Folder folder{
            {"a/a.ulmod", ""},
            {"a/Tests/t.lua", "test('fine', function() end)\ntest('sums', function()\nTest.equal(1, 2)\nend)"}};
        StudioDriver driver(folder.path());
        driver.press(Qt::CTRL | Qt::Key_T);
        QVERIFY(eventually([&] { return driver.visibleText().contains("Passed: 1. Failed: 1."); }));
        auto* list = driver.find<QTreeView>("Test results");
        QCOMPARE(StudioDriver::findRow(list, "sums").row(), 0);

        mortise::Location shown;
        connect(&driver.studio().selection, &mortise::studio::Selection::showRequested,
                [&](const auto& at) { shown = at; });
        StudioDriver::doubleClickRow(list, StudioDriver::findRow(list, "sums"));
        QCOMPARE(shown.file, folder.path("a/Tests/t.lua"));
        QCOMPARE(shown.range.start.line, 3);
    }
};

MORTISE_TEST(TestsPanelTest)
#include "TestsPanelTest.moc"
