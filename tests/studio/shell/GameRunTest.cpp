#include "Fixtures.h"
#include "GraphStage.h"
#include "log/LogView.h"

#include <QAction>
#include <QScopeGuard>
#include <QTreeView>

using namespace mortise;
using namespace mortise::test;

/// Luanti's mods, in the installed server.
class GameRunTest : public QObject {
    Q_OBJECT

private slots:
    void aRunFeedsThePanelsAndACrashLeadsToItsLine()
    {
        const Folder home;
        const auto restoring = qScopeGuard([before = qgetenv("HOME")] { qputenv("HOME", before); });
        qputenv("HOME", QFile::encodeName(home.path()));
        const QByteArray caller = "minetest.register_globalstep(function()\n  lib.work()\nend)\n";
        const Folder mods{{"lib/mod.conf", "name = lib"},
                          {"lib/init.lua", "lib = {}\nfunction lib.work() end\n"},
                          {"user/mod.conf", "name = user\ndepends = lib"},
                          {"user/init.lua", caller}};
        StudioDriver driver(mods.path());
        const studio::RunController& run = driver.studio().run;
        int pulses = 0;
        connect(driver.window().findChild<GraphStage*>(), &GraphStage::pulsed, this, [&] { ++pulses; });
        driver.click(u"run.main"_s);
        QVERIFY(getsRow(driver.find<studio::LogView>(u"Records"_s), u"lib.work"_s));
        QVERIFY(eventually([&] { return pulses > 0; }));
        driver.showPanel(u"costs"_s);
        QVERIFY(getsRow(driver.find<QTreeView>(u"Mod costs"_s), u"user"_s));

        mods.write("user/init.lua", caller + "minetest.after(0, function() error('planted') end)\n");
        QVERIFY(shows(driver, u"'user' ended the game: planted"_s));
        QVERIFY(eventually([&] { return run.hasEnded(); }));
        driver.showPanel(u"problems"_s);
        auto* problems = driver.find<QTreeView>(u"Problem list"_s);
        QVERIFY(getsRow(problems, u"run-error"_s));
        StudioDriver::clickRow(problems, StudioDriver::findRow(problems, u"run-error"_s));
        QVERIFY(showsLine(driver, u"error('planted')"_s));

        const qint64 frame = run.frame();
        mods.write("user/init.lua", caller);
        QVERIFY(
            eventually([&] { return !run.hasEnded() && run.frame() > frame && !hasRow(problems, u"run-error"_s); }));
        QVERIFY(!driver.visibleText().contains(u"ended the game"));
    }
};

MORTISE_TEST(GameRunTest)
#include "GameRunTest.moc"
