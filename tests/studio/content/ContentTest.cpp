#include "../../content/Games.h"
#include "StudioDriver.h"
#include "widgets/TwoLineDelegate.h"

#include <QAbstractItemModelTester>
#include <QLineEdit>
#include <QPushButton>
#include <QToolButton>
#include <QTreeView>

using namespace mortise;
using namespace mortise::test;

namespace {

struct Tester : StudioDriver {
    Tester(const OreWorld& world, studio::Audience audience) : StudioDriver(world.path())
    {
        window().setAudience(audience);
    }

    /// Presses Test This Setup, and gives the answer.
    QString test()
    {
        QTest::mouseClick(find<QPushButton>(u"testSetup"_s), Qt::LeftButton);
        return settle() ? find(u"preview"_s)->windowTitle() + u'\n' + visibleText(find(u"preview"_s)) : QString();
    }

    void answer(const QString& text)
    {
        for (QPushButton* button : find(u"preview"_s)->findChildren<QPushButton*>()) {
            if (button->text() == text)
                QTest::mouseClick(button, Qt::LeftButton);
        }
        QVERIFY(settle());
        QCoreApplication::sendPostedEvents(nullptr, QEvent::DeferredDelete);
    }

    bool lists(const QString& list, const QString& text)
    {
        return eventually([&] { return findRow(find<QTreeView>(list), text).isValid(); });
    }
};

} // namespace

class ContentTest : public QObject {
    Q_OBJECT

private slots:
    void theTestNamesTheModAndTurnsItOff()
    {
        const OreWorld world;
        world.addMod("calm", "");
        world.addMod("shop", "local prices\nprices.ingot = 3\n");
        Tester player(world, studio::Audience::Players);
        const QString answer = player.test();
        VERIFY_CONTAINS(answer, "'shop' stops the game");
        VERIFY_CONTAINS(answer, "init.lua, line 2");
        player.answer("Turn Off shop");
        VERIFY_CONTAINS(world.read("worlds/w/world.mt"), "load_mod_shop = false");
        VERIFY_CONTAINS(player.test(), "It starts");
    }

    void aFaultInTheGamesCodeIsTracedToAMod()
    {
        const OreWorld world;
        world.addMod("calm", "");
        world.addMod("shop", "ores.prices.ingot = 'free'");
        world.addMod("still", "");
        Tester player(world, studio::Audience::Players);
        const QString answer = player.test();
        VERIFY_CONTAINS(answer, "'shop' stops the game");
        VERIFY_CONTAINS(answer, "ores/init.lua, line 6");
    }

    void theListShowsWhereTwoModsChangeOneField()
    {
        const OreWorld world;
        world.addMod("soft", "core.override_item('ores:stone', { description = 'Chalk' })");
        world.addMod("softer",
                     "core.override_item('ores:stone', { description = 'Foam' })\n"
                     "core.register_craft({ output = 'ores:copper', recipe = { { 'ores:ingto' } } })",
                     "soft");
        Tester author(world, studio::Audience::Authors);
        auto* list = author.find<QTreeView>(u"Content list"_s);
        new QAbstractItemModelTester(list->model(), list);
        author.showPanel(u"content"_s);
        VERIFY_CONTAINS(author.visibleText(), "See what the mods put into the game");
        author.press(Qt::CTRL | Qt::SHIFT | Qt::Key_L);
        QVERIFY(author.lists(u"Content list"_s, u"ores:copper"_s));
        QVERIFY(author.lists(u"Problem list"_s, u"unknown-name"_s));

        auto* search = author.find<QLineEdit>(u"Search by name or mod"_s);
        QTest::mouseClick(search, Qt::LeftButton);
        author.type(u"ores:ing"_s);
        QVERIFY(author.settle());
        QCOMPARE(list->model()->rowCount(), 1);
        author.press(QKeySequence::SelectAll);
        author.press(Qt::Key_Delete);
        author.click(u"content.contested"_s);
        QVERIFY(author.settle());
        QCOMPARE(list->model()->rowCount(), 1);
        author.clickRow(list, author.findRow(list, u"ores:stone"_s));
        auto* history = author.find<QTreeView>(u"Who changed what"_s);
        QCOMPARE(author.findRow(history, u"description"_s).data(studio::TwoLineDelegate::SubtitleRole).toString(),
                 u"soft → softer"_s);
        author.doubleClickRow(history, author.findRow(history, u"Made by ores"_s));
        QVERIFY(eventually([&] { return author.studio().selection.openFile().endsWith(u"ores/init.lua"); }));

        author.showPanel(u"content"_s);
        world.write("mods/soft/init.lua", "");
        QVERIFY(eventually([&] {
            return author.visibleText().contains(u"The mods or settings have changed since this was loaded.");
        }));
        author.click(u"content.loadAgain"_s);
        QVERIFY(eventually([&] { return list->model()->rowCount() == 0; }));
    }
};

MORTISE_TEST(ContentTest)
#include "ContentTest.moc"
