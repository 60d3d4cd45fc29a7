#include "Player.h"
#include "support/CatalogueServers.h"

#include <QBuffer>
#include <QDialogButtonBox>
#include <QFileDialog>
#include <QInputDialog>
#include <QListView>
#include <QMenu>
#include <QTextBrowser>
#include <QTimer>

using namespace mortise;
using namespace mortise::test;
using studio::CardDelegate;

namespace {

QByteArray pictureFile(const QColor& colour)
{
    QImage image(30, 20, QImage::Format_RGB32);
    image.fill(colour);
    QBuffer buffer;
    image.save(&buffer, "png");
    return buffer.data();
}

/// A home folder with an empty world, whose catalogue is a server of the test's.
class OnlineHome : public Folder {
public:
    explicit OnlineHome(const QString& address)
    {
        write(".minetest/games/isle/game.conf", "title = Isle Game\n");
        write(".minetest/games/isle/mods/default/mod.conf", "name = default\n");
        write(".minetest/games/isle/mods/default/init.lua", "");
        write(".minetest/worlds/home/world.mt", "gameid = isle\n");
        qputenv("HOME", path().toUtf8());
        qputenv("MORTISE_CATALOGUE", address.toUtf8());
    }

    ~OnlineHome()
    {
        qputenv("HOME", m_home);
        qputenv("MORTISE_CATALOGUE", m_catalogue);
    }

    QString world() const { return path(".minetest/worlds/home"); }
    QByteArray code(const QString& mod) const { return read(".minetest/mods/" + mod + "/init.lua"); }

    void addMod(const QString& name, const QByteArray& depends, const QByteArray& code = {}) const
    {
        write(".minetest/mods/" + name + "/mod.conf", "name = " + name.toUtf8() + "\ndepends = " + depends + '\n');
        write(".minetest/mods/" + name + "/init.lua", code);
        write(".minetest/worlds/home/world.mt",
              read(".minetest/worlds/home/world.mt") + "load_mod_" + name.toUtf8() + " = true\n");
    }

private:
    QByteArray m_home = qgetenv("HOME");
    QByteArray m_catalogue = qgetenv("MORTISE_CATALOGUE");
};

Upload upload(const QString& name, const QStringList& depends = {}, const QByteArray& code = {})
{
    return {.name = name, .files = {{u"init.lua"_s, code}}, .depends = depends, .title = name};
}

struct Shopper : Player {
    explicit Shopper(const OnlineHome& home) : Shopper(home.world()) {}

    explicit Shopper(const QString& folder)
    {
        window().setAudience(studio::Audience::Players);
        window().openFolder(folder);
        QVERIFY(settle());
    }

    QListView* packages() { return find<QListView>(u"Packages"_s); }
    QString preview() { return visibleText(find(u"preview"_s)); }
    QVariant cell(const QString& title, int role) { return findRow(list(), title).data(role); }

    void regainKeyboard()
    {
        window().activateWindow();
        QVERIFY(QTest::qWaitForWindowActive(&window()));
    }

    void browse(const QString& words)
    {
        regainKeyboard();
        press(Qt::CTRL | Qt::Key_5);
        QVERIFY(settle());
        press(QKeySequence::SelectAll);
        type(words);
    }

    void clickButtonOf(QAbstractItemView* view, const QString& title)
    {
        QCoreApplication::processEvents();
        const QModelIndex row = findRow(view, title);
        const QRect button = CardDelegate::buttonArea(view->visualRect(row), view->font(), row);
        QVERIFY2(!button.isEmpty(), qPrintable(title));
        QTest::mouseClick(view->viewport(), Qt::LeftButton, {}, button.center());
    }

    void install(const QString& title)
    {
        browse(title);
        clickButtonOf(packages(), title);
        QVERIFY(settle());
        clickAndWait(u"confirm"_s);
    }

    bool shows(const QString& text)
    {
        return eventually([&] { return visibleText().contains(text); });
    }

    /// Picks an entry of the profile menu, and then a file in the dialog that it opens.
    void useProfileFile(const QString& entry, const QString& file)
    {
        QTimer typist;
        QObject::connect(&typist, &QTimer::timeout, [&] {
            if (const auto* dialog = qobject_cast<QFileDialog*>(QApplication::activeModalWidget())) {
                auto* name = dialog->findChild<QLineEdit*>(u"fileNameEdit"_s);
                name->setText(file);
                QTest::keyClick(name, Qt::Key_Return);
            }
        });
        typist.start(20);
        click(u"The active profile"_s);
        auto* menu = find<QMenu>(u"profiles"_s);
        const QList<QAction*> entries = menu->actions();
        pickEntry(menu, *std::ranges::find(entries, entry, &QAction::text));
        QVERIFY(settle());
    }
};

} // namespace

class CatalogueTest : public QObject {
    Q_OBJECT

private slots:
    void init() { QTest::failOnWarning(QRegularExpression(u"qrc:|QML"_s)); }

    void aSearchLeadsToAnInstallWithAllItNeeds()
    {
        ContentDbServer server;
        server.publish(upload(u"parts"_s));
        server.publish(upload(u"tubes"_s, {u"parts"_s, u"default"_s}));
        const OnlineHome home(server.address());
        Shopper player(home);
        QCOMPARE(server.http().requests().size(), 0);

        player.browse(u"tub"_s);
        QCOMPARE(player.packages()->model()->rowCount(), 1);
        player.press(Qt::Key_Down);
        player.press(Qt::Key_Return);
        QVERIFY(player.settle());
        QVERIFY2(player.preview().contains(u"parts"), qPrintable(player.preview()));
        QCOMPARE(player.shown(), u"default"_s);
        player.clickAndWait(u"confirm"_s);
        QCOMPARE(player.shown(), u"default parts tubes"_s);
        QCOMPARE(player.packages()->currentIndex().data(studio::TwoLineDelegate::TagRole).toString(), u"installed"_s);
        QVERIFY(!player.find(u"package.get"_s)->isEnabled());

        player.showPanel(u"manage"_s);
        player.undo();
        QCOMPARE(player.shown(), u"default"_s);
    }

    void theSameBrowserServesThePortal()
    {
        PortalServer server;
        server.publish({.name = u"belts"_s, .title = u"Belts"_s, .picture = pictureFile(Qt::blue)});
        const OnlineHome home(server.address());
        home.write(".factorio/player-data.json", PortalServer::playerData());
        home.write(".factorio/mods/mod-list.json", R"({"mods": [{"name": "base", "enabled": true}]})");
        home.write(".factorio/data/base/info.json",
                   R"({"name": "base", "version": "2.0.7", "title": "T", "author": "A", "dependencies": []})");
        Shopper player(home.path(".factorio/mods"));
        player.install(u"Belts"_s);
        QVERIFY2(player.shown().contains(u"belts"), qPrintable(player.visibleText()));
        QVERIFY(eventually(
            [&] { return !player.packages()->currentIndex().data(Qt::DecorationRole).value<QPixmap>().isNull(); }));
    }

    void ticksLastFromSearchToSearch()
    {
        ContentDbServer server;
        for (const QString& name : {u"boats"_s, u"carts"_s, u"doors"_s})
            server.publish(upload(name));
        const OnlineHome home(server.address());
        Shopper player(home);
        for (const QString& name : {u"boats"_s, u"doors"_s}) {
            player.browse(name);
            player.press(Qt::Key_Down);
            player.press(Qt::Key_Space);
        }
        player.clickAndWait(u"ticked.install"_s);
        player.clickAndWait(u"confirm"_s);
        QCOMPARE(player.shown(), u"boats default doors"_s);
        QVERIFY(!player.find(u"ticked.install"_s)->isVisible());
    }

    void aPacksModsShareOneRowOfThePlan()
    {
        ContentDbServer server;
        Upload pack{.name = u"wires"_s, .files = {{u"modpack.conf"_s, "name = wires\n"}}, .title = u"wires"_s};
        for (int number = 0; number < 20; ++number)
            pack.files.insert(u"wire%1/init.lua"_s.arg(number), "");
        server.publish(pack);
        const OnlineHome home(server.address());
        Shopper player(home);
        player.browse(u"wires"_s);
        player.clickAndWait(u"package.get"_s);
        QCOMPARE(player.preview().count(u"Turns on"), 1);
        QVERIFY(player.preview().contains(u"wire19"));
    }

    void aDescriptionStaysTextAndLoadsNothing()
    {
        ContentDbServer server;
        Upload lamps = upload(u"lamps"_s);
        lamps.title = u"<b>Lamps"_s;
        lamps.picture = pictureFile(Qt::red);
        lamps.description = u"They **shine**. <img src='%1/spy.png'> ![far](%1/spy.png)"_s.arg(server.address());
        server.publish(lamps);
        const OnlineHome home(server.address());
        Shopper player(home);
        player.browse(u"lamps"_s);
        QVERIFY(player.shows(u"They shine. <img src="_s));
        QVERIFY(player.visibleText().contains(u"<b>Lamps"));
        QVERIFY(eventually([&] {
            const auto picture = player.packages()->currentIndex().data(Qt::DecorationRole).value<QPixmap>();
            return !picture.isNull() && picture.toImage().pixelColor(5, 5) == Qt::red;
        }));
        QVERIFY(player.settle());
        QCOMPARE(server.http().requests(u"spy"_s).size(), 0);
    }

    void aRememberedLayoutAsksForNothing()
    {
        ContentDbServer server;
        server.publish(upload(u"lamps"_s));
        const OnlineHome home(server.address());
        {
            Shopper player(home);
            player.browse(u"lamps"_s);
            QVERIFY(player.window().close());
        }
        server.http().forgetRequests();
        StudioDriver again(home.world(), StudioDriver::Settings::Kept);
        QVERIFY(again.find<QAction>(u"mods.get"_s)->isVisible());
        QVERIFY(!again.find(u"catalogue"_s)->isVisible());
        QCOMPARE(server.http().requests().size(), 0);
    }

    void aGameWithoutACatalogueOffersNone()
    {
        const Folder folder{{u"a/a.ulmod"_s, "MODULE_REQUIREMENTS: b\n"}};
        Player player(folder);
        for (const QString& id : {u"view.catalogue"_s, u"mods.get"_s, u"mods.updateAll"_s})
            QVERIFY(!player.find<QAction>(id)->isVisible());
        QVERIFY(!player.find(u"problems.get"_s)->isVisible());
    }

    void aFailureIsExplainedAndADownloadCanBeCancelled()
    {
        ContentDbServer server;
        server.publish(upload(u"lamps"_s));
        const OnlineHome home(server.address());
        Shopper player(home);
        const auto refuse = [](HttpServer::Response& response) { response = HttpServer::page(418, "No"); };
        server.http().tamper(u"/api/"_s, refuse);
        player.browse(u"lamps"_s);
        QVERIFY(player.shows(u"The catalogue cannot be read"_s));
        server.http().stopTampering();
        player.clickButtonWithText(u"Try Again"_s);
        QVERIFY(player.settle());

        server.http().tamper(u"/download"_s, refuse);
        player.clickButtonOf(player.packages(), u"lamps"_s);
        QVERIFY(player.settle());
        const QString failure = player.visibleText(player.find(u"download"_s));
        QVERIFY2(failure.contains(u"418"), qPrintable(failure));

        server.http().stopTampering();
        server.http().forgetRequests();
        server.http().tamper(u".zip"_s, [](auto& response) { response.flaw = HttpServer::Response::Flaw::Stalls; });
        player.click(u"download.retry"_s);
        QVERIFY(eventually([&] { return !server.http().requests(u".zip"_s).isEmpty(); }));
        player.clickAndWait(u"download.cancel"_s);
        QVERIFY(!QApplication::activeModalWidget());
        QCOMPARE(player.shown(), u"default"_s);
    }

    void anUpdateIsMarkedAndWarnsOfCallsThatBreak()
    {
        ContentDbServer server;
        server.publish(upload(u"lib"_s, {}, "lib = {}\nfunction lib.old() end\n"));
        const OnlineHome home(server.address());
        Shopper player(home);
        player.install(u"lib"_s);
        home.addMod(u"farm"_s, "lib", "lib.old()\n");
        QVERIFY(eventually([&] { return player.shown() == u"default farm lib"; }));

        Upload newer = upload(u"lib"_s, {}, "lib = {}\nfunction lib.new() end\n");
        newer.notes = u"Tidied the names."_s;
        server.publish(newer);
        player.find<QAction>(u"mods.check"_s)->trigger();
        QVERIFY(player.settle());
        QCOMPARE(player.cell(u"lib"_s, studio::TwoLineDelegate::TagRole).toString(), u"out of date"_s);
        player.clickAndWait(u"updates.all"_s);
        for (const QString& part : {u"Tidied the names."_s, u"lib.old"_s, u"farm"_s})
            QVERIFY2(player.preview().contains(part), qPrintable(player.preview()));
        player.clickAndWait(u"confirm"_s);
        QVERIFY(home.code(u"lib"_s).contains("lib.new"));
        QVERIFY(!player.find(u"updates.all"_s)->isVisible());

        player.undo();
        QVERIFY(home.code(u"lib"_s).contains("lib.old"));
        QCOMPARE(player.cell(u"lib"_s, CardDelegate::ButtonRole).toString(), u"Update"_s);
    }

    void aMissingModIsGotFromTheRivalThatHasWhatIsCalled()
    {
        ContentDbServer server;
        server.publish(upload(u"mobs"_s, {}, "mobs = {}\nfunction mobs.spawn() end\n"));
        Upload rival = upload(u"mobs_plus"_s, {}, "mobs = {}\nfunction mobs.spawn() end\nfunction mobs.tame() end\n");
        rival.files.insert(u"mod.conf"_s, "name = mobs\n");
        server.publish(rival);
        const OnlineHome home(server.address());
        home.addMod(u"horses"_s, "mobs", "mobs.spawn()\nmobs.tame()\n");
        Shopper player(home);
        QVERIFY(player.find(u"problems.get"_s)->isVisible());
        QCOMPARE(player.cell(u"mobs"_s, studio::TwoLineDelegate::SubtitleRole).toString(), u"Needed by horses."_s);
        QCOMPARE(server.http().requests().size(), 0);

        player.clickButtonOf(player.list(), u"mobs"_s);
        QVERIFY(player.settle());
        player.clickAndWait(u"Compare…"_s);
        const auto* choice = player.find<QQuickWidget>(u"Providers"_s)
                                 ->rootObject()
                                 ->childItems()
                                 .first()
                                 ->property("choice")
                                 .value<QObject*>();
        QCOMPARE(choice->property("functions").toStringList(), (QStringList{u"mobs.spawn"_s, u"mobs.tame"_s}));
        const QVariantList cards = choice->property("cards").toList();
        QCOMPARE(cards.at(0).value<QObject*>()->property("breaks").toStringList().size(), 1);
        QCOMPARE(cards.at(1).value<QObject*>()->property("breaks").toStringList().size(), 0);
        player.pick(u"Some One/mobs_plus"_s);
        player.clickAndWait(u"confirm"_s);
        QCOMPARE(player.shown(), u"default horses mobs"_s);
        QVERIFY(home.code(u"mobs_plus"_s).contains("mobs.tame"));
    }

    void aModThatWasDeletedByHandCanBeForgotten()
    {
        ContentDbServer server;
        server.publish(upload(u"lamps"_s));
        const OnlineHome home(server.address());
        Shopper player(home);
        player.install(u"lamps"_s);
        player.showPanel(u"manage"_s);
        QVERIFY(QDir(home.path(".minetest/mods/lamps")).removeRecursively());
        QVERIFY(eventually([&] { return player.cell(u"lamps"_s, CardDelegate::ButtonRole) == u"Get It"_s; }));
        Player::clickRow(player.list(), Player::findRow(player.list(), u"lamps"_s));
        player.clickButtonWithText(u"Forget It"_s);
        QVERIFY(eventually([&] { return !Player::findRow(player.list(), u"lamps"_s).isValid(); }));
    }

    void aFriendImportsTheProfileAndGetsTheSameRelease()
    {
        ContentDbServer server;
        server.publish(upload(u"lamps"_s, {}, "-- first\n"));
        const Folder mail;
        {
            const OnlineHome home(server.address());
            Shopper player(home);
            player.install(u"lamps"_s);
            player.useProfileFile(u"&Export…"_s, mail.path(u"ours.json"_s));
        }
        server.publish(upload(u"lamps"_s, {}, "-- second\n"));
        const OnlineHome home(server.address());
        Shopper other(home);
        other.useProfileFile(u"&Import…"_s, mail.path(u"ours.json"_s));
        QTest::keyClick(other.window().findChild<QInputDialog*>(), Qt::Key_Return);
        QVERIFY(other.settle());
        other.clickAndWait(u"confirm"_s);
        QCOMPARE(other.shown(), u"default lamps"_s);
        QCOMPARE(home.code(u"lamps"_s), "-- first\n");
    }
};

MORTISE_TEST(CatalogueTest)
#include "CatalogueTest.moc"
