#include "Checked.h"
#include "resolve/ResolveAgain.h"
#include "support/Test.h"

using namespace mortise;
using namespace mortise::check;
using namespace mortise::test;

/// An error keeps a mod from loading, a warning can fail, and a note is true but harmless.
class SeverityTest : public QObject {
    Q_OBJECT

private slots:
    void followsTheHarm_data()
    {
        QTest::addColumn<QString>("finding");
        QTest::newRow("nope.f()") << "error undefined-global";
        QTest::newRow("print(nope)") << "warning undefined-global";
        QTest::newRow("core.after(1, function() nope.f() end)") << "warning undefined-global";
        QTest::newRow("local function f() nope.f() end") << "note undefined-global";
        QTest::newRow("m = { g = print } m.f()") << "error unknown-function";
        QTest::newRow("dofile(core.get_modpath('m') .. '/a.lua')") << "error missing-file";
        QTest::newRow("dofile(core.get_modpath('m') .. '/Init.lua')") << "warning missing-file";
        QTest::newRow("core.after(1, function() n = 1 end)") << "warning forgotten-local";
        QTest::newRow("size = 1") << "note forgotten-local";
        QTest::newRow("core.after(1, function() if wire then wire.on() end end)") << "note undeclared-dependency";
        QTest::newRow("local function f() return wire and wire.on() end core.after(1, f)")
            << "note undeclared-dependency";
        QTest::newRow("local function f() return wire and wire.on() end f()") << "warning undeclared-dependency";
    }

    void followsTheHarm()
    {
        QFETCH(const QString, finding);
        const Folder folder{{"wires/init.lua", "wire = { on = print }"}, {"m/init.lua", QTest::currentDataTag()}};
        QCOMPARE(findingsOf(*checked(folder)), QStringList{finding + " m/init.lua:1"});
    }

    void aGameAlwaysHasItsOwnMods()
    {
        const Folder folder{{"game.conf", "title = Game"},
                            {"mods/wires/init.lua", "wire = { on = print }"},
                            {"mods/early/init.lua", "local function f() wire.on() end f()"},
                            {"mods/late/init.lua", "core.after(1, function() wire.on() end)"}};
        QCOMPARE(findingsOf(*checked(folder)), QStringList({"warning undeclared-dependency mods/early/init.lua:1",
                                                            "note undeclared-dependency mods/late/init.lua:1"}));
    }

    void aFolderNameMattersOnlyToTheGame()
    {
        const Folder folder{{"source/info.json", R"({"name": "ore", "version": "1.0.0", "title": "t", "author": "a"})"},
                            {"source/data.lua", ""},
                            {".git/HEAD", ""}};
        QCOMPARE(findingsOf(*checked(folder)), QStringList{"note bad-manifest source/info.json:1"});
        folder.write("mod-list.json", R"({"mods": []})");
        QCOMPARE(findingsOf(*checked(folder)), QStringList{"error bad-manifest source/info.json:1"});
    }

    void aSimilarNameIsOnlySuggested()
    {
        const Folder folder{{"m/init.lua", "inetest.log('x')"}};
        const AnalysisPtr analysis = checked(folder);
        const std::optional<Fix> fix = analysis->diagnostics.at(0).fix;
        QCOMPARE(fix.value_or(Fix()).title, "Change 'inetest' to 'minetest'");
        QVERIFY(!fix.value_or(Fix()).isSafe);
    }

    void aRecheckSeesANewPicture_data()
    {
        QTest::addColumn<QString>("picture");
        QTest::newRow("another mod's") << "mods/b/textures/a_top.png";
        QTest::newRow("the game's") << "textures/a_top.png";
    }

    void aRecheckSeesANewPicture()
    {
        QFETCH(const QString, picture);
        const Folder folder{{"game.conf", "title = Game"},
                            {"mods/a/init.lua", "print('a_top.png')"},
                            {"mods/a/textures/a_side.png", ""},
                            {"mods/b/init.lua", ""}};
        const AnalysisPtr before = checked(folder);
        QCOMPARE(findingsOf(*before), QStringList{"warning missing-file mods/a/init.lua:1"});
        folder.write(picture, "");
        const Result<WorkspacePtr> workspace = refreshWorkspace(before->index.workspace(), {folder.path(picture)});
        QCOMPARE(findingsOf(*analyse(resolveAgain(*before->resolution, *workspace, {}), {}, before.get())),
                 QStringList());
    }
};

MORTISE_TEST(SeverityTest)
#include "SeverityTest.moc"
