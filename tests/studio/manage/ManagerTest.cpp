#include "Fixtures.h"
#include "Player.h"

#include <QMenu>

using namespace mortise;
using namespace mortise::test;

namespace {

void writeHarbour(const Folder& folder)
{
    writeMod(folder, u"boat"_s, "MODULE_SERVICES: tides");
    writeMod(folder, u"pond"_s, {}, {u"tides:1"_s});
    writeMod(folder, u"sea"_s, {}, {u"tides:2"_s});
}

} // namespace

class ManagerTest : public QObject {
    Q_OBJECT

private slots:
    void init() { QTest::failOnWarning(QRegularExpression(u"qrc:|QML"_s)); }

    void choosingAProviderAndUndoingIt()
    {
        const Folder folder;
        writeHarbour(folder);
        Player player(folder);
        VERIFY_CONTAINS(player.visibleText(), u"Until you choose, sea is used.");
        player.clickAndWait(u"choices.choose"_s);
        player.pick(u"pond"_s);
        QCOMPARE(player.provider(), u"pond"_s);
        QCOMPARE(runMortise({u"resolve"_s, folder.path(), u"--format=json"_s}).json()[u"providers"][u"tides"],
                 u"pond"_s);

        VERIFY_CONTAINS(player.visibleText(), u"No enabled mod needs sea now.");
        player.clickButtonWithText(u"Turn Off 1"_s);
        QVERIFY(eventually([&] { return player.shown() == u"boat pond"; }));
        player.undo();
        QCOMPARE(player.shown(), u"boat pond sea"_s);
        player.undo();
        QCOMPARE(player.provider(), u"sea"_s);
        QVERIFY(!QFile::exists(folder.path(u".mortise/profiles"_s)));
    }

    void theKeyboardReachesTheChooser()
    {
        const Folder folder;
        writeHarbour(folder);
        Player player(folder);
        player.press(Qt::CTRL | Qt::Key_K);
        player.type(u"choose a provider"_s);
        player.press(Qt::Key_Return);
        QVERIFY(eventually([&] { return player.window().findChild<QWidget*>(u"chooser"_s) != nullptr; }));
        player.pick(u"pond"_s);
        QCOMPARE(player.provider(), u"pond"_s);
    }

    void installingADroppedArchiveGoesThroughTheChooser()
    {
        const Folder folder;
        const Folder downloads;
        writeMod(folder, u"boat"_s, "MODULE_SERVICES: tides");
        writeMod(folder, u"sea"_s, {}, {u"tides:2"_s});
        writeArchive(downloads.path(u"pond.zip"_s),
                     {{"x/pond/pond.ulmod", "MODULE_PROVIDES: tides\nMODULE_VERSION: <b>1"},
                      {"x/pond/Services/tides.ulservice", "return { id = 'tides', functions = {} }"}});
        Player player(folder);
        player.drop(downloads.path(u"pond.zip"_s));
        VERIFY_CONTAINS(player.visibleText(player.find(u"preview"_s)), u"Version <b>1.");
        QVERIFY(!QFile::exists(folder.path(u"pond"_s)));
        player.clickAndWait(u"Compare…"_s);
        player.pick(u"pond"_s);
        player.clickAndWait(u"confirm"_s);
        QCOMPARE(player.shown(), u"boat pond sea"_s);
        QCOMPARE(player.provider(), u"pond"_s);
        player.undo();
        QCOMPARE(player.shown(), u"boat sea"_s);
        QVERIFY(!QFile::exists(folder.path(u"pond"_s)));
    }

    void quickTogglesAllCountAndSideEffectsArePreviewed()
    {
        const Folder folder;
        writeHarbour(folder);
        writeMod(folder, u"kite"_s);
        Player player(folder);
        player.toggle(u"kite"_s);
        player.toggle(u"pond"_s);
        QCOMPARE(player.shown(), u"boat sea"_s);
        player.toggle(u"sea"_s);
        QCOMPARE(player.shown(), u"boat sea"_s);
        VERIFY_CONTAINS(player.visibleText(player.find(u"preview"_s)), u"It requires the service 'tides'");
        player.clickAndWait(u"confirm"_s);
        QCOMPARE(player.shown(), QString());
        QCOMPARE(loading(folder.path()), QString());
    }

    void searchingSelectingAndFixing()
    {
        const Folder folder;
        writeHarbour(folder);
        manage(folder, u"disable pond sea"_s);
        writeMod(folder, u"ferry"_s, "MODULE_SERVICES: tides >= 2");
        Player player(folder);
        player.clickAndWait(u"problems.fix"_s);
        player.clickAndWait(u"confirm"_s);
        QCOMPARE(player.shown(), u"ferry sea"_s);
        Player::clickRow(player.list(), Player::findRow(player.list(), u"sea"_s));
        VERIFY_CONTAINS(player.visibleText(), u"ferry → sea");

        player.window().activateWindow();
        QVERIFY(QTest::qWaitForWindowActive(&player.window()));
        player.click(u"Search mods"_s);
        player.type(u"tides"_s);
        QCOMPARE(player.list()->model()->rowCount(), 2);
        player.list()->setFocus();
        player.press(QKeySequence::SelectAll);
        player.press(Qt::Key_Space);
        QVERIFY(player.settle());
        player.clickAndWait(u"confirm"_s);
        QCOMPARE(player.shown(), u"ferry pond sea"_s);
    }

    void followsTheCommandLineAndSwitchesProfiles()
    {
        const Folder folder;
        writeHarbour(folder);
        Player player(folder);
        manage(folder, u"disable pond"_s);
        QVERIFY(eventually([&] { return player.shown() == u"boat sea"; }));
        manage(folder, u"profile create none"_s);
        player.click(u"The active profile"_s);
        auto* menu = player.find<QMenu>(u"profiles"_s);
        player.pickEntry(menu, menu->actions().at(1));
        QCOMPARE(player.shown(), QString());
        VERIFY_CONTAINS(manage(folder, u"profile"_s).out, u"* none");

        folder.write(u".mortise/profiles/none.json"_s, "{");
        QVERIFY(eventually([&] { return player.visibleText().contains(u"none.json.damaged-1"); }));
        QCOMPARE(player.shown(), QString());
    }

    void applyingShowsWhatTheGameChanged()
    {
        const Folder folder{{u"a/init.lua"_s, ""}};
        const Folder game{{u"world.mt"_s, "gameid = g\n"}};
        manage(folder, u"enable a"_s);
        manage(folder, u"apply --to "_s + game.path());
        game.write(u"world.mt"_s, "gameid = g\nload_mod_a = false\n");
        Player player(folder);
        QTest::mouseClick(player.find<QToolButton>(u"mods.apply"_s), Qt::LeftButton);
        QVERIFY(player.settle());
        VERIFY_CONTAINS(player.visibleText(player.find(u"preview"_s)), u"The game has changed its list");
        player.clickAndWait(u"confirm"_s);
        QCOMPARE(game.read(u"world.mt"_s), "gameid = g\nload_mod_a = true\n");
    }

    void bisectingByHandAndByRunning()
    {
        const Folder folder{{u"c/main.lua"_s, "error('boom')"}};
        for (const QString& id : {u"a"_s, u"b"_s, u"c"_s, u"d"_s})
            writeMod(folder, id);
        Player player(folder);
        QTest::mouseClick(player.find<QToolButton>(u"mods.bisect"_s), Qt::LeftButton);
        player.clickAndWait(u"confirm"_s);
        QCOMPARE(player.shown(), u"a"_s);
        player.clickAndWait(u"bisect.good"_s);
        QCOMPARE(player.shown(), u"a b"_s);
        player.clickAndWait(u"bisect.cancel"_s);
        QCOMPARE(player.shown(), u"a b c d"_s);

        QTest::mouseClick(player.find<QToolButton>(u"mods.bisect"_s), Qt::LeftButton);
        QTest::mouseClick(player.find(u"bisect.byRun"_s), Qt::LeftButton, {}, {8, 8});
        player.clickAndWait(u"confirm"_s);
        VERIFY_CONTAINS(player.visibleText(), u"The fault comes from 'c'.");
        QCOMPARE(player.shown(), u"a b c d"_s);
    }
};

MORTISE_TEST(ManagerTest)
#include "ManagerTest.moc"
