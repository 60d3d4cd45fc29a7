#include "Fixtures.h"
#include "Player.h"
#include "platform/ZipArchive.h"
#include "support/LuantiServer.h"

#include <QBuffer>
#include <QCheckBox>
#include <QDialogButtonBox>
#include <QFileDialog>
#include <QTimer>

using namespace mortise;
using namespace mortise::test;
using studio::CardDelegate;

namespace {

QByteArray png(const QColor& colour)
{
    QImage image(30, 20, QImage::Format_RGB32);
    image.fill(colour);
    QBuffer buffer;
    image.save(&buffer, "png");
    return buffer.data();
}

/// A home folder with a game, a world, and the zips of a pack and of what it needs. It is the home while it lives.
class Home : public Folder {
public:
    Home()
    {
        write(".minetest/games/isle/game.conf", "title = Isle Game\n");
        write(".minetest/games/isle/mods/default/mod.conf", "name = default\n");
        write(".minetest/games/isle/mods/default/init.lua", "");
        write(".minetest/worlds/home/world.mt", "gameid = isle\nworld_name = My <b>home\n");
        write(".minetest/minetest.conf", "mg_name = singlenode\n");
        QDir().mkpath(path("Downloads"));
        writeArchive(zip("machines"),
                     {{"machines-master/modpack.conf", "name = machines\ndescription = Wires and furnaces\n"},
                      {"machines-master/power/mod.conf", "name = power\ndepends = default, tubes, ores, parts\n"},
                      {"machines-master/power/init.lua", "assert(tubes and ores and parts)"},
                      {"machines-master/power/screenshot.png", png(Qt::red)},
                      {"machines-master/ores/mod.conf", "name = ores\ndepends = default\n"},
                      {"machines-master/ores/init.lua", "ores = {}"},
                      {"machines-master/chests/mod.conf", "name = chests\ndepends = parts\n"},
                      {"machines-master/chests/init.lua", ""}});
        writeArchive(zip("tubes"), {{"tubes-master/mod.conf", "name = tubes\ndepends = default, parts\n"},
                                    {"tubes-master/init.lua", "tubes = {}"}});
        writeArchive(zip("parts"), {{"parts/mod.conf", "name = parts\n"}, {"parts/init.lua", "parts = {}"}});

        // The game's own client needs a screen, so a script stands in for it.
        setClient("echo \"$@\" > \"$HOME/played\"");
        qputenv("HOME", path().toUtf8());
        qputenv("PATH", path("bin").toUtf8() + ':' + m_path);
    }

    ~Home()
    {
        qputenv("HOME", m_home);
        qputenv("PATH", m_path);
    }

    QString world() const { return path(".minetest/worlds/home"); }
    QString zip(const QString& name) const { return path("Downloads/" + name + ".zip"); }

    /// What the real server loads, or else why it did not start.
    QString loaded() const
    {
        const ServerRun run = runLuantiServer(path(), world());
        return run.started ? run.loaded.keys().join(u' ') : run.output.right(230);
    }

    void setClient(const QByteArray& script) const
    {
        write("bin/luanti",
              "#!/bin/sh\n[ \"$1\" = --version ] && exec " + luantiServer().toUtf8() + " --version\n" + script);
        QFile::setPermissions(path("bin/luanti"), QFile::ReadOwner | QFile::WriteOwner | QFile::ExeOwner);
    }

    void addMod(const QString& name, const QByteArray& conf, const QByteArray& code = {}) const
    {
        write(".minetest/mods/" + name + "/mod.conf", "name = " + name.toUtf8() + '\n' + conf);
        write(".minetest/mods/" + name + "/init.lua", code);
        write(".minetest/worlds/home/world.mt",
              read(".minetest/worlds/home/world.mt") + "load_mod_" + name.toUtf8() + " = true\n");
    }

private:
    QByteArray m_home = qgetenv("HOME");
    QByteArray m_path = qgetenv("PATH");
};

struct WorldPlayer : Player {
    /// Opens the world with one click on the welcome page.
    WorldPlayer()
    {
        auto* games = find<QTreeView>(u"Your games"_s);
        clickRow(games, findRow(games, u"My <b>home"_s));
        QVERIFY(settle());
    }

    /// Presses Install, and selects the three downloads in the dialog.
    void installDownloads()
    {
        QTimer typist;
        QObject::connect(&typist, &QTimer::timeout, [&] {
            const auto* dialog = qobject_cast<QFileDialog*>(QApplication::activeModalWidget());
            auto* files = dialog ? dialog->findChild<QTreeView*>() : nullptr;
            if (!files || files->model()->rowCount(files->rootIndex()) < 3)
                return;
            QTest::keySequence(files, QKeySequence::SelectAll);
            QTest::mouseClick(dialog->findChild<QDialogButtonBox*>()->button(QDialogButtonBox::Open), Qt::LeftButton);
        });
        typist.start(20);
        QTest::mouseClick(find<QToolButton>(u"mods.install"_s), Qt::LeftButton);
        QVERIFY(settle());
    }

    QString preview() { return visibleText(find(u"preview"_s)); }
    QVariant cell(const QString& title, int role) { return findRow(list(), title).data(role); }
    bool shows(const QString& text)
    {
        return eventually([&] { return visibleText().contains(text); });
    }
};

} // namespace

class WorldTest : public QObject {
    Q_OBJECT

private slots:
    void fiveActionsLeadFromLaunchToAWorldThatRunsWithAPack()
    {
        const Home home;
        WorldPlayer player;        // 1
        player.installDownloads(); // 2 and 3
        VERIFY_CONTAINS(player.preview(), u"Installs");
        player.clickAndWait(u"confirm"_s); // 4
        player.clickAndWait(u"play"_s);    // 5

        QVERIFY(eventually([&] { return QFileInfo(home.path("played")).size() > 0; }));
        QCOMPARE(home.read("played"), "--go --world " + home.world().toUtf8() + '\n');
        QCOMPARE(home.loaded(), u"chests default ores parts power tubes"_s);
        QCOMPARE(player.shown(), u"chests default ores parts power tubes"_s);
        QVERIFY(eventually([&] { return player.find(u"play"_s)->isEnabled(); }));
        QVERIFY(player.settle());
        QVERIFY(!player.window().findChild<QDialog*>(u"preview"_s));
    }

    void onlyAWorldThatWasPlayedHasADate()
    {
        const Home home;
        home.write(".minetest/worlds/old/world.mt", "gameid = isle\n");
        home.write(".minetest/worlds/old/env_meta.txt", "game_time = 5\nEnvArgsEnd\n");
        Player player;
        const auto tagOf = [&](const QString& name) {
            const QModelIndex row = Player::findRow(player.find<QTreeView>(u"Your games"_s), name);
            return row.isValid() ? row.data(studio::TwoLineDelegate::TagRole).toString() : u"not listed"_s;
        };
        QVERIFY(tagOf(u"old"_s).startsWith(u"Played "));
        QCOMPARE(tagOf(u"My <b>home"_s), QString());
    }

    void aPackHasOneSwitchAndTheGamesModsHaveNone()
    {
        const Home home;
        WorldPlayer player;
        player.installDownloads();
        player.clickAndWait(u"confirm"_s);
        QVERIFY(eventually([&] { return !player.cell(u"power"_s, Qt::DecorationRole).value<QPixmap>().isNull(); }));
        QCOMPARE(player.cell(u"power"_s, Qt::DecorationRole).value<QPixmap>().toImage().pixelColor(9, 9), Qt::red);

        player.toggle(u"machines"_s);
        QCOMPARE(player.shown(), u"default parts tubes"_s);
        player.toggle(u"default"_s);
        QCOMPARE(player.cell(u"default"_s, CardDelegate::SwitchIconRole).toString(), u"lock"_s);
        QCOMPARE(player.shown(), u"default parts tubes"_s);
        player.toggle(u"power"_s);
        QVERIFY(player.settle());
        VERIFY_CONTAINS(player.preview(), u"Turns on\nores");
        player.clickAndWait(u"confirm"_s);
        QCOMPARE(player.cell(u"machines"_s, Qt::CheckStateRole).toInt(), int(Qt::PartiallyChecked));
        QCOMPARE(home.loaded(), u"default ores parts power tubes"_s);

        Player::clickRow(player.list(), Player::findRow(player.list(), u"machines"_s));
        QVERIFY(!Player::findRow(player.list(), u"power"_s).isValid());
        player.studio().selection.select(studio::Subject::mod(u"power"_s));
        QCOMPARE(player.list()->currentIndex().data().toString(), u"power"_s);
    }

    void aModThatLackedAnotherIsOfferedWhenThatArrives()
    {
        const Home home;
        WorldPlayer player;
        player.drop(home.zip("tubes"));
        player.clickAndWait(u"confirm"_s);
        QCOMPARE(player.shown(), u"default"_s);
        player.drop(home.zip("parts"));
        QVERIFY(player.find<QCheckBox>(u"waiting"_s)->text().endsWith(u": tubes"));
        QTest::mouseClick(player.find(u"waiting"_s), Qt::LeftButton, {}, {8, 8});
        QVERIFY(player.settle());
        player.clickAndWait(u"confirm"_s);
        QCOMPARE(home.loaded(), u"default parts tubes"_s);
    }

    void nothingIsOfferedThatCannotWork()
    {
        const Home home;
        WorldPlayer player;
        QVERIFY(!player.find<QToolButton>(u"mods.apply"_s)->isVisible());
        player.window().setAudience(studio::Audience::Authors);
        QVERIFY(player.find(u"play"_s)->isVisible());
        QVERIFY(player.find(u"run.main"_s)->isVisible());
        QVERIFY(!player.find(u"Speed"_s)->isVisible());
        for (const char* id : {"view.bus", "view.systems", "view.tests", "tests.run", "run.hotReload", "run.join"})
            QVERIFY2(!player.find<QAction>(id)->isVisible(), id);
        QVERIFY(player.find<QAction>(u"view.problems"_s)->isVisible());

        const Folder plain;
        writeMod(plain, u"kite"_s);
        player.window().openFolder(plain.path());
        QVERIFY(player.settle());
        QVERIFY(player.find(u"run.main"_s)->isVisible());
        QVERIFY(!player.find(u"play"_s)->isVisible());
        QVERIFY(!player.find<QAction>(u"game.settings"_s)->isVisible());
    }

    void aWorldThatWouldNotStartSaysSoAndIsMended()
    {
        const Home home;
        home.addMod(u"lamp"_s, {});
        QVERIFY(QDir(home.path(".minetest/mods/lamp")).removeRecursively());
        for (const QString& pack : {u".minetest/mods/east"_s, u".minetest/mods/west"_s}) {
            home.write(pack + "/modpack.conf", "");
            home.write(pack + "/lamp/init.lua", "");
        }
        QVERIFY(!runLuantiServer(home.path(), home.world()).started);
        WorldPlayer player;
        VERIFY_CONTAINS(player.visibleText(player.find(u"start"_s)), u"The game would not start.");
        player.clickAndWait(u"play"_s);
        VERIFY_CONTAINS(player.preview(), u"lamp");
        player.clickAndWait(u"cancel"_s);
        player.clickAndWait(u"start.fix"_s);
        player.clickAndWait(u"confirm"_s);
        QVERIFY(!player.find(u"start"_s)->isVisible());

        home.addMod(u"cart"_s, "depends = rails\n");
        QVERIFY(eventually([&] { return player.find(u"problems.turnOff"_s)->isVisible(); }));
        player.clickAndWait(u"problems.turnOff"_s);
        QVERIFY(!player.find(u"start"_s)->isVisible());
        QCOMPARE(home.loaded(), u"default lamp"_s);
        QVERIFY(!QFile::exists(home.path("played")));
    }

    void aCrashIsExplainedAndItsModTurnedOff()
    {
        const Home home;
        home.addMod(u"lamp"_s, {}, "local lit = true\nerror('<b>no oil')\n");
        home.setClient("until [ -e \"$HOME/ended\" ]; do sleep 0.05; done; exit 1");
        WorldPlayer player;
        player.clickAndWait(u"play"_s);
        QVERIFY(!player.find(u"play"_s)->isEnabled());
        const ServerRun run = runLuantiServer(home.path(), home.world());
        home.write("ended", "");
        QVERIFY(!run.started);
        QVERIFY(player.shows(u"init.lua, line 2"_s));
        VERIFY_CONTAINS(player.preview(), u"<b>no oil");
        player.clickAndWait(u"confirm"_s);
        QCOMPARE(player.shown(), u"default"_s);
        QCOMPARE(home.loaded(), u"default"_s);

        player.clickAndWait(u"play"_s);
        QVERIFY(player.shows(u"The game ended badly"_s));
    }

    void aPictureInsideAZipIsShown()
    {
        const Folder folder;
        writeArchive(folder.path("belts_1.0.0.zip"),
                     {{"belts/info.json", R"({"name": "belts", "version": "1.0.0", "title": "Belts", "author": "a"})"},
                      {"belts/thumbnail.png", png(Qt::green)}});
        Player player(folder);
        const auto picture = [&] {
            return Player::findRow(player.list(), u"Belts"_s).data(Qt::DecorationRole).value<QPixmap>();
        };
        QVERIFY(eventually([&] { return !picture().isNull(); }));
        QCOMPARE(picture().toImage().pixelColor(9, 9), Qt::green);
    }

    void aModIsPackedFromTheMenu()
    {
        const Folder folder{{u"mods/lamp/mod.conf"_s, "name = lamp\n"}, {u"mods/lamp/init.lua"_s, ""}};
        StudioDriver driver(folder.path(u"mods"_s));
        driver.studio().selection.select(studio::Subject::mod(u"lamp"_s));
        QTimer chooser;
        connect(&chooser, &QTimer::timeout, [] {
            if (auto* dialog = qobject_cast<QDialog*>(QApplication::activeModalWidget()))
                dialog->accept();
        });
        chooser.start(20);
        QVERIFY(driver.find<QAction>(u"mods.pack"_s)->isVisible());
        driver.find<QAction>(u"mods.pack"_s)->trigger();
        chooser.stop();
        QVERIFY(driver.settle());
        driver.click(u"confirm"_s);
        QVERIFY(driver.settle());
        VERIFY_CONTAINS(driver.visibleText(), folder.path(u"lamp.zip"_s));
        const auto entries = ZipArchive(folder.path(u"lamp.zip"_s)).list(u"lamp"_s);
        QVERIFY(entries && entries->size() == 2);
    }

    void settingsAreCheckedAndSaved()
    {
        const Home home;
        home.addMod(u"lamp"_s, {});
        home.write(".minetest/mods/lamp/settingtypes.txt", "lamp_glow (Glow) int 7 1 14\nlamp_hum (Hum) bool false\n");
        WorldPlayer player;
        QTest::mouseClick(player.find<QToolButton>(u"game.settings"_s), Qt::LeftButton);
        QVERIFY(player.settle());
        player.find<QLineEdit>(u"lamp_glow"_s)->selectAll();
        QTest::keyClicks(player.find(u"lamp_glow"_s), u"15"_s);
        VERIFY_CONTAINS(player.visibleText(player.find(u"settings"_s)), u"14");
        QVERIFY(!player.find(u"confirm"_s)->isEnabled());
        QTest::keyClick(player.find(u"lamp_glow"_s), Qt::Key_Backspace);
        QTest::mouseClick(player.find(u"lamp_hum"_s), Qt::LeftButton, {}, {8, 8});
        player.clickAndWait(u"confirm"_s);
        QCOMPARE(home.read(".minetest/minetest.conf"), "mg_name = singlenode\nlamp_glow = 1\nlamp_hum = true\n");
        player.undo();
        QCOMPARE(home.read(".minetest/minetest.conf"), "mg_name = singlenode\n");
    }
};

MORTISE_TEST(WorldTest)
#include "WorldTest.moc"
